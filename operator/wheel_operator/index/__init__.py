"""A pip index in an S3 bucket. docs/bucket.md describes the layout and the order of writes."""
