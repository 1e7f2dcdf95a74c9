"""What the five controllers share."""
