"""Choosing wheels from an index and from listings, on loopback."""

import hashlib
from functools import partial
from urllib.parse import parse_qs, quote, unquote, urlsplit

import pytest

from tests.support.web import Reply, serve
from tests.support.wheels import make_wheel
from wheel_operator.agent.resolver import resolve
from wheel_operator.agent.upstream import UpstreamWheels
from wheel_operator.clients.simple_index import in_listing
from wheel_operator.core.outcome import Failure
from wheel_operator.core.python import Python
from wheel_operator.core.wheels.target import Target


class Upstream:
    def __init__(self, folder):
        self.folder, self.links = folder, {}

    def add(self, name, version, attributes="", sha256=None, **options):
        wheel = make_wheel(self.folder / "wheels", name, version, **options)
        digest = sha256 or hashlib.sha256(wheel.read_bytes()).hexdigest()
        link = f'<a href="../../{quote(wheel.name)}#sha256={digest}" {attributes}>{wheel.name}</a>'
        self.links[f"/simple/{name}/"] = self.links.get(f"/simple/{name}/", "") + link

    def respond(self, request):
        if request.path.endswith(".whl"):
            return Reply(200, (self.folder / "wheels" / unquote(request.path[1:])).read_bytes())
        return Reply(200, self.links[request.path].encode()) if request.path in self.links else Reply(404)

    def choose(self, *requirements, minor=11, threads=False, dependencies=True):
        with serve(self.respond) as url:
            wheels = UpstreamWheels(self.folder)
            offers, target = partial(wheels.on_index, f"{url}/simple/"), Target(Python(minor, threads), "x86_64")
            chosen = resolve(requirements, target, offers, wheels.metadata, with_dependencies=dependencies)
        return sorted(offer.filename.removesuffix(".whl").removesuffix("-py3-none-any") for offer in chosen.values())


@pytest.fixture
def upstream(tmp_path):
    return Upstream(tmp_path)


def test_unpinned_wheels_are_chosen_to_agree(upstream):
    for version, python in (("0.10.2", "cp311"), ("0.12.0", "cp312")):
        upstream.add(
            "plugin", version, tag=f"{python}-{python}-manylinux_2_27_x86_64", requires=[f"pjrt=={version}", "absent"]
        )
        upstream.add("pjrt", version)
    assert upstream.choose("PJRT", "plugin", dependencies=False) == [
        "pjrt-0.10.2",
        "plugin-0.10.2-cp311-cp311-manylinux_2_27_x86_64",
    ]


def test_markers_and_extras_are_read_for_the_target(upstream):
    upstream.add("top", "1", requires=['old; python_version < "3.13"', 'more; extra == "all"', 'win; os_name == "nt"'])
    upstream.add("old", "1")
    upstream.add("more", "1")
    assert upstream.choose("top", minor=12) == ["old-1", "top-1"]
    assert upstream.choose("top[all]", minor=13) == ["more-1", "top-1"]


def test_the_best_tag_wins(upstream):
    platforms = (
        "manylinux_2_34_x86_64",
        "manylinux_2_28_x86_64",
        "manylinux2014_x86_64",
        "manylinux_2_28_aarch64",
        "win_amd64",
    )
    for tag in (*(f"cp313-cp313-{platform}" for platform in platforms), "py3-none-any", "cp313-cp313t-linux_x86_64"):
        upstream.add("lib", "1", tag=tag)
    assert upstream.choose("lib", minor=13) == ["lib-1-cp313-cp313-manylinux_2_28_x86_64"]
    assert upstream.choose("lib", minor=13, threads=True) == ["lib-1-cp313-cp313t-linux_x86_64"]
    assert upstream.choose("lib", minor=12) == ["lib-1"]


def test_yanks_prereleases_and_requires_python_are_honoured(upstream):
    upstream.add("lib", "1+rocm7")
    upstream.add("lib", "2", 'data-yanked=""')
    upstream.add("lib", "3", 'data-requires-python="&gt;=3.12"')
    upstream.add("lib", "4rc1")
    assert [upstream.choose(text) for text in ("lib", "lib==2", "lib>3")] == [["lib-1+rocm7"], ["lib-2"], ["lib-4rc1"]]


@pytest.mark.parametrize(
    ("requirement", "reason", "says"),
    [
        ("absent", "NoMatchingWheel", "No wheel for Python 3.11 on x86_64 meets absent"),
        ("needy", "NoMatchingWheel", "absent>=2 (for needy-1-py3-none-any.whl)"),
        ("tampered", "ChecksumMismatch", "tampered-1-py3-none-any.whl has the SHA-256"),
        ("lib=1", "InvalidSpec", "'lib=1' is malformed"),
    ],
)
def test_a_refusal_names_its_cause(upstream, requirement, reason, says):
    upstream.add("needy", "1", requires=["absent>=2"])
    upstream.add("tampered", "1", sha256="0" * 64)
    with pytest.raises(Failure) as failure:
        upstream.choose(requirement)
    assert (failure.value.reason.word, says in str(failure.value)) == (reason, True), failure.value


def test_a_buckets_xml_listing_is_read_to_its_end():
    keys = ["latest/a-1+rocm7-py3-none-any.whl", "latest/b-1-py3-none-any.whl"]

    def respond(request):
        (marker,) = parse_qs(urlsplit(request.path).query).get("marker", [""])
        key = next(key for key in keys if key > marker)
        page = f"<IsTruncated>{str(key != keys[-1]).lower()}</IsTruncated><Contents><Key>{key}</Key></Contents>"
        return Reply(200, f'<?xml version="1.0"?><ListBucketResult xmlns="urn:s3">{page}</ListBucketResult>'.encode())

    with serve(respond) as url:
        assert [offer.url for offer in in_listing(f"{url}/bucket?prefix=latest/")] == [
            f"{url}/bucket/{quote(key)}" for key in keys
        ]
