"""The `kubectl wheel` plugin."""
