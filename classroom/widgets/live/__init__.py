"""A live class on the teacher's screens: the projector's link, and her own view."""
