"""The teacher's records: class lists, tallies and the mark book."""
