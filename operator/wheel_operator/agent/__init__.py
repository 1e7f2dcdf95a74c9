"""What runs inside a Job, before and after the user's script."""
