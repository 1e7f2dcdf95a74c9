"""Removes what has outlived its use. `sweep.sweep` is the entry point."""
