"""The parts of each lesson, by the names that its notebook shows them by."""
