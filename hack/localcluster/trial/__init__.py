"""`make try`: takes a user's own project from its folder to a release on the local cluster."""
