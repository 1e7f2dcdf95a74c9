"""The errors of the S3 client. Their messages go into status, so they are stable and hold no secret."""

from wheel_operator.core.reasons import Reason

_RACES = {"PreconditionFailed", "ConditionalRequestConflict", "NoSuchUpload", "InvalidPart"}
_TRANSIENT = {
    "ExpiredToken",
    "IDPCommunicationError",
    "IncompleteBody",
    "InternalError",
    "OperationAborted",
    "RequestTimeout",
    "SlowDown",
    "Throttling",
    "ThrottlingException",
}
_CHECK_KEYS = "Check the access key and its secret"
_CHECK_REGION = "Check the region and the endpoint"
_REMEDIES = {
    "AuthorizationHeaderMalformed": _CHECK_REGION,
    "InvalidAccessKeyId": _CHECK_KEYS,
    "NoSuchBucket": "Create the bucket, or correct its name",
    "PermanentRedirect": _CHECK_REGION,
    "RequestTimeTooSkewed": "Correct the node's clock",
    "SignatureDoesNotMatch": _CHECK_KEYS,
}


class StoreError(Exception):
    """The base of every error of the bucket and of the index in it."""

    reason = Reason.BUCKET_UNAVAILABLE


class StoreUnavailable(StoreError):
    """An outage, throttling or contention. Try again later."""


class StoreRefused(StoreError):
    """Trying again will not help until an administrator acts."""

    reason = Reason.BUCKET_REFUSED


class ConditionalWritesIgnored(StoreRefused):
    """The store overwrites objects regardless of If-Match or If-None-Match."""

    reason = Reason.CONDITIONAL_WRITES_IGNORED


class WriteRaced(StoreUnavailable):
    """Another writer got there first. Read again and decide again."""


class SourceChanged(StoreError):
    """An object that was pinned is gone or has other bytes."""

    reason = Reason.ARTIFACT_CHANGED

    def __init__(self, key: str) -> None:
        super().__init__(f"{key} is gone from the bucket or no longer has the recorded bytes. Build it again.")
        self.key = key


def explain(bucket: str, operation: str, status: int, code: str) -> StoreError:
    """Turn an error reply of S3 or STS into an error that says what to do.

    The server's own text is left out, since it holds request ids and may echo credentials.
    """
    if code in _RACES or status == 412:
        return WriteRaced(f"Another writer changed an object in bucket {bucket} first. Try again later.")
    if status == 501 and operation == "PutObject":
        return ignores_conditions(bucket)
    if code in _TRANSIENT or status in (408, 429) or status >= 500:
        return StoreUnavailable(f"Bucket {bucket} is failing or throttling requests. Try again later.")
    if operation == "AssumeRoleWithWebIdentity":
        return StoreRefused(
            f"The role for bucket {bucket} could not be assumed ({code}). "
            "Check the role's ARN, and that it trusts the token's issuer, subject and audience."
        )
    denied = "Check the credentials, and grant them the policy in examples/iam"
    remedy = _REMEDIES.get(code, denied if status in (401, 403) else _CHECK_REGION)
    return StoreRefused(f"Bucket {bucket} refused {operation} ({code}). {remedy}.")


def ignores_conditions(bucket: str) -> ConditionalWritesIgnored:
    return ConditionalWritesIgnored(
        f"Bucket {bucket} does not honour If-Match and If-None-Match on PUT, so publishers could lose each "
        "other's entries. Use a store with conditional writes, and no proxy that drops these headers."
    )
