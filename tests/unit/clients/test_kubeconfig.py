"""The client and the real kubectl read the same kubeconfig, and must reach a server as the same user."""

import asyncio
import base64
import json
import ssl
import sys
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from subprocess import run

import pytest
import yaml
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from localcluster.tools import tool
from wheel_operator.api.meta import NODE, Key
from wheel_operator.clients.kube import ApiUnavailable, Kube, NoCluster
from wheel_operator.clients.kube_login import log_in
from wheel_operator.clients.kubeconfig import Context

PEM = serialization.Encoding.PEM
PLUGIN = f"""#!{sys.executable} -IS
import json, os, pathlib, sys
asked = json.loads(os.environ["KUBERNETES_EXEC_INFO"])
print("Open the login page", file=sys.stderr)
if sys.argv[1] == "certificate":
    pair = pathlib.Path(__file__).with_name("client.pem").read_text()
    status = dict(clientCertificateData=pair, clientKeyData=pair)
else:
    cluster = asked["spec"]["cluster"]
    status = dict(token="-".join([os.environ["WHO"], cluster["server"], cluster["config"]["audience"]]))
print(json.dumps(dict(apiVersion=asked["apiVersion"], kind="ExecCredential", status=status)))
"""
EXEC = {"apiVersion": "client.authentication.k8s.io/v1", "command": "./plugin", "interactiveMode": "IfAvailable"}
CLAIMS = base64.urlsafe_b64encode(b'{"exp": 4102444800}').decode().rstrip("=")
OIDC = {"client-id": "c", "idp-issuer-url": "https://127.0.0.1:0", "id-token": f"e30.{CLAIMS}.x"}


def issue(folder, name, issuer=None, *hosts):
    """Write a certificate without key identifiers, as the authorities of older EKS clusters are."""
    key, subject = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string(f"CN={name}")
    issuer_name, issuer_key = issuer or (subject, key)
    now = datetime.now(UTC)
    template = x509.CertificateBuilder(
        issuer_name, subject, key.public_key(), x509.random_serial_number(), now - timedelta(1), now + timedelta(1)
    )
    extension = x509.SubjectAlternativeName(hosts) if hosts else x509.BasicConstraints(ca=True, path_length=None)
    certificate = template.add_extension(extension, critical=False).sign(issuer_key, hashes.SHA256()).public_bytes(PEM)
    secret = key.private_bytes(PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (folder / f"{name}.crt").write_bytes(certificate)
    (folder / f"{name}.pem").write_bytes(certificate + secret)
    return subject, key


class Echo(BaseHTTPRequestHandler):
    """Answers with who is asking."""

    def do_GET(self):
        names = {name.lower() for name in self.headers if name.lower().startswith(("authorization", "impersonate"))}
        seen = {name: self.headers.get_all(name) for name in names}
        seen |= {"path": self.path, "client": (self.connection.getpeercert() or {}).get("subject")}
        body = json.dumps(seen).encode()
        self.send_response(401 if seen.get("authorization") == ["Bearer expired"] else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    root = issue(tmp_path, "root")
    intermediate = issue(tmp_path, "intermediate", root)
    issue(tmp_path, "server", intermediate, x509.IPAddress(ip_address("127.0.0.1")), x509.DNSName("api.test"))
    issue(tmp_path, "client", root, x509.DNSName("client.test"))
    issue(tmp_path, "stranger")
    (tmp_path / "chain.pem").write_text("".join((tmp_path / n).read_text() for n in ("server.pem", "intermediate.crt")))
    (tmp_path / "token").write_text("from-a-file\n")
    (tmp_path / "plugin").write_text(PLUGIN)
    (tmp_path / "plugin").chmod(0o755)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "chain.pem")
    tls.load_verify_locations(tmp_path / "root.crt")
    tls.verify_mode = ssl.CERT_OPTIONAL

    def as_in_python_3_13(*arguments, **options):
        context = create(*arguments, **options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    create = ssl.create_default_context
    monkeypatch.setattr(ssl, "create_default_context", as_in_python_3_13)
    monkeypatch.setenv("KUBECONFIG", str(tmp_path / "config"))
    with ThreadingHTTPServer(("127.0.0.1", 0), Echo) as running:
        running.socket = tls.wrap_socket(running.socket, server_side=True)
        threading.Thread(target=running.serve_forever, args=(0.01,)).start()
        yield f"https://127.0.0.1:{running.server_port}"
        running.shutdown()


def write(path, url, cluster=None, user=None, name="one"):
    entries = {
        "cluster": {"server": url, "certificate-authority": "root.crt", **(cluster or {})},
        "user": user or {"token": name},
        "context": {"cluster": name, "user": name},
    }
    sections = {f"{section}s": [{"name": name, section: entry}] for section, entry in entries.items()}
    path.write_text(yaml.safe_dump({"apiVersion": "v1", "kind": "Config", "current-context": name, **sections}))


def ask(before=lambda: None):
    async def get():
        async with Kube.connect() as kube:
            before()
            return await kube.get(Key(NODE, "", "a"))

    return asyncio.run(get())


def ask_kubectl():
    result = run([tool("kubectl"), "get", "--raw=/api/v1/nodes/a"], capture_output=True, input=b"")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("cluster", "user"),
    [
        ({}, {}),
        ({"certificate-authority": "intermediate.crt"}, {}),
        ({"certificate-authority": "", "insecure-skip-tls-verify": True}, {}),
        ({"tls-server-name": "api.test"}, {"tokenFile": "token"}),
        ({}, {"client-certificate": "client.crt", "client-key": "client.pem"}),
        ({}, {"username": "me", "password": "secret"}),
        ({}, {"token": "t", "as": "her", "as-uid": "1", "as-groups": ["a", "b"], "as-user-extra": {"a/b": ["c"]}}),
        ({}, {"exec": {**EXEC, "args": ["certificate"]}}),
        (
            {"extensions": [{"name": "client.authentication.k8s.io/exec", "extension": {"audience": "lab"}}]},
            {"exec": {**EXEC, "args": ["token"], "env": [{"name": "WHO", "value": "me"}], "provideClusterInfo": True}},
        ),
        ({}, {"auth-provider": {"name": "oidc", "config": OIDC}}),
    ],
)
@pytest.mark.filterwarnings("ignore:datetime.datetime.utc:DeprecationWarning")
def test_it_connects_as_kubectl_does(server, tmp_path, cluster, user, capfd):
    write(tmp_path / "config", server, cluster, user)
    ours = ask()
    assert ("Open the login page" in capfd.readouterr().err) == ("exec" in user)
    assert ours.get("authorization") or ours["client"]
    assert ours == ask_kubectl()


def test_of_several_files_the_first_wins_and_an_empty_or_absent_one_is_skipped(server, tmp_path, monkeypatch):
    (tmp_path / "empty").touch()
    write(tmp_path / "first", server)
    write(tmp_path / "same", server, user={"token": "shadowed"})
    write(tmp_path / "last", server, name="two")
    names = ("absent", "empty", "first", "same", "last")
    monkeypatch.setenv("KUBECONFIG", ":".join(str(tmp_path / name) for name in names))
    assert ask() == ask_kubectl()
    assert ask()["authorization"] == ["Bearer one"]


@pytest.mark.parametrize("cluster", [{"certificate-authority": "stranger.crt"}, {"tls-server-name": "other.test"}])
def test_a_server_that_is_not_the_clusters_is_still_refused(server, tmp_path, cluster):
    write(tmp_path / "config", server, cluster)
    with pytest.raises(ApiUnavailable, match="certificate verify failed"):
        ask()


def test_a_pod_without_a_kubeconfig_uses_its_service_account(server, tmp_path, monkeypatch):
    (tmp_path / "root.crt").rename(tmp_path / "ca.crt")
    monkeypatch.setattr("wheel_operator.clients.kubeconfig._SERVICE_ACCOUNT", tmp_path)
    monkeypatch.delenv("KUBECONFIG")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "127.0.0.1")
    monkeypatch.setenv("KUBERNETES_SERVICE_PORT", server.rpartition(":")[2])
    assert ask()["authorization"] == ["Bearer from-a-file"]


