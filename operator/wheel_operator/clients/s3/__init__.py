"""The S3 client. Its values and errors are modules of their own, so that pure code can use them without boto3."""
