"""Other people's index pages and bucket listings."""

from unittest import mock

from tests.fuzz.mutation import encode, mutate_text
from tests.fuzz.target import Target
from wheel_operator.clients import simple_index
from wheel_operator.clients.http import Download
from wheel_operator.core.outcome import Failure
from wheel_operator.core.wheels.links import parse_stored_page

_URL = "http://127.0.0.1/simple/"
_PAGE = f"""<!DOCTYPE html><html><head><meta name="pypi:repository-version" content="1.1"><base href="/files/"></head>
<body><a href="../demo-1.0-py3-none-any.whl#sha256={"ab" * 32}" data-requires-python="&gt;=3.11" data-yanked=""
data-core-metadata="sha256={"cd" * 32}">demo</a><a href="http://127.0.0.1:80/demo-1.0%2Bx.tar.gz">demo</a></body>"""
_BUCKET = """<?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/">
<IsTruncated>false</IsTruncated><Contents><Key>a/demo-1.0+x-py3-none-any.whl</Key></Contents></ListBucketResult>"""
_JSON = """{"meta": {"api-version": "1.1"},
"files": [{"url": "../demo-1.0-py3-none-any.whl", "hashes": {"sha256": "ab"},
"requires-python": ">=3.11", "yanked": "why", "core-metadata": true, "upload-time": "2021-05-06T07:08:09Z"}]}"""
_WORDS = (
    *("<a ", "<!--", "<![", "<![x[", "<!x", "<?", "</", "<script>", "//[", "http://[", "&#" + "9" * 5000 + ";"),
    *("true", "2", "\u2100", "utf-16", "hex", "<meta charset=idna>", '<!DOCTYPE a [<!ENTITY e "x">]>', "file:"),
)


def _page(rng):
    return encode(mutate_text(rng, rng.choice((_PAGE, _PAGE, _BUCKET, _JSON)), _WORDS))


def _read_listing(data, _):
    with mock.patch.object(simple_index, "read_page", return_value=(data, _URL)):
        offers = [*simple_index.in_listing(_URL), *simple_index.on_index(_URL, "demo", dated=True)]
    for offer in offers:
        assert offer.url.lower().startswith(("http:", "https:"))
        offer.filename.encode()
        # It connects only when it is read.
        Download(offer.url).close()


def _read_links(data, _):
    for link in parse_stored_page(data):
        f"{link.filename}{link.text}".encode()


TARGETS = (
    Target("listings", _read_listing, (Failure,), [_PAGE.encode(), _BUCKET.encode()], _page),
    Target("pages", _read_links, (), [_PAGE.encode()], _page),
)
