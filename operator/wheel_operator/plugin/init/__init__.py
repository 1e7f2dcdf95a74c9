"""Writes a first manifest for a Python project, for `kubectl wheel init` and `make try`."""
