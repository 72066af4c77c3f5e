"""A module for each lesson: QUESTIONS for each level, its exit_question and its reveals."""
