"""The types and rules that all other packages share. Nothing here does I/O."""
