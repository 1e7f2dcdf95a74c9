"""The code that runs in a Job's pod, before and after the user's script."""
