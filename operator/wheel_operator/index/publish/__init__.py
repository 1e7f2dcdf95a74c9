"""Stage, release, mirror and yank sets. Any call can be repeated, killed at any request or run twice at once."""
