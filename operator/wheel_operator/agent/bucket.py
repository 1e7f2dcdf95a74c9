"""Opens the bucket with the pod's credentials, checks that they work, and uploads manifests."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from wheel_operator.api.status import Pinned
from wheel_operator.clients.retry import LONG_PAUSES, ROTATION_PAUSES, retry
from wheel_operator.clients.s3.errors import StoreUnavailable
from wheel_operator.clients.s3.model import KEY_NAMES, Bucket, Credentials, KeyFiles, StaticKeys, WebIdentity
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.index.manifest import MANIFEST_LIMIT, Manifest
from wheel_operator.jobs.protocol import KEYS_FOLDER, TOKEN_FILE, BucketAccess

_CHECK_FILE = "access-check"
_CHECK_TEXT = b"The pod wrote this to check its credentials.\n"


def open_store(access: BucketAccess) -> Store:
    """Open the bucket with the credentials that the operator gave the pod.

    The node's own identity is never used, because it could reach more than the builds prefix.
    """
    credentials: Credentials
    if access.role_arn:
        credentials = WebIdentity(access.role_arn, TOKEN_FILE)
    elif has_mounted_keys():
        credentials = KeyFiles(KEYS_FOLDER)
    else:
        # The Jobs of 0.1.0 have their keys in variables.
        credentials = StaticKeys(*(os.environ[name] for name in KEY_NAMES))
    return Store(Bucket(access.name, access.region, access.endpoint, access.sts_endpoint), credentials)


def has_mounted_keys() -> bool:
    return Path(KEYS_FOLDER).is_dir()


def check_access(store: Store, folder: str) -> None:
    """Write a small file in a pod's folder and read it back. With a KMS key, each of the two takes its own right."""
    store.put(f"{folder}/{_CHECK_FILE}", _CHECK_TEXT, content_type="text/plain")
    store.get(f"{folder}/{_CHECK_FILE}", limit=len(_CHECK_TEXT))


def require_access(store: Store, folder: str) -> None:
    """Fail before any work is done if the bucket keeps refusing the pod. An outage may be over by the work's end."""

    def check() -> None:
        with suppress(StoreUnavailable):
            check_access(store, folder)

    retry(check, ROTATION_PAUSES)


def upload_manifest(store: Store, folder: str, manifest: Manifest, pauses: Iterable[float] = LONG_PAUSES) -> Pinned:
    body = manifest.encode()
    if len(body) > MANIFEST_LIMIT:
        reason, what = Reason.INVALID_WHEEL, "wheels' metadata and audits"
        if not manifest.wheels:
            reason, what = Reason.REPORT_UNREADABLE, "names of the reports and failing cases"
        raise Failure(reason, f"The {what} take {len(body)} bytes, above the limit of {MANIFEST_LIMIT}")
    key = f"{folder}/manifest.json"
    retry(partial(store.put, key, body, content_type="application/json"), pauses)
    return Pinned(key=key, sha256=hashlib.sha256(body).hexdigest())
