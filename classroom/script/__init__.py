"""A lesson's script: its notebook's words, and its screens as values with no widget in them.

The projector, the slides and the plan are three views of this.
"""
