import hashlib
import random

import pytest

from tests.support.web import Reply, serve
from wheel_operator.clients.http import download
from wheel_operator.core.outcome import Failure

BODY = random.Random(0).randbytes(100_000)
SHA256 = hashlib.sha256(BODY).hexdigest()


def cutting(requests, ranges=True, etag=lambda: '"one"'):
    """Sends 30,000 more bytes each time, and hangs up."""

    def respond(request):
        requests.append(request.headers.get("Range"))
        start = int(request.headers.get("Range", "bytes=0-")[6:-1]) if ranges else 0
        end = start + 30_000 if ranges else 30_000 * len(requests)
        return Reply(206 if start else 200, BODY[start:end], {"Content-Length": str(len(BODY) - start), "ETag": etag()})

    return respond


@pytest.mark.parametrize("ranges", [True, False])
def test_a_broken_download_resumes(tmp_path, ranges):
    requests = []
    with serve(cutting(requests, ranges)) as url:
        download(url, SHA256, tmp_path / "file")
    assert (tmp_path / "file").read_bytes() == BODY
    assert requests == [None, "bytes=30000-", "bytes=60000-", "bytes=90000-"]


def test_a_file_that_changes_midway_is_refused(tmp_path):
    requests = []
    with (
        serve(cutting(requests, etag=lambda: str(len(requests)))) as url,
        pytest.raises(Failure, match="changed while"),
    ):
        download(url, None, tmp_path / "file")


def test_redirects_are_followed_and_a_declared_encoding_is_not_undone(tmp_path):
    replies = iter(
        [Reply(503), Reply(302, headers={"Location": "/moved"}), Reply(200, BODY, {"Content-Encoding": "gzip"})]
    )
    with serve(lambda _: next(replies)) as url:
        assert download(url, None, tmp_path / "file", limit=len(BODY)) == SHA256


@pytest.mark.parametrize(
    ("reply", "reason", "says"),
    [
        (Reply(200, b"other"), "ChecksumMismatch", f"and not {SHA256}"),
        (Reply(200, BODY + b"!"), "SourceRefused", "larger than the limit"),
        (Reply(403), "SourceRefused", "HTTP 403"),
        (Reply(429), "SourceUnreachable", "HTTP 429"),
        (None, "SourceUnreachable", "could not be read"),
    ],
)
def test_a_failure_names_its_cause_and_no_signature(tmp_path, reply, reason, says):
    with serve(lambda _: reply) as url, pytest.raises(Failure, match=says) as failure:
        download(f"{url}/a?signature=secret", SHA256, tmp_path / "file", limit=len(BODY))
    assert failure.value.reason.word == reason
    assert "secret" not in str(failure.value)


def test_a_password_in_an_address_is_refused_and_not_shown(tmp_path):
    with serve(lambda _: Reply(200, BODY)) as url, pytest.raises(Failure, match=f"{url}/a has a password") as failure:
        download(f"{url.replace('://', '://me:se@cret@')}/a", SHA256, tmp_path / "file")
    assert "cret" not in str(failure.value)


def test_ten_redirects_are_followed_and_no_more(tmp_path):
    def respond(request):
        left = int(request.path[1:])
        return Reply(302, b"", {"Location": f"/{left - 1}"}) if left else Reply(200, BODY)

    with serve(respond) as url:
        download(f"{url}/10", SHA256, tmp_path / "file")
        with pytest.raises(Failure, match="redirects more than 10 times"):
            download(f"{url}/11", SHA256, tmp_path / "other")
    assert (tmp_path / "file").read_bytes() == BODY
