"""Generate the store's keys, and tell SeaweedFS what each may do.

The keys are kept on the store's volume. So they last as long as the data, and the chart renders none of them.
"""

import json
import os
import secrets
from enum import StrEnum
from pathlib import Path

from wheel_operator.clients.s3.model import StaticKeys

BUCKET = "wheels"
BUILDS_PREFIX = "builds"


class User(StrEnum):
    ADMIN = "admin"
    OPERATOR = "operator"
    AGENT = "agent"
    GATEWAY = "gateway"


Keys = dict[User, StaticKeys]

# SeaweedFS's own actions, since it refuses multipart uploads under an IAM policy that names a prefix.
_ACTIONS = {
    User.ADMIN: ["Admin"],
    User.OPERATOR: [f"Read:{BUCKET}", f"Write:{BUCKET}", f"List:{BUCKET}"],
    User.AGENT: [f"Read:{BUCKET}/{BUILDS_PREFIX}/*", f"Write:{BUCKET}/{BUILDS_PREFIX}/*"],
    User.GATEWAY: [f"Read:{BUCKET}"],
}


class KeysUnusable(Exception):
    pass


def prepare(path: Path) -> None:
    """Write SeaweedFS's S3 configuration: the keys that the file already holds, or new ones, with today's rights."""
    keys = read(path) if path.exists() else {user: StaticKeys(user, secrets.token_hex(20)) for user in User}
    identities = [
        {
            "name": user,
            "credentials": [{"accessKey": pair.access_key_id, "secretKey": pair.secret_access_key}],
            "actions": _ACTIONS[user],
        }
        for user, pair in keys.items()
    ]
    text = json.dumps({"identities": identities}, indent=2)
    try:
        # A store whose volume is full must still start, or nothing could be deleted from it.
        if not (path.exists() and path.read_text() == text):
            _replace(path, text)
    except OSError as error:
        remedy = "The volume must have room, and the pod's user or fsGroup must be able to write to it"
        raise KeysUnusable(f"{path} cannot be written: {error.strerror}. {remedy}.") from error


def read(path: Path) -> Keys:
    try:
        stored = {each["name"]: each["credentials"][0] for each in json.loads(path.read_text())["identities"]}
        return {user: StaticKeys(stored[user]["accessKey"], stored[user]["secretKey"]) for user in User}
    except OSError as error:
        raise KeysUnusable(f"{path} cannot be read: {error.strerror}. Check the pod's user and fsGroup.") from error
    except (ValueError, LookupError, TypeError) as error:
        raise KeysUnusable(f"{path} is damaged. Delete it to get new keys; no wheel is lost by that.") from error


def _replace(path: Path, text: str) -> None:
    draft = path.with_suffix(".new")
    draft.touch(mode=0o660)
    with draft.open("w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
