"""Write copies of a build, its test and its Promotion straight into etcd, as restoring a backup would."""

import base64
import json
import ssl
from collections.abc import Iterable, Iterator
from itertools import islice
from uuid import uuid4

import urllib3

from benchmark.bare import Json
from localcluster.controlplane import ControlPlane
from wheel_operator.api.wheeltest import WheelTestSpec

_PUTS_A_TRANSACTION = 90


def copy_of(sample: dict[str, Json], name: str) -> dict[str, Json]:
    """Copy a build and what belongs to it, by plural, under a new name and new UIDs."""
    text = json.dumps(sample).replace(sample["wheelbuilds"]["metadata"]["name"], name)
    for body in sample.values():
        text = text.replace(body["metadata"]["uid"], str(uuid4()))
    copies: dict[str, Json] = json.loads(text)
    test = copies["wheeltests"]
    test["status"]["subject"]["specDigest"] = WheelTestSpec.model_validate(test["spec"]).fingerprint
    return copies


def store(plane: ControlPlane, copies: Iterable[dict[str, Json]]) -> None:
    keys = plane.authority.issue("benchmark")
    tls = ssl.create_default_context(cafile=plane.ca_file)
    tls.load_cert_chain(keys.certificate, keys.key)
    puts = (put for each in copies for put in _puts(each))
    with urllib3.PoolManager(ssl_context=tls) as etcd:
        while batch := list(islice(puts, _PUTS_A_TRANSACTION)):
            answer = etcd.request("POST", f"{plane.etcd_url}/v3/kv/txn", json={"success": batch})
            if answer.status != 200:
                raise RuntimeError(answer.data.decode())


def _puts(copies: dict[str, Json]) -> Iterator[Json]:
    for plural, body in copies.items():
        metadata = body["metadata"]
        del metadata["resourceVersion"]
        key = f"/registry/wheel-operator.dev/{plural}/{metadata['namespace']}/{metadata['name']}"
        yield {"requestPut": {"key": _encoded(key), "value": _encoded(json.dumps(body))}}


def _encoded(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
