"""One controller per kind: observe, decide, act, then write status once."""
