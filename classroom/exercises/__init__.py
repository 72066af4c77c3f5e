"""Questions as data, marking and saved work. Standard library only."""
