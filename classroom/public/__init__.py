"""The public functions: thin wrappers round the rest of the package."""
