"""Simulated and real results against exact chances, drawn with matplotlib."""
