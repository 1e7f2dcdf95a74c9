"""Read what a Job waits for, and how it ended."""
