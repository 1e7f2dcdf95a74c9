"""The agent's way into the bucket."""

import os

from wheel_operator.index.model import Bucket, Credentials, StaticKeys, WebIdentity
from wheel_operator.index.s3 import Store
from wheel_operator.jobs.protocol import TOKEN_FILE, BucketAccess


def open_store(access: BucketAccess) -> Store:
    """Never ambient: the node's own identity could reach further than the builds prefix."""
    credentials: Credentials
    if access.role_arn:
        credentials = WebIdentity(access.role_arn, TOKEN_FILE)
    else:
        credentials = StaticKeys(os.environ["AWS_ACCESS_KEY_ID"].strip(), os.environ["AWS_SECRET_ACCESS_KEY"].strip())
    return Store(Bucket(access.name, access.region.lower(), access.endpoint), credentials)
