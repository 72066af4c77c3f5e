"""The chart editor: change a game, and see its odds change."""
