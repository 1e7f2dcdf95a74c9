"""Readiness probes."""

import ssl
import urllib.request
from http.client import HTTPException
from pathlib import Path


def responds(url: str, *, ca_file: Path | None = None, token: str | None = None) -> bool:
    """Report whether a GET succeeds. The servers are local, so no proxy is ever used."""
    context = ssl.create_default_context(cafile=ca_file) if ca_file else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=context))
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        with opener.open(urllib.request.Request(url, headers=headers), timeout=5):
            return True
    except (OSError, HTTPException):
        return False
