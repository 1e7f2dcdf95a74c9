"""Series, error signatures, changes, and how many fewer cases is too few."""

import pytest

from tests.support import resources
from tests.support.resources import NOW, SMOKE
from tests.unit.policy.evidence import wheel_test
from wheel_operator.api.history import Comparison
from wheel_operator.api.meta import PIPELINE_LABEL, RUN_LABEL, SERIES_LABEL
from wheel_operator.core.cases import Case, CaseOutcome, signature
from wheel_operator.index.history.encoding import encode_run
from wheel_operator.policy.changes import changes, commit_range_url
from wheel_operator.policy.comparison import compare, shortfall
from wheel_operator.policy.series import RunRecord, series_of

BUILD = resources.built(tests=[SMOKE])
RECORD = RunRecord(run="r", started_at=NOW, test="t", manifest={"key": "k", "sha256": "0"}, python="3.12")


def series(build, test="smoke", namespace="ci", **labels):
    one = wheel_test(BUILD)
    one = one.but(metadata=one.metadata.but(name=f"{build}-{test}", namespace=namespace, labels={}))
    return series_of(one, BUILD.but(metadata=BUILD.metadata.but(name=build, labels=labels)))


def test_a_series_is_a_test_of_a_cell_or_a_build_unless_a_label_names_it():
    def cell(run, suffix):
        return series(f"{run}-{suffix}", **{PIPELINE_LABEL: "nightly", RUN_LABEL: run})

    assert cell("nightly-1-ab", "jax-py312") == cell("nightly-2-cd", "jax-py312") != cell("nightly-2-cd", "jax-py313")
    assert str(cell("nightly-1-ab", "jax-py312")) == "smoke of nightly/jax-py312"
    assert series("ci-1", **{SERIES_LABEL: "main"}) == series("ci-2", **{SERIES_LABEL: "main"}) == series("main")
    assert series("a", "b-c").id != series("a-b", "c").id
    assert series("a") != series("a", namespace="other")


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("assert 0.31 < 1e-05", "assert -12.5 < 1e-06", True),
        ("<Buffer at 0x7f3a2c>", "<Buffer at 0x55d1e0>", True),
        ("No such file: '/tmp/pytest-3/a0/x'", "No such file: '/tmp/pytest-41/b1/x'", True),
        ("got [1. 2. 3.]", "got [4.5, 6]", True),
        ("worker 'gw3' crashed", "worker 'gw12' crashed", True),
        ("no kernel for gfx942", "no kernel for gfx1151", False),
        ("unsupported: float16", "unsupported: float32", False),
        ("ValueError: x", "TypeError: x", False),
    ],
)
def test_a_signature_ignores_what_varies_between_runs(one, other, same):
    assert (signature(one) == signature(other)) is same


@pytest.mark.parametrize(
    ("repository", "url"),
    [
        ("https://github.com/ROCm/jax.git", "https://github.com/ROCm/jax/compare/a...b"),
        ("git@github.com:ROCm/jax.git", "https://github.com/ROCm/jax/compare/a...b"),
        ("ssh://git@gitlab.example.com:2222/a/b/c", "https://gitlab.example.com/a/b/c/-/compare/a...b"),
        ("https://boringssl.googlesource.com/boringssl", "https://boringssl.googlesource.com/boringssl/+log/a..b"),
        ("https://bitbucket.org/o/r.git", "https://bitbucket.org/o/r/branches/compare/b%0Da"),
        ("git://example.com/r", None),
    ],
)
def test_a_commit_range_links_to_its_forge(repository, url):
    assert commit_range_url(repository, "a", "b") == url


def test_each_kind_of_change_is_named_once():
    def run(n, *packages):
        sources = [{"git": {"url": "https://github.com/o/lib", "ref": f"c{n}"}}]
        environment = {"packages": packages, "images": [f"i{n}"], "drivers": [f"d{n}"], "nodes": [f"n{n}", "n0"]}
        rocm = {"version": f"7.{n}", "url": "https://example.com/r", "sha256": "0"}
        return RECORD.but(sources=sources, build_sources=sources, rocm=rocm, environment=environment)

    def package(name, digit=None):
        return {"name": name, "version": "1", "sha256": digit and digit * 64}

    before = run(1, package("gone"), package("rebuilt", "a"), package("same", "c"))
    after = run(2, package("added"), package("rebuilt", "b"), package("same"))
    assert [(each.what, each.name, each.before, each.after) for each in changes(before, after)] == [
        ("Commit", "lib", "c1", "c2"),
        ("Rocm", None, "7.1", "7.2"),
        ("Image", None, "i1", "i2"),
        ("Driver", None, "d1", "d2"),
        ("Node", None, "n0, n1", "n0, n2"),
        ("Package", "rebuilt", "1 (sha256 aaaaaaaaaaaa)", "1 (sha256 bbbbbbbbbbbb)"),
        ("Package", "added", None, "1"),
        ("Package", "gone", "1", None),
    ]
    assert changes(before, after)[0].url == "https://github.com/o/lib/compare/c1...c2"
    assert changes(before, before.but(environment={})) == []


def test_a_new_failure_is_not_crowded_out_by_known_ones():
    known = [Case(CaseOutcome.FAILED, f"a{n:04}", error=f"error_{n}") for n in range(1500)]
    after = encode_run(RECORD, [*known, Case(CaseOutcome.FAILED, "z", error="fresh")])
    found = compare(encode_run(RECORD, known), after)
    assert (found.known_failures, len(found.errors), found.errors[0].error) == (1500, 10, "fresh")


@pytest.mark.parametrize(
    ("ran", "limit", "is_short"),
    [(180, "10%", False), (179, "10 %", True), (175, "25", False), (174, "25", True), (200, "0", False),
     (199, "0%", True), (0, "100%", False), (900, "0%", False), (0, None, False)],
)  # fmt: skip
def test_a_shortfall_is_more_than_the_limit(ran, limit, is_short):
    assert bool(shortfall(Comparison(message="", baseline="r", baseline_ran=200, ran=ran), limit)) is is_short


def test_without_a_baseline_nothing_falls_short():
    assert shortfall(compare(None, encode_run(RECORD, [])), "0") == shortfall(None, "0") == ""
