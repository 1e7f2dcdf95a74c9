"""Unpacks untrusted tar and zip archives safely."""
