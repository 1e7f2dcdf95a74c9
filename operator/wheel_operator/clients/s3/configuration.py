"""How a bucket is set up, as far as that matters to an index in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True)
class LifecycleRule:
    id: str
    prefix: str
    is_narrowed: bool
    """It applies only to objects with some tag or size."""
    removes_current: bool
    """It deletes objects, or moves them to a class from which they cannot be read at once."""
    expires_noncurrent: bool


@dataclass(frozen=True)
class Configuration:
    region: str | None = None
    """None from a server that does not say."""
    kms_key: str | None = None
    """The default KMS key, which is empty for the one that AWS manages. None without KMS."""
    is_versioned: bool = False
    lock: str | None = None
    """Object Lock's default retention, in words."""
    rules: tuple[LifecycleRule, ...] = ()
    unread: tuple[str, ...] = ()
    """The operations that were refused, so that nothing is known of their subject."""

    @classmethod
    def from_replies(cls, replies: Mapping[str, Any]) -> Self:
        """Parse the reply to each of OPERATIONS. It is empty where nothing is set, and None where it was refused."""
        head, encryption, versioning, lock, lifecycle = (replies[name] or {} for name in OPERATIONS)
        return cls(
            region=head.get("ResponseMetadata", {}).get("HTTPHeaders", {}).get("x-amz-bucket-region"),
            kms_key=_kms_key(encryption),
            is_versioned=versioning.get("Status") == "Enabled",
            lock=_lock(lock.get("ObjectLockConfiguration", {}).get("Rule", {}).get("DefaultRetention")),
            rules=tuple(_rule(each) for each in lifecycle.get("Rules", ()) if each.get("Status") == "Enabled"),
            unread=tuple(name for name in OPERATIONS if replies[name] is None),
        )


LIFECYCLE = "get_bucket_lifecycle_configuration"
OPERATIONS = (
    "head_bucket",
    "get_bucket_encryption",
    "get_bucket_versioning",
    "get_object_lock_configuration",
    LIFECYCLE,
)
NOTHING_SET = (
    "NoSuchLifecycleConfiguration",
    "NotImplemented",
    "ObjectLockConfigurationNotFoundError",
    "ServerSideEncryptionConfigurationNotFoundError",
)
_ARCHIVES = ("DEEP_ARCHIVE", "GLACIER")


def _kms_key(reply: Mapping[str, Any]) -> str | None:
    for rule in reply.get("ServerSideEncryptionConfiguration", {}).get("Rules", ()):
        default = rule.get("ApplyServerSideEncryptionByDefault", {})
        if default.get("SSEAlgorithm", "").startswith("aws:kms"):
            key: str = default.get("KMSMasterKeyID", "")
            return "" if key.endswith("alias/aws/s3") else key
    return None


def _lock(retention: Mapping[str, Any] | None) -> str | None:
    if not retention:
        return None
    unit = "Years" if retention.get("Years") else "Days"
    return f"{retention.get('Mode')}, {unit.lower()}: {retention.get(unit)}"


def _rule(rule: Mapping[str, Any]) -> LifecycleRule:
    conditions = rule.get("Filter", {})
    conditions = conditions.get("And", conditions)
    expiry = rule.get("Expiration", {})
    is_archived = any(each.get("StorageClass") in _ARCHIVES for each in rule.get("Transitions", ()))
    return LifecycleRule(
        id=rule.get("ID", ""),
        prefix=conditions.get("Prefix", rule.get("Prefix", "")),
        is_narrowed=any(value for name, value in conditions.items() if name != "Prefix"),
        removes_current=bool(expiry.get("Days") or expiry.get("Date")) or is_archived,
        expires_noncurrent="NoncurrentVersionExpiration" in rule,
    )
