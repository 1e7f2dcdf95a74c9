from itertools import count

import pytest

from tests.support.web import Reply, serve
from wheel_operator.clients import simple_index
from wheel_operator.clients.http import MAX_PAGE, read_page
from wheel_operator.clients.simple_index import MAX_LISTING_PAGES, MAX_XML_NODES, in_listing
from wheel_operator.core.outcome import Failure
from wheel_operator.core.wheels.links import MAX_LINK_LENGTH, MAX_TAG_LENGTH, IndexLink

URL = "http://127.0.0.1/simple/"


@pytest.fixture
def offers(monkeypatch):
    def read(page):
        monkeypatch.setattr(
            simple_index, "read_page", lambda _: (page if isinstance(page, bytes) else page.encode(), URL)
        )
        return in_listing(URL)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_a_link_says(offers, encoding):
    page = """<base href="/files/"><A HREF="é.whl?a=1&amp;b=2#sha256=AB" data-requires-python="&gt;=3.11" data-yanked
        data-core-metadata="sha256=cd">x</A><a href=b.whl#md5=ef data-core-metadata=false>"""
    assert offers(page.encode(encoding)) == [
        IndexLink("http://127.0.0.1/files/é.whl?a=1&b=2", "ab", ">=3.11", True, True, "cd"),
        IndexLink("http://127.0.0.1/files/b.whl"),
    ]


def test_a_link_that_cannot_be_followed_costs_no_other(offers):
    links = ("http://[", "//\u2100/", "file:///a.whl", "", "a.whl")
    assert offers("".join(f'<a href="{link}">' for link in links)) == [IndexLink(f"{URL}a.whl")]


@pytest.mark.parametrize(
    "page",
    [
        "<![x[",
        '<!DOCTYPE a [<!ATTLIST a b CDATA "long">]><ListBucketResult/>',
        f"&#{'9' * 5000};<a>",
        '<meta name="pypi:repository-version" content="2.0">',
        '<meta name="pypi:repository-version" content="new">',
        '<?xml version="1.0" encoding="klingon"?><ListBucketResult/>',
    ],
    ids=lambda page: page[:8],
)
def test_a_page_that_cannot_be_read_is_refused(offers, page):
    with pytest.raises(Failure, match=f"{URL} is no valid"):
        offers(page)


def test_the_limits_on_links(offers, monkeypatch):
    links = [URL.ljust(length, "a") for length in (MAX_LINK_LENGTH, MAX_LINK_LENGTH + 1)]
    assert offers("".join(f"<a href={link}>" for link in links)) == [IndexLink(links[0])]
    monkeypatch.setattr("wheel_operator.core.wheels.links.MAX_LINKS", 3)
    assert len(offers("<a href=a>" * 3)) == 3
    with pytest.raises(Failure, match="more than 3 links"):
        offers("<a href=a>" * 4)


def test_the_limit_on_a_tag_is_checked_every_64_kib_and_spares_scripts(offers):
    def with_tag_of(length):
        return "<a href=a title=".ljust(length - 1, "x") + ">"

    assert offers(f"{with_tag_of(MAX_TAG_LENGTH)}<script>{'x' * 2 * MAX_TAG_LENGTH}</script>") == [IndexLink(f"{URL}a")]
    with pytest.raises(Failure, match="a tag of more than"):
        offers(with_tag_of(MAX_TAG_LENGTH + 2**16 + 1))


def test_the_limit_on_a_page_of_xml(offers):
    def with_tags(count):
        return f"<ListBucketResult>{'<a/>' * (count - 2)}</ListBucketResult>"

    assert offers(with_tags(MAX_XML_NODES)) == []
    with pytest.raises(Failure, match="tags and attributes"):
        offers(with_tags(MAX_XML_NODES + 1))


def test_the_limit_on_a_buckets_pages(monkeypatch):
    def listing_of(pages):
        numbers = count(1)
        page = b"<ListBucketResult><IsTruncated>%s</IsTruncated><Contents><Key>a</Key></Contents></ListBucketResult>"
        monkeypatch.setattr(simple_index, "read_page", lambda _: (page % (b"true" * (next(numbers) < pages)), URL))
        return in_listing(URL)

    assert len(listing_of(MAX_LISTING_PAGES)) == MAX_LISTING_PAGES
    with pytest.raises(Failure, match=f"more than {MAX_LISTING_PAGES} pages"):
        listing_of(MAX_LISTING_PAGES + 1)


def test_the_limit_on_a_pages_size():
    with serve(lambda _: Reply(200, bytes(MAX_PAGE))) as url:
        assert len(read_page(url)[0]) == MAX_PAGE
    too_large = Reply(200, headers={"Content-Length": str(MAX_PAGE + 1)})
    with serve(lambda _: too_large) as url, pytest.raises(Failure, match="larger than the limit"):
        read_page(url)


def test_an_address_that_cannot_be_parsed_is_refused():
    with pytest.raises(Failure, match="is no valid address"):
        read_page("http://[/a")
    with (
        serve(lambda _: Reply(302, headers={"Location": "http://["})) as url,
        pytest.raises(Failure, match="redirects"),
    ):
        read_page(url)
