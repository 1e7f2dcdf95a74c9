"""A small client for a real API server, with waits that say what they saw when they give up."""

import base64
import copy
import json
import ssl
import time
from pathlib import Path

import urllib3
import yaml

from tests.support.invariants import check_status

GROUP = "/apis/wheel-operator.dev/v1beta1"
_PATHS = {
    "WheelIndex": (GROUP, "wheelindexes"),
    "WheelBuild": (GROUP, "wheelbuilds"),
    "WheelTest": (GROUP, "wheeltests"),
    "Promotion": (GROUP, "promotions"),
    "WheelPipeline": (GROUP, "wheelpipelines"),
    "RoleBinding": ("/apis/rbac.authorization.k8s.io/v1", "rolebindings"),
    "Lease": ("/apis/coordination.k8s.io/v1", "leases"),
    "Job": ("/apis/batch/v1", "jobs"),
}
_CLUSTER_SCOPED = {"WheelIndex", "PersistentVolume", "Namespace", "Node"}


class Refused(Exception):
    pass


def eventually(probe, what, timeout=90):
    """Return the first true value of a probe. `what` may be a function, called only on failure."""
    deadline = time.monotonic() + timeout
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.1 if timeout <= 90 else 0.3)
    return value


def ready(resource):
    return next((c for c in resource.get("status", {}).get("conditions", ()) if c["type"] == "Ready"), {})


class Api:
    def __init__(self, kubeconfig, namespace="default", timeout=90):
        config = yaml.safe_load(Path(kubeconfig).read_text())
        cluster = config["clusters"][0]["cluster"]
        authority = base64.b64decode(cluster["certificate-authority-data"]).decode()
        self.namespace, self.timeout = namespace, timeout
        self._headers = {}
        self._server = cluster["server"]
        self._token = config["users"][0]["user"]["token"]
        self._pool = urllib3.PoolManager(ssl_context=ssl.create_default_context(cadata=authority))

    def acting_as(self, user):
        other = copy.copy(self)
        other._headers = {"Impersonate-User": user}
        return other

    def request(self, method, path, body=None, content_type="application/json"):
        response = self._pool.request(
            method,
            self._server + path,
            body=None if body is None else json.dumps(body),
            headers={"Authorization": f"Bearer {self._token}", "Content-Type": content_type, **self._headers},
            timeout=60,
        )
        if response.status == 404 and method in ("GET", "DELETE"):
            return None
        if response.status >= 400:
            raise Refused(response.json()["message"])
        return response.json() if "json" in response.headers["Content-Type"] else response.data.decode()

    def path(self, kind, name=""):
        root, plural = _PATHS.get(kind, ("/api/v1", f"{kind.lower()}s"))
        scope = "" if kind in _CLUSTER_SCOPED else f"/namespaces/{self.namespace}"
        return f"{root}{scope}/{plural}/{name}".rstrip("/")

    def create(self, kind, name, *, dry_run=False, metadata=None, **fields):
        version = _PATHS.get(kind, ("/apis/v1",))[0].removeprefix("/apis/")
        body = {"apiVersion": version, "kind": kind, "metadata": {"name": name, **(metadata or {})}, **fields}
        query = "?fieldValidation=Strict" + ("&dryRun=All" if dry_run else "")
        return self.request("POST", self.path(kind) + query, body)

    def get(self, kind, name):
        found = self.request("GET", self.path(kind, name))
        if found and found["apiVersion"].startswith("wheel-operator.dev"):
            check_status(found)
        return found

    def list(self, kind, **labels):
        selector = ",".join(f"wheel-operator.dev/{key}%3D{value}" for key, value in labels.items())
        return self.request("GET", f"{self.path(kind)}?labelSelector={selector}")["items"]

    def patch(self, kind, name, **fields):
        path = self.path(kind, name) + ("/status" if "status" in fields else "")
        return self.request("PATCH", path, fields, "application/merge-patch+json")

    def annotate(self, kind, name, **annotations):
        values = {f"wheel-operator.dev/{key}": value for key, value in annotations.items()}
        return self.patch(kind, name, metadata={"annotations": values})

    def delete(self, kind, name, **options):
        return self.request("DELETE", self.path(kind, name), {"propagationPolicy": "Background", **options})

    def until(self, kind, name, test=None, *, reason=None, **fields):
        """Wait until a resource's status describes its present spec and has these values."""

        def probe():
            found = self.get(kind, name)
            status = (found or {}).get("status", {})
            if not found or status.get("observedGeneration") != found["metadata"]["generation"]:
                return None
            matches = fields.items() <= status.items() and reason in (None, ready(found).get("reason"))
            return found if matches and (test is None or test(status)) else None

        def seen():
            status = (self.get(kind, name) or {}).get("status")
            return f"{kind} {name} to have {reason or ''} {fields}. Its status:\n{yaml.safe_dump(status)}"

        return eventually(probe, seen, self.timeout)

    def condition(self, index, name, reason, says=""):
        """Wait for one of a WheelIndex's further conditions, and return its message."""

        def found(status):
            return next(
                (
                    c
                    for c in status["conditions"]
                    if (c["type"], c["reason"]) == (name, reason) and says in c["message"]
                ),
                None,
            )

        return found(self.until("WheelIndex", index, found)["status"])["message"]

    def finished(self, kind, name, phase, reason=None):
        """Wait for any outcome, so that a wrong one fails at once."""
        found = self.until(
            kind,
            name,
            lambda status: any((c["type"], c["status"]) == ("Finished", "True") for c in status["conditions"]),
        )
        outcome = (found["status"]["phase"], ready(found)["reason"] if reason else None)
        assert outcome == (phase, reason), yaml.safe_dump(found["status"])
        return found
