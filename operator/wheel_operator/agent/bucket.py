"""Opens the bucket with the pod's credentials, and uploads manifests."""

import hashlib
import os
from functools import partial

from wheel_operator.api.status import Pinned
from wheel_operator.clients.retry import LONG_PAUSES, retry
from wheel_operator.clients.s3.model import Bucket, Credentials, StaticKeys, WebIdentity
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.index.manifest import MANIFEST_LIMIT, Manifest
from wheel_operator.jobs.protocol import TOKEN_FILE, BucketAccess


def open_store(access: BucketAccess) -> Store:
    """Open the bucket with the credentials that the operator gave the pod.

    The node's own identity is never used, because it could reach more than the builds prefix.
    """
    credentials: Credentials
    if access.role_arn:
        credentials = WebIdentity(access.role_arn, TOKEN_FILE)
    else:
        credentials = StaticKeys(os.environ["AWS_ACCESS_KEY_ID"], os.environ["AWS_SECRET_ACCESS_KEY"])
    return Store(Bucket(access.name, access.region, access.endpoint), credentials)


def upload_manifest(store: Store, folder: str, manifest: Manifest) -> Pinned:
    body = manifest.encode()
    if len(body) > MANIFEST_LIMIT:
        reason, what = Reason.INVALID_WHEEL, "wheels' metadata and audits"
        if not manifest.wheels:
            reason, what = Reason.REPORT_UNREADABLE, "names of the reports and failing cases"
        raise Failure(reason, f"The {what} take {len(body)} bytes, above the limit of {MANIFEST_LIMIT}")
    key = f"{folder}/manifest.json"
    retry(partial(store.put, key, body, content_type="application/json"), LONG_PAUSES)
    return Pinned(key=key, sha256=hashlib.sha256(body).hexdigest())
