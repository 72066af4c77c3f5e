"""Thin views for notebooks. They hold no rule and no marking."""
