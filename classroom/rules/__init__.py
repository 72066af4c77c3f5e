"""Games as data, and matches played by them. Standard library only."""
