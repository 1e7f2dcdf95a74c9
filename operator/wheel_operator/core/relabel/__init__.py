"""Change the version of a set's files, and nothing else. The same input always gives the same bytes."""
