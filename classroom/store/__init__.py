"""The one way to save: whole files, and records that two windows can share."""
