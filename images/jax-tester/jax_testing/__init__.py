"""What the pytest and Bazel legs share, and the pytest plugin."""
