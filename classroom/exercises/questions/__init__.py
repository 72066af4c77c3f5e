"""What a question is, the kinds of answer box, and helpers for writing questions."""
