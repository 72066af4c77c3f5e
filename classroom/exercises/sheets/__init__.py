"""A module for each lesson, with QUESTIONS for each level and an exit_question."""
