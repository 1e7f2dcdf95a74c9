"""Reading from HTTP servers and package indexes that are not ours."""
