"""Small HTTP servers on loopback."""

import ssl
import threading
from collections.abc import Callable
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


@dataclass
class Request:
    method: str
    path: str
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""


@dataclass
class Reply:
    status: int
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)


# None hangs up without a reply.
Responder = Callable[[Request], Reply | None]


@contextmanager
def serve(respond: Responder, address: str = "127.0.0.1", keys=None):
    """Yields the server's URL. With a KeyPair in `keys`, it speaks TLS."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self):
            # A client that is killed leaves its connections open.
            with suppress(ConnectionError):
                super().handle()

        def answer(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            reply = respond(Request(self.command, self.path, dict(self.headers), body))
            if reply is None:
                self.close_connection = True
                return
            headers = {"Content-Length": str(len(reply.body))} | reply.headers
            self.send_response_only(reply.status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(reply.body)
                self.close_connection |= len(reply.body) != int(headers["Content-Length"])

        do_GET = do_HEAD = do_PUT = do_POST = do_DELETE = answer

    with ThreadingHTTPServer((address, 0), Handler) as server:
        if keys:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(keys.certificate, keys.key)
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield f"{'https' if keys else 'http'}://{address}:{server.server_port}"
        finally:
            server.shutdown()


def forward(endpoint: str, request: Request) -> Reply:
    """Keeps the Host header, so that signatures still hold."""
    headers = {name: value for name, value in request.headers.items() if name != "Expect"}
    with closing(HTTPConnection(urlsplit(endpoint).netloc, timeout=60)) as connection:
        connection.request(request.method, request.path, request.body or None, headers)
        reply = connection.getresponse()
        kept = {name: value for name, value in reply.getheaders() if name not in ("Transfer-Encoding", "Connection")}
        return Reply(reply.status, reply.read(), kept)


def fetch(url: str, method: str = "GET", headers: dict[str, str] | None = None) -> Reply:
    """Sends the path exactly as given, and follows no redirect."""
    parts = urlsplit(url)
    return forward(url, Request(method, url.removeprefix(f"http://{parts.netloc}"), headers or {}))


def s3_error(status: int, code: str) -> Reply:
    return Reply(status, f"<Error><Code>{code}</Code><RequestId>17A3</RequestId></Error>".encode())


@contextmanager
def recording(endpoint: str):
    """Yields a proxy's URL, and the list of the requests that pass through it."""
    requests: list[Request] = []

    def respond(request):
        requests.append(request)
        return forward(endpoint, request)

    with serve(respond) as url:
        yield url, requests
