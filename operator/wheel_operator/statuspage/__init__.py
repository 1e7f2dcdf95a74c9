"""Read-only pages about pipelines and builds."""
