"""Stage, release and yank sets. Each call may be repeated, killed at any request or run twice at once."""
