"""Sets of questions: worksheets, homework, starters, tests and follow-ups."""
