"""Build the Jobs."""
