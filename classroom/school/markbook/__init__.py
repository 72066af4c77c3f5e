"""Marks for a class, from handed-in work and from filled-in grids."""
