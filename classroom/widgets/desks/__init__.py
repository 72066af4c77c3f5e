"""The teacher's tools on the start page: classes, leagues, marking and printing."""
