"""Checks that a wheel's binaries match its tags and its GPU targets, without running any of them."""
