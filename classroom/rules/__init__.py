"""The model: games as data, matches played by them, and dice from a code."""
