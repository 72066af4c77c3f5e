"""Exact chances, worked out from the chart in whole numbers."""
