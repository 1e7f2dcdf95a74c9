"""Checks out Git sources."""
