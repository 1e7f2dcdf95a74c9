"""Give an API server objects as an earlier one stored them."""

import base64
import json
import ssl

import urllib3


def restore(plane, objects):
    """The API would give each a new UID, and evidence and Job names are bound to the old one."""
    client = plane.authority.issue("restore")
    context = ssl.create_default_context(cafile=plane.ca_file)
    context.load_cert_chain(client.certificate, client.key)
    with urllib3.PoolManager(ssl_context=context) as pool:
        for each in objects:
            entry = {"key": _encoded(_key(each)), "value": _encoded(json.dumps(each))}
            reply = pool.request("POST", f"{plane.etcd_url}/v3/kv/put", json=entry)
            assert reply.status == 200, reply.data


def _key(stored):
    kind, metadata = stored["kind"].lower(), stored["metadata"]
    group = stored["apiVersion"].rpartition("/")[0]
    plural = kind + ("es" if kind.endswith("x") else "s")
    parts = ("/registry", group if "." in group else "", plural, metadata.get("namespace"), metadata["name"])
    return "/".join(filter(None, parts))


def _encoded(text):
    return base64.b64encode(text.encode()).decode()