def test_a_refused_token_is_read_again(server, tmp_path):
    write(tmp_path / "config", f"{server}/k8s/clusters/lab/", user={"tokenFile": "token"})
    (tmp_path / "token").write_text("expired")
    seen = ask(lambda: (tmp_path / "token").write_text("fresh"))
    assert (seen["authorization"], seen["path"]) == (["Bearer fresh"], "/k8s/clusters/lab/api/v1/nodes/a")


@pytest.mark.parametrize(
    ("cluster", "user", "cause"),
    [
        ({}, {"exec": {**EXEC, "command": "absent-login", "installHint": "Install it."}}, "absent-login.*Install it"),
        ({}, {"exec": {**EXEC, "command": "false"}}, "false exited with 1"),
        ({}, {"exec": {**EXEC, "command": "true"}}, "printed no ExecCredential"),
        ({}, {"tokenFile": "absent"}, "absent: No such file"),
        ({"certificate-authority": "token"}, {}, "a certificate or a key cannot be read"),
        ({"proxy-url": "socks5://127.0.0.1:0"}, {}, "SOCKS proxy is not supported"),
        ({"server": ""}, {}, "no cluster with a server"),
    ],
)
def test_a_kubeconfig_that_cannot_work_says_why(server, tmp_path, cluster, user, cause):
    write(tmp_path / "config", server, cluster, user)
    with pytest.raises(NoCluster, match=cause):
        ask()


@pytest.mark.parametrize(
    ("host", "is_proxied"), [("192.0.2.7", False), ("127.0.0.1", False), ("198.51.100.7", True), ("api.test", True)]
)
def test_no_proxy_takes_ranges(monkeypatch, host, is_proxied):
    for spelling in (str.lower, str.upper):
        monkeypatch.setenv(spelling("https_proxy"), "127.0.0.1:0")
        monkeypatch.setenv(spelling("no_proxy"), ".svc, 192.0.2.0/24")
    login = asyncio.run(log_in(Context({"server": f"https://{host}:6443"}, {})))
    assert login.proxy == ("http://127.0.0.1:0" if is_proxied else None)
