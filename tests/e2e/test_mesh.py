"""A pod into which a webhook puts an ordinary container, whatever the pod's labels say."""

import base64
import json
import ssl
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from localcluster.pki import Authority
from tests.e2e.node_network import on_node
from tests.support.api import Refused, eventually

WEBHOOKS = "/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations"


class Injector(BaseHTTPRequestHandler):
    def do_POST(self):
        review = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        patch = [{"op": "add", "path": "/spec/containers/0", "value": self.server.proxy}]
        response = {
            "uid": review.pop("request")["uid"],
            "allowed": True,
            "patchType": "JSONPatch",
            "patch": base64.b64encode(json.dumps(patch).encode()).decode(),
        }
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(review | {"response": response}).encode())


@pytest.fixture
def mesh(site, tmp_path):
    host = site.cluster.settings.addresses.node
    authority = Authority(tmp_path / "pki")
    keys, context = authority.issue("injector", hosts=[host]), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(keys.certificate, keys.key)
    with on_node(site.cluster):
        server = ThreadingHTTPServer((host, 0), Injector)
    with server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        # Like a real proxy, it ends at SIGTERM, which a bare `sleep` as process 1 would ignore.
        command = ["sh", "-c", "trap exit TERM; sleep infinity & wait"]
        server.proxy = {"name": "proxy", "image": site.cluster.pause_image, "command": command}
        Thread(target=server.serve_forever, daemon=True).start()
        webhook = {
            "name": "injector.example.com",
            "admissionReviewVersions": ["v1"],
            "sideEffects": "None",
            "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": site.name}},
            "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}],
            "clientConfig": {
                "url": f"https://{host}:{server.server_port}",
                "caBundle": base64.b64encode(authority.certificate.read_bytes()).decode(),
            },
        }
        site.request("POST", WEBHOOKS, {"metadata": {"name": site.name}, "webhooks": [webhook]})
        eventually(lambda: is_injecting(site), "the API server to call the webhook")
        yield
        site.request("DELETE", f"{WEBHOOKS}/{site.name}")
        server.shutdown()


def is_injecting(site):
    try:
        pod = site.create("Pod", "probe", dry_run=True, spec={"containers": [{"name": "only", "image": "none"}]})
    except Refused:  # the namespace has no service account yet
        return False
    return len(pod["spec"]["containers"]) == 2


@pytest.mark.usefixtures("mesh")
def test_a_build_and_its_test_publish_once_although_a_proxy_outlives_them(site):
    site.apply_build(tests=[site.check("python3 -c 'import demo'; echo tested; exit 3")])
    test = site.finished("WheelTest", "demo-smoke", "Failed", "ScriptFailed")
    assert "tested" in site.log(test)
    assert [len(each["status"]["attempts"]) for each in (site.get("WheelBuild", "demo"), test)] == [1, 1]
    eventually(lambda: not site.list("Pod"), "the pods to go", site.timeout)
