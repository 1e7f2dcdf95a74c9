"""The errors of the S3 client. Their messages go into status, so they are stable and hold no secret."""

from wheel_operator.core.reasons import Reason

_RACES = {"PreconditionFailed", "ConditionalRequestConflict", "NoSuchUpload", "InvalidPart"}
_TRANSIENT = {
    "ExpiredToken",
    "ExpiredTokenException",
    "IDPCommunicationError",
    "IncompleteBody",
    "InternalError",
    "KMS.KMSInternalException",
    "KMS.ThrottlingException",
    "OperationAborted",
    "RequestTimeout",
    "SlowDown",
    "Throttling",
    "ThrottlingException",
}
_BAD_KEYS = {"InvalidAccessKeyId", "InvalidToken", "SignatureDoesNotMatch"}
_CHECK_REGION = "Check the region and the endpoint"
_REMEDIES = {
    "AuthorizationHeaderMalformed": _CHECK_REGION,
    "NoSuchBucket": "Create the bucket, or correct its name",
    "PermanentRedirect": _CHECK_REGION,
    "RequestTimeTooSkewed": "Correct the node's clock",
}
_GRANT = "Check the credentials, and grant them the policy in examples/iam"
# The rights whose lack a refusal does not suggest.
_HIDDEN_RIGHTS = {
    "CopyObject": "The copy of a tagged object needs s3:GetObjectTagging and s3:PutObjectTagging",
    **dict.fromkeys(("GetObject", "HeadObject"), "Without s3:ListBucket, a key that does not exist is refused too"),
}
_KMS_REMEDY = "Check that the bucket's KMS key is enabled, and grant kms:GenerateDataKey and kms:Decrypt on it"
_STS_REMEDIES = {
    "InvalidIdentityToken": "Check that the cluster's OIDC issuer is registered, with the chart's tokenAudience",
    "RegionDisabledException": "Activate STS in the bucket's region, or set stsEndpoint",
}


class StoreError(Exception):
    """The base of every error of the bucket and of the index in it."""

    reason = Reason.BUCKET_UNAVAILABLE


class StoreUnavailable(StoreError):
    """An outage, throttling or contention. Try again later."""


class StoreRefused(StoreError):
    """Trying again will not help until an administrator acts."""

    reason = Reason.BUCKET_REFUSED


class AccessDenied(StoreRefused):
    """The credentials lack a right. A reply to HEAD has no body, so there the keys may be wrong instead."""


class KeysRejected(StoreRefused):
    """The store does not know the access key, or its secret is wrong."""


class TooLarge(StoreRefused):
    """An object is above the limit that it is read with."""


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


def explain(bucket: str, operation: str, status: int, code: str, text: str = "") -> StoreError:
    """Turn an error reply of S3 into an error that says what to do.

    The server's own `text` is left out, since it holds request ids and may echo credentials.
    """
    if code in _RACES or status == 412:
        return WriteRaced(f"Another writer changed an object in bucket {bucket} first. Try again later.")
    if status == 501 and operation == "PutObject":
        return ignores_conditions(bucket)
    if _is_transient(status, code):
        return StoreUnavailable(f"Bucket {bucket} is failing or throttling requests. Try again later.")
    refused = f"Bucket {bucket} refused {operation} ({code})"
    if code in _BAD_KEYS:
        return KeysRejected(f"{refused}. Check the access key and its secret.")
    # S3 reports a missing right on the key as its own AccessDenied. Only the text names the action.
    if code.startswith("KMS.") or "perform: kms:" in text:
        return StoreRefused(f"{refused}. {_KMS_REMEDY}.")
    if code not in _REMEDIES and status in (401, 403):
        return AccessDenied(". ".join(filter(None, (refused, _GRANT, _HIDDEN_RIGHTS.get(operation)))) + ".")
    return StoreRefused(f"{refused}. {_REMEDIES.get(code, _CHECK_REGION)}.")


def explain_sts(bucket: str, status: int, code: str) -> StoreError:
    """Turn an error reply to AssumeRoleWithWebIdentity into an error that says what to do."""
    cause = f"The role for bucket {bucket} could not be assumed ({code or status})"
    if _is_transient(status, code):
        return StoreUnavailable(f"{cause}. Try again later.")
    trust = "Check the role's ARN, and that it trusts the token's issuer, subject and audience"
    remedy = "Set stsEndpoint to the address of STS" if status in (404, 405) else _STS_REMEDIES.get(code, trust)
    return StoreRefused(f"{cause}. {remedy}.")


def _is_transient(status: int, code: str) -> bool:
    return code in _TRANSIENT or status in (408, 429) or status >= 500


def ignores_conditions(bucket: str) -> ConditionalWritesIgnored:
    return ConditionalWritesIgnored(
        f"Bucket {bucket} does not honour If-Match and If-None-Match on PUT, so publishers could lose each "
        "other's entries. Use a store with conditional writes, and no proxy that drops these headers."
    )
