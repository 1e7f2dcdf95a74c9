"""The gate: pure checks that decide whether a set of wheels may be released."""
