"""The public names: thin wrappers that open the teacher's room and hand over."""
