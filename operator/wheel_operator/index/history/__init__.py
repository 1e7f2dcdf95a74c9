"""The history of each series of tests: one file per run, and a record that pins those files."""
