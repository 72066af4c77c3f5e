"""The teacher's tools: classes, leagues, marking and printing."""
