"""Fair teams, fixtures and the table of a mini league."""
