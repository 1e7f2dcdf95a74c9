"""The chart's caBundle, as the agent's and the operator's processes get it."""

import os
import ssl
import subprocess
import sys
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler

from localcluster.pki import Authority

CLIENTS = """
import asyncio, sys, yarl
from wheel_operator.cli.main import trust_extra_authorities
trust_extra_authorities()
from wheel_operator.agent.git.checkout import commit_of
from wheel_operator.api.source import GitSource
from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store
from wheel_operator.clients import http, retry
from wheel_operator.clients.forge import transport
retry.sleep = lambda _: None
url = sys.argv[1]
for client in (
    lambda: http.read_page(url),
    lambda: commit_of(GitSource(url=f"{url}/a.git"), None),
    lambda: Store(Bucket("wheels", "us-east-1", url), StaticKeys("a", "b"), attempts=1).head("key"),
    lambda: asyncio.run(transport.send(yarl.URL(url) / "forge", {})),
):
    try:
        client()
    except Exception as error:
        print(error)
"""


def test_downloads_git_forges_and_the_bucket_trust_a_private_authority_only_when_given_it(tmp_path):
    authority, reached = Authority(tmp_path), set()
    keys = authority.issue("server", hosts=["127.0.0.1"])
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(keys.certificate, keys.key)

    class Handler(SimpleHTTPRequestHandler):
        def send_head(self):
            reached.add(self.path.split("/")[1])
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            for bundle, expected in (
                ("", set()),
                (authority.certificate.read_text(), {"", "a.git", "wheels", "forge"}),
            ):
                env = {"PATH": os.environ["PATH"], "TMPDIR": str(tmp_path), "AWS_EC2_METADATA_DISABLED": "true"}
                command = [sys.executable, "-c", CLIENTS, f"https://127.0.0.1:{server.server_port}"]
                subprocess.run(command, env={**env, "WHEEL_OPERATOR_CA_BUNDLE": bundle}, check=True)
                assert reached == expected
        finally:
            server.shutdown()
