"""Set up boto3's client for one bucket: its address, its credentials and its checksums."""

import base64
import hashlib
from typing import TYPE_CHECKING, Any

import boto3
from botocore.awsrequest import AWSRequest
from botocore.config import Config

from wheel_operator.clients.s3.credentials import open_session
from wheel_operator.clients.s3.endpoints import is_amazon_s3, names_bucket_in_host
from wheel_operator.clients.s3.model import Bucket, Credentials

if TYPE_CHECKING:
    from types_boto3_s3 import S3Client


def connect(bucket: Bucket, credentials: Credentials, *, attempts: int, connections: int) -> "S3Client":
    session = boto3.Session(botocore_session=open_session(bucket, credentials), region_name=bucket.region)

    def create(is_virtual: bool) -> "S3Client":
        config = Config(
            signature_version="s3v4",
            s3={
                # Never `auto`: with it, presigned URLs name the global host, which regions opened since 2019 refuse.
                "addressing_style": "virtual" if is_virtual else "path",
                "us_east_1_regional_endpoint": "regional",
                "payload_signing_enabled": True,
            },
            connect_timeout=5,
            read_timeout=60,
            retries={"mode": "standard", "total_max_attempts": attempts},
            max_pool_connections=connections,
            # Many stores reject botocore's default checksums. The signature covers the payload instead.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        )
        return session.client("s3", endpoint_url=bucket.endpoint, config=config)

    client = create(names_bucket_in_host(bucket.endpoint))
    # The environment or a profile may name an endpoint too, as AWS_ENDPOINT_URL does.
    found = client.meta.endpoint_url
    if bucket.endpoint is None and (not is_amazon_s3(found) or ".vpce." in found):
        client = create(is_virtual=False)

    parts = _PartChecksums()
    events: Any = client.meta.events  # The stubs do not know that a handler may return a value.
    events.register("before-sign.s3.PutObject", _add_md5)
    events.register("before-sign.s3.UploadPart", parts.add_if_required)
    events.register("needs-retry.s3.UploadPart", parts.retry_with_checksum)
    return client


def _add_md5(request: AWSRequest, **_: Any) -> None:
    """Add Content-MD5. A bucket with Object Lock wants a checksum on each write, and every store knows this one."""
    body: Any = request.data
    digest = hashlib.md5(usedforsecurity=False)
    if isinstance(body, bytes):
        digest.update(body)
    else:
        start = body.tell()
        while chunk := body.read(2**20):
            digest.update(chunk)
        body.seek(start)
    request.headers["Content-MD5"] = base64.b64encode(digest.digest()).decode()


class _PartChecksums:
    """Adds Content-MD5 to the parts of uploads once the bucket has refused one without it.

    Parts are most of what is ever sent, and one more digest of them would slow every upload for the sake of few.
    """

    def __init__(self) -> None:
        self._is_required = False

    def add_if_required(self, request: AWSRequest, **_: Any) -> None:
        request.context["has_md5"] = self._is_required
        if request.context["has_md5"]:
            _add_md5(request)

    def retry_with_checksum(self, response: Any, request_dict: dict[str, Any], **_: Any) -> int | None:
        """Return the seconds to wait before the part is sent again, or None to leave the decision to botocore."""
        if response and response[0].status_code == 400 and not request_dict["context"]["has_md5"]:
            self._is_required = True
            return 0
        return None
