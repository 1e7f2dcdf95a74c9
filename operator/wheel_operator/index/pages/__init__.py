"""The pages that installers read, rendered from the records."""
