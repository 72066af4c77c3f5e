"""A pupil's work: reading what is typed, judging it, and adding up the score."""
