"""The gateway, which serves indexes from a private bucket, and its status page."""
