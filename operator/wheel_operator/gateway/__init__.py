"""A read-only HTTP front for indexes in a private bucket."""
