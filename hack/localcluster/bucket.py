"""The bucket `wheels` and who may use it."""

import json
import os
from pathlib import Path

from localcluster.cluster import Cluster
from localcluster.processes import Argument, run
from localcluster.tools import tool

NAME = "wheels"
STAGING = "staging"
RELEASE = "release"
VERIFIED = "verified"

_Statements = list[dict[str, object]]

_ARN = f"arn:aws:s3:::{NAME}"
# The manifests of builds' and tests' own pods only, whose names end in a shard's position and five characters.
_MANIFESTS = ("builds/*-?-?????/manifest.json", "builds/*-??-?????/manifest.json")
EVIDENCE = ("builds/*/log.txt", "builds/*/reports/*", "builds/_history/*", *_MANIFESTS)
_PUBLIC: _Statements = [
    {
        "Principal": {"AWS": ["*"]},
        "Action": ["s3:GetObject"],
        "Resource": [f"{_ARN}/{path}" for path in (f"{STAGING}/*", f"{RELEASE}/*", f"{VERIFIED}/*", *EVIDENCE)],
    }
]
_OPERATOR: _Statements = [{"Action": ["s3:*"], "Resource": [_ARN, f"{_ARN}/*"]}]
_AGENT: _Statements = [
    {
        "Action": ["s3:GetObject", "s3:PutObject", "s3:AbortMultipartUpload", "s3:ListMultipartUploadParts"],
        "Resource": [f"{_ARN}/builds/*"],
    },
    {
        "Action": ["s3:ListBucket"],
        "Resource": [_ARN],
        "Condition": {"StringLike": {"s3:prefix": ["builds/*"]}},
    },
]


def provision(cluster: Cluster) -> None:
    """Create the bucket, open its indexes to pip, and add the operator's and the agent's users."""
    settings = cluster.settings
    folder = cluster.state.path / "mc"
    folder.mkdir(exist_ok=True)
    admin = f"{settings.s3_admin.user}:{settings.s3_admin.password}"
    env = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "MC_HOST_local": cluster.s3_endpoint.replace("://", f"://{admin}@"),
        "MC_UPDATE": "off",
    }

    def mc(*args: Argument, keys: str | None = None) -> None:
        run(tool("mc"), "--quiet", *args, env=env, input=keys)

    def policy(name: str, statements: _Statements) -> Path:
        allowed = [{"Effect": "Allow", **statement} for statement in statements]
        path = folder / f"{name}.json"
        path.write_text(json.dumps({"Version": "2012-10-17", "Statement": allowed}))
        return path

    mc("mb", "--ignore-existing", f"local/{NAME}")
    mc("anonymous", "set-json", policy("public", _PUBLIC), f"local/{NAME}")
    for login, statements in ((settings.s3_operator, _OPERATOR), (settings.s3_agent, _AGENT)):
        mc("admin", "user", "add", "local", keys=f"{login.user}\n{login.password}\n")
        mc("admin", "policy", "create", "local", login.user, policy(login.user, statements))
        mc("admin", "policy", "attach", "local", login.user, f"--user={login.user}")
