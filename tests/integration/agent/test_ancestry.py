"""Which refs reach a commit, asked of a real Git server that serves a pull request's commits as a forge does."""

import pytest

from tests.integration.agent.test_git_refs import new_repository  # noqa: F401
from wheel_operator.agent.fetch import _with_refs
from wheel_operator.agent.git.ancestry import refs_reaching
from wheel_operator.agent.git.checkout import check_out
from wheel_operator.api.source import GitSource
from wheel_operator.api.status import MAX_REFS, ResolvedSource
from wheel_operator.core.outcome import Failure
from wheel_operator.jobs.protocol import REPORT_LIMIT, FetchPlan, Report

MAIN = "refs/heads/main"


@pytest.fixture(scope="module", params=[True, False], ids=["filters", "sends-everything"])
def forge(request, new_repository):  # noqa: F811
    """History: first, tagged, tip on main. `proposed` follows `tagged`, and only a pull request has it."""
    forge = new_repository()
    forge.first, forge.tagged = forge.commit(), forge.commit(annotated=["v1.0"], branches=["release/1.x"])
    forge.proposed = forge.commit()
    forge.git("update-ref", "refs/pull/1/head", forge.proposed)
    forge.git("update-ref", MAIN, forge.tagged)
    forge.tip = forge.commit()
    forge.git("config", "uploadpack.allowFilter", str(request.param))
    forge.git("config", "uploadpack.allowAnySHA1InWant", "true")
    return forge


def reaching(forge, tmp_path, *wanted, **fields):
    source = GitSource(url=forge.url, **fields)
    return refs_reaching(source, check_out(source, tmp_path / "checkout", None), wanted, None)


def test_a_named_ref_is_recorded_with_the_others_at_its_commit(forge, tmp_path):
    assert reaching(forge, tmp_path / "a") == (MAIN,)
    assert reaching(forge, tmp_path / "b", ref="v1.0") == ("refs/tags/v1.0", "refs/heads/release/1.x")


def test_a_bare_commit_is_looked_for_in_the_history_of_the_wanted_refs(forge, tmp_path):
    assert reaching(forge, tmp_path / "a", "main", "v*", ref=forge.first) == (MAIN, "refs/tags/v1.0")
    assert reaching(forge, tmp_path / "b", "release/*", ref=forge.first[:9]) == ("refs/heads/release/1.x",)
    assert reaching(forge, tmp_path / "c", ref=forge.first) == ()


def test_a_tag_meets_the_branch_that_it_is_on(forge, tmp_path):
    assert reaching(forge, tmp_path, "main", ref="v1.0")[0] == MAIN


def test_a_pinned_branch_that_has_moved_on_is_found_whatever_the_policy(forge, tmp_path):
    assert reaching(forge, tmp_path, ref=forge.first, resolved_from="main") == (MAIN,)


def test_a_pull_requests_commit_is_on_no_branch_whatever_the_spec_calls_it(forge, tmp_path):
    assert reaching(forge, tmp_path / "a", "*", ref="refs/pull/1/head") == ("refs/pull/1/head",)
    assert reaching(forge, tmp_path / "b", "*", ref=forge.proposed) == ()
    assert reaching(forge, tmp_path / "c", "main", ref=forge.proposed, resolved_from="main") == ()
    assert reaching(forge, tmp_path / "d", "v*", ref=forge.proposed, resolved_from="v1.0") == ()
    assert reaching(forge, tmp_path / "e", "refs/pull/*", ref=forge.proposed) == ("refs/pull/1/head",)


def test_the_wanted_ref_is_among_those_that_are_kept(new_repository, tmp_path):  # noqa: F811
    busy = new_repository()
    busy.commit(lightweight=[f"build-{number}" for number in range(2 * MAX_REFS)] + ["zeta"])
    found = reaching(busy, tmp_path, "zeta")
    assert (found[:2], len(found)) == (("refs/tags/zeta", MAIN), MAX_REFS)


def test_a_report_that_is_too_long_keeps_each_sources_first_refs():
    refs = tuple(f"refs/heads/{number}{'x' * 100}" for number in range(MAX_REFS))
    body = Report(sources=[ResolvedSource(path=str(each), commit="c" * 40, refs=refs) for each in range(8)]).encode()
    assert len(body) <= REPORT_LIMIT
    assert {each.refs[0] for each in Report.model_validate_json(body).sources} == {refs[0]}


def test_a_server_that_fails_the_search_fails_only_a_build_whose_policy_asks(forge):
    fetched = ResolvedSource(path=".", commit=forge.tip)
    plan = FetchPlan(
        bucket={"name": "wheels", "region": "r"},
        run_folder="r",
        python="3.12",
        sources=[{"git": {"url": f"{forge.url}-gone"}}],
        shards=[0],
        gpus=0,
        timeout_seconds=1,
    )
    assert _with_refs(plan, 0, fetched) == fetched
    with pytest.raises(Failure, match="ls-remote"):
        _with_refs(plan.but(wanted_refs={0: ("main",)}), 0, fetched)
