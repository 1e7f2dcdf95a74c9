"""What a person is shown, for the plugin and the status page alike. Nothing here does I/O."""
