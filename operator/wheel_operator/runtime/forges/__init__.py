"""Talk to the pipelines' forges in the background."""
