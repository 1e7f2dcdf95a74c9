"""Which addresses and refs policy.allowedSources lets through."""

import pytest

from wheel_operator.api.source import MAX_SEEN_SOURCES, AllowedSource, SeenSource
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.core.source_patterns import ref_matches, url_matches
from wheel_operator.policy.sources import check, of_needs

ROCM, JAX = "https://github.com/ROCm/*", "https://github.com/ROCm/jax"
ALLOWED = [AllowedSource(url=ROCM, refs=["amd-main", "rocm-jaxlib-v*"])]


@pytest.mark.parametrize("pattern", [ROCM, JAX, f"{JAX}.git/", "git@github.com:ROCm/jax.git", "HTTPS://*.com/rocm/j*"])
@pytest.mark.parametrize(
    "url",
    [
        JAX,
        f"{JAX}.git",
        "https://GitHub.com:443/rocm/JAX/",
        "https://github.com/ROCm/%6Aax",
        "git@github.com:ROCm/jax.git",
        "git@github.com:/ROCm/jax",
        "ssh://git@github.com:22/ROCm/jax",
    ],
)
def test_every_spelling_of_a_repository_is_the_same(pattern, url):
    assert url_matches(pattern, url)


@pytest.mark.parametrize(
    ("pattern", "url"),
    [
        (ROCM, "https://github.com/ROCm-fans/jax"),
        (ROCM, "https://github.com/ROCm/../fork/jax"),
        (ROCM, "https://github.com/ROCm/%2e%2e/fork/jax"),
        (ROCM, "https://github.com/ROCm/%252e%252e/fork/jax"),
        (ROCM, "https://github.com/ROCm/..;/fork/jax"),
        (ROCM, "https://github.com/ROCm/..\\fork/jax"),
        (ROCM, "git@github.com:ROCm/../fork/jax"),
        (ROCM, "https://github.com.example.com/ROCm/jax"),
        (ROCM, "https://github.com:8443/ROCm/jax"),
        (ROCM, "http://github.com/ROCm/jax"),
        (ROCM, "git://github.com/ROCm/jax"),
        (ROCM, "somebody@github.com:ROCm/jax"),
        (JAX, f"{JAX}-fork"),
        (JAX, f"{JAX}/other"),
        ("https://github.com/*/jax", "https://github.com/fork/other?/jax"),
        ("https://github.com/*/jax", "https://github.com/fork/other#/jax"),
        ("https://*.example.com/*", "https://other.test/.example.com/jax"),
        ("https://*.example.com/*", "https://other.test#.example.com/jax"),
        ("https://*.example.com/*", "https://other.test\\.example.com/jax"),
        ("https://example.com/kernels", "https://example.com/\N{KELVIN SIGN}ernels"),
        ("https://example.com/[ab]", "https://example.com/a"),
        ("https://example.com:8443/*", "ssh://example.com:8443/a"),
    ],
)
def test_an_address_that_only_looks_alike_is_another(pattern, url):
    assert not url_matches(pattern, url)


def test_a_plain_scheme_is_allowed_where_it_is_named():
    assert url_matches("http://sources.test:8080/git/*", "http://sources.test:8080/git/group/demo.git")
    assert url_matches("ssh://ci@[::1]:2222/srv/*", "ssh://ci@[::1]:2222/srv/demo")


@pytest.mark.parametrize(
    ("pattern", "ref", "expected"),
    [
        ("main", "refs/heads/main", True),
        ("main", "refs/tags/main", True),
        ("refs/heads/main", "refs/tags/main", False),
        ("main", "refs/heads/Main", False),
        ("main", "refs/heads/user/main", False),
        ("main", "refs/remotes/fork/main", False),
        ("release/*", "refs/heads/release/1/x", True),
        ("*", "refs/pull/1/head", False),
        ("refs/pull/*/head", "refs/pull/1/head", True),
    ],
)
def test_ref_patterns(pattern, ref, expected):
    assert ref_matches([pattern], ref) is expected


def seen(kind="Git", url=JAX, **fields):
    return SeenSource(kind=kind, build="demo", url=url, digest="c" * 40, **fields)


@pytest.mark.parametrize(
    ("source", "objection"),
    [
        (
            seen(refs=["refs/pull/1/head"]),
            "(it is on refs/pull/1/head), which was not found on amd-main, rocm-jaxlib-v*",
        ),
        (seen(), f"fetched {JAX} at {'c' * 40}, which was not found on"),
        (seen(url="https://github.com/fork/jax", refs=["refs/heads/amd-main"]), f"allows only {ROCM}"),
        # A forge serves an archive of any fork's commit under the parent's address.
        (seen("Archive", f"{JAX}/archive/{'c' * 40}.tar.gz"), "which is no Git checkout"),
        (seen("Import", "https://example.com/a-1-py3-none-any.whl"), "imported https://example.com/a-1"),
        (seen("Import", None), "before sources were recorded"),
        (seen("Script", None), "a script and no source"),
        (seen("Unrecorded", None), "before sources were recorded"),
    ],
)
def test_one_source_that_is_not_allowed_blocks_the_set(source, objection):
    good = seen(refs=["refs/heads/other", "refs/tags/rocm-jaxlib-v0.10.2"])
    assert check([good], ALLOWED).is_success
    outcome = check([good, source], ALLOWED)
    assert outcome.reason.word == "SourceNotAllowed"
    assert objection in outcome.cause
    assert check([good, source], []).is_success


def test_the_refs_of_one_entry_do_not_count_for_another_entrys_address():
    allowed = [*ALLOWED, AllowedSource(url="https://github.com/openxla/xla", refs=["main"])]
    assert not check([seen(refs=["refs/heads/main"])], allowed).is_success


def test_an_entry_without_refs_allows_all_at_its_address():
    sources = [seen(), seen("Archive", f"{JAX}/releases/download/v1/jax.tar.gz")]
    assert check(sources, [*ALLOWED, AllowedSource(url=f"{JAX}*")]).is_success


def build(name, *sources):
    return WheelBuild(metadata={"name": name}, spec={"pythonVersion": "3.12"}, status={"madeFrom": sources})


def test_what_is_not_recorded_is_not_allowed():
    anything = [AllowedSource(url="https://*/*")]
    assert not check([], anything).is_success
    assert "WheelBuild old" in check(of_needs(build("top"), [build("old"), build("new", seen())]), anything).cause

    many = [build(str(number), seen(url=f"{JAX}{number}")) for number in range(MAX_SEEN_SOURCES + 1)]
    assert check(of_needs(build("top"), many[1:] * 2), anything).is_success
    overflowing = of_needs(build("top"), many)
    assert len(overflowing) == MAX_SEEN_SOURCES
    assert f"more than {MAX_SEEN_SOURCES} sources" in check(overflowing, anything).cause
