"""A live class: what pupils' devices are shown, and what they send back."""
