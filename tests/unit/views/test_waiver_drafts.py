"""The waivers that `kubectl wheel waive` makes from failures."""

from datetime import timedelta

import pytest
from click.testing import CliRunner

from tests.support.resources import NOW, SMOKE, built
from tests.unit.policy.evidence import obstacle, wheel_test
from wheel_operator.plugin import grammar
from wheel_operator.plugin.commands.waive import _patch
from wheel_operator.plugin.terminal import Problem
from wheel_operator.views.waiver_drafts import CannotWaive, Request, drafts

BUILD = built(tests=[SMOKE])
MANY = [f"fft::test_rfft[{size}]" for size in range(12)]


def failed(cases, build=BUILD, **options):
    return wheel_test(build, 0, "Failed", cases=cases, **options), build


def drafted(*failures, **options):
    return drafts(failures, Request("rocFFT", "me", NOW + timedelta(days=1), **options))


@pytest.mark.parametrize(
    "build",
    [BUILD, built(amdgpuFamily=None, gpuTargets=["gfx942", "gfx1151"], tests=[SMOKE])],
    ids=["family", "targets"],
)
def test_a_draft_lets_that_failure_through_and_no_other(build):
    test, _ = failure = failed(["fft::a[*]", "fft::b"], build)
    waivers = drafted(failure)
    assert obstacle(build, test, waivers=waivers) is None
    assert obstacle(build, failed(["fft::a[1]"], build)[0], waivers=waivers) == "TestsFailed"
    for elsewhere in (built(tests=[SMOKE], pythonVersion="3.13"), built(tests=[SMOKE], amdgpuFamily="gfx1151")):
        again = failed(["fft::b"], elsewhere)[0]
        assert obstacle(elsewhere, again, waivers=waivers) == "TestsFailed"
        assert obstacle(elsewhere, again, waivers=drafted(failure, all_builds=True)) is None


def test_the_same_failure_in_several_builds_takes_one_waiver():
    other = built(tests=[SMOKE], pythonVersion="3.13t")
    found = drafted(failed(["fft::a"]), failed(["fft::a"], other), failed(["fft::b"], other))
    assert [(each.cases, each.python_versions) for each in found] == [
        (("fft::a",), ("3.12", "3.13t")),
        (("fft::b",), ("3.13t",)),
    ]


@pytest.mark.parametrize(
    ("failure", "patterns", "complaint"),
    [
        (failed(MANY), (), "names only 10. Give patterns for them with --case, such as fft::test_rfft[*]"),
        (failed(MANY[:2]), ("test_rfft[1]",), "matches no failing case. The nearest is fft::test_rfft[1]"),
        (failed(MANY[:2], exit_code=139), (), "use --whole-test"),
        (failed(None), ("*",), "use --whole-test"),
    ],
)
def test_a_waiver_that_would_not_help_is_not_made(failure, patterns, complaint):
    with pytest.raises(CannotWaive) as refusal:
        drafted(failure, patterns=patterns)
    assert complaint in str(refusal.value)
    assert obstacle(BUILD, failure[0], waivers=drafted(failure, whole_test=True)) is None


def test_a_waiver_replaces_one_that_covers_the_same_and_a_full_list_is_refused():
    (new,) = drafted(failed(["fft::a"]))
    expired, other = new.but(expires=NOW, owner="you").to_json(), new.but(python_versions=()).to_json()

    def patched(*waivers):
        index = {"metadata": {"name": "dev", "resourceVersion": "1"}, "spec": {"policy": {"waivers": waivers}}}
        return _patch(index, [new])["spec"]["policy"]["waivers"]

    assert patched(expired, other) == [other, new.to_json()]
    with pytest.raises(Problem, match="holds 128 waivers, and dev has 128"):
        patched(*[other] * 128)


@pytest.mark.parametrize(
    ("flag", "complaint"),
    [
        ("--expires=soon", "write it like 14d"),
        ("--expires=2020-01-01", "is not in the future"),
        ("--expires=0d", "is not in the future"),
        ("--case=", "1 to 300 characters"),
        (f"--reason={'x' * 257}", "1 to 256 characters"),
    ],
)
def test_a_bad_flag_is_refused_before_the_cluster_is_asked(tmp_path, flag, complaint):
    result = CliRunner().invoke(grammar.wheel, ["waive", "demo", "--reason=x", flag, f"--kubeconfig={tmp_path}/absent"])
    assert (result.exit_code, complaint in result.output) == (2, True)
