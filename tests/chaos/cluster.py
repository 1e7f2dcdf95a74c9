"""One namespace of the API server, over plain HTTP and past the proxy."""

import json
import ssl

import urllib3

GROUP = "wheel-operator.dev"
_VERSIONS = {
    **dict.fromkeys(("WheelIndex", "WheelPipeline", "WheelBuild", "WheelTest", "Promotion"), f"{GROUP}/v1beta1"),
    "Job": "batch/v1",
}
_CLUSTER_SCOPED = {"WheelIndex": "wheelindexes", "Namespace": "namespaces", "Node": "nodes"}
# A new API server refuses requests while its caches fill.
_WHILE_WARMING = urllib3.Retry(60, allowed_methods=None, status_forcelist=(429, 503), backoff_factor=0.1, backoff_max=1)


class Gone(Exception):
    """The object was deleted, or another has taken its name."""


class Cluster:
    def __init__(self, control_plane, outages, namespace):
        self.namespace, self._url, self._outages = namespace, control_plane.url, outages
        self._headers = {"Authorization": f"Bearer {control_plane.token}"}
        trust = ssl.create_default_context(cafile=control_plane.ca_file)
        self._pool = urllib3.PoolManager(ssl_context=trust, maxsize=32, retries=_WHILE_WARMING, timeout=120)

    def close(self):
        self._pool.clear()

    def get(self, kind, name=""):
        try:
            return self._request("GET", self._path(kind, name))
        except Gone:
            return None

    def create(self, kind, name, metadata=None, **fields):
        head = {"apiVersion": _VERSIONS.get(kind, "v1"), "kind": kind, "metadata": {"name": name, **(metadata or {})}}
        return self._request("POST", f"{self._path(kind)}?fieldValidation=Strict", head | fields)

    def post(self, kind, name, subresource, body):
        return self._request("POST", f"{self._path(kind, name)}/{subresource}", body)

    def patch(self, kind, name, **fields):
        return self._request("PATCH", self._path(kind, name), fields)

    def set_status(self, found, status):
        metadata = found["metadata"]
        path = f"{self._path(found['kind'], metadata['name'])}/status"
        return self._request("PATCH", path, {"metadata": {"uid": metadata["uid"]}, "status": status})

    def delete(self, found, **options):
        """Return whether this very object was still there."""
        metadata = found["metadata"]
        options |= {"propagationPolicy": "Background", "preconditions": {"uid": metadata["uid"]}}
        try:
            return bool(self._request("DELETE", self._path(found["kind"], metadata["name"]), options))
        except Gone:
            return False

    def delete_all(self, kind):
        self._request("DELETE", self._path(kind), {"propagationPolicy": "Background", "gracePeriodSeconds": 0})

    def watch(self, kind, version, seconds):
        url = f"{self._url}{self._path(kind)}?watch=true&resourceVersion={version}&timeoutSeconds={seconds}"
        with self._outages.avoided():
            response = self._pool.request("GET", url, headers=self._headers, preload_content=False)
        yield from map(json.loads, response)

    def _path(self, kind, name=""):
        root = f"/apis/{_VERSIONS[kind]}" if kind in _VERSIONS else "/api/v1"
        plural = _CLUSTER_SCOPED.get(kind, f"namespaces/{self.namespace}/{kind.lower()}s")
        return f"{root}/{plural}/{name}".rstrip("/")

    def _request(self, method, path, body=None):
        headers = {"Content-Type": f"application/{'merge-patch+' if method == 'PATCH' else ''}json", **self._headers}
        with self._outages.avoided():
            response = self._pool.request(method, self._url + path, body=body and json.dumps(body), headers=headers)
        if response.status in (404, 409) or (response.status == 422 and b"metadata.uid" in response.data):
            raise Gone(response.data.decode())
        assert response.status < 400, f"{method} {path}: {response.data.decode()}"
        return response.json()


def name_of(found):
    return found["metadata"]["name"]


def uid_of(found):
    return found["metadata"]["uid"]


def owner_of(found):
    return next(iter(found["metadata"].get("ownerReferences", ())), None)


def build_of(found):
    return found["metadata"].get("labels", {}).get(f"{GROUP}/build")


def is_control(found):
    return "-control-" in name_of(found)


def condition(found, name):
    return next((each for each in found.get("status", {}).get("conditions", ()) if each["type"] == name), {})


def holds(found, name):
    return condition(found, name).get("status") == "True"


def current_status(found):
    """Empty unless the status is about the present spec."""
    status = (found or {}).get("status", {})
    return status if found and status.get("observedGeneration") == found["metadata"]["generation"] else {}
