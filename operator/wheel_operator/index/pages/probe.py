"""Check that a bucket, and the URL in front of it, can carry an index."""

import hashlib
from contextlib import suppress
from io import BytesIO
from urllib.parse import urlsplit

from wheel_operator.clients import http
from wheel_operator.clients.s3.errors import WriteRaced, ignores_conditions
from wheel_operator.clients.s3.model import Headers
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.pages.render import project_page
from wheel_operator.index.pages.write import StoredPage
from wheel_operator.index.records.model import ProjectRecord
from wheel_operator.index.records.versioned import retry_on_conflict

_PROBE_PROJECT = "wheel-operator-probe"
# Named like a wheel's metadata, so that the gateway treats it as a file. It is in a folder that no page lists.
_PROBE_FILE = f"{_PROBE_PROJECT}/wheel_operator_probe-0-py3-none-any.whl.metadata"
_UNKNOWN_PROJECT = "wheel-operator-no-such-project"
_TIMEOUT_SECONDS = 10
_MAX_REPLY_SIZE = 64 * 1024


def check_bucket(store: Store, prefix: str) -> None:
    """Check that a prefix can be read and written, and that the bucket honours conditional writes.

    Raises ConditionalWritesIgnored if it does not, and another StoreError for anything else.
    """
    key = layout.probe_key(prefix)
    # Without the right to list, S3 answers 403 for a missing key, and no new record could be started.
    store.get(f"{key}-absent", limit=_MAX_REPLY_SIZE)
    store.put(key, b"probe\n", content_type="text/plain")
    for false_condition in (None, f'"{"0" * 32}"'):
        with suppress(WriteRaced):
            store.swap(key, b"probe\n", Headers("text/plain"), etag=false_condition)
            raise ignores_conditions(store.bucket.name)


def check_public_url(store: Store, prefix: str, url: str) -> Outcome | None:
    """Write an empty project page, which the root page does not list, and a file. Fetch both as an installer would."""
    location = Location(prefix)
    # The title tells this prefix's page from that of any other bucket or prefix.
    identity = hashlib.sha256(f"{store.bucket.name}/{location.path}".encode()).hexdigest()[:16]
    page = project_page(f"{_PROBE_PROJECT}-{identity}", ProjectRecord())
    retry_on_conflict(lambda: StoredPage(store, layout.page_folder(location, _PROBE_PROJECT)).write(page))
    store.put(f"{location.path}/{_PROBE_FILE}", identity.encode(), content_type=layout.METADATA_TYPE)
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https"):
            return Outcome(Reason.UNREACHABLE, "The index URL must start with http:// or https://")
        base = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl().rstrip("/")
        return _diagnose(base, location, identity.encode())
    except (OSError, ValueError):
        cause = f"The URL of {location.path} cannot be reached from the operator, or answers with server errors"
        return Outcome(Reason.UNREACHABLE, cause)


def _diagnose(base: str, location: Location, identity: bytes) -> Outcome | None:
    status, body = _fetch(f"{base}/{_PROBE_PROJECT}/")
    if status == 401:
        return Outcome(Reason.AUTHENTICATION_REQUIRED, f"{base} asks for a login, so it was not checked")
    if identity not in body:
        if identity in _fetch(f"{base}/{_PROBE_PROJECT}/{layout.HTML_PAGE}")[1]:
            cause = f"{base} serves <project>/index.html but not <project>/, which is what installers ask for"
            return Outcome(Reason.PAGES_NOT_MAPPED, cause)
        return Outcome(Reason.NOT_SERVED, f"{base} does not serve what was written to {location.path} (HTTP {status})")
    status, _ = _fetch(f"{base}/{_UNKNOWN_PROJECT}/")
    if status != 404:
        return Outcome(
            Reason.UNKNOWN_PROJECTS_FORBIDDEN if status == 403 else Reason.UNKNOWN_PROJECTS_ANSWERED,
            f"{base} answers {status} for unknown projects instead of 404, so uv does not try its next index",
        )
    return _diagnose_files(base, identity)


def _diagnose_files(base: str, identity: bytes) -> Outcome | None:
    """Fetch a file. The gateway answers for pages itself, but sends installers to the bucket for files."""
    try:
        status, body = _fetch(f"{base}/{_PROBE_FILE}")
    except OSError:
        return None  # The redirect may lead to an address that only installers can reach.
    if identity in body:
        return None
    remedy = "Check the gateway's region, public endpoint and rights, or what the CDN does with files"
    return Outcome(Reason.NOT_SERVED, f"{base} serves pages, but not files (HTTP {status}). {remedy}.", has_remedy=True)


def _fetch(url: str) -> tuple[int, bytes]:
    body = BytesIO()
    status = http.get(url, {"Accept": "text/html"}, body, timeout=_TIMEOUT_SECONDS, up_to=_MAX_REPLY_SIZE)
    if status >= 500 or status == 429:
        raise ConnectionError(f"HTTP {status}")
    return status, body.getvalue()
