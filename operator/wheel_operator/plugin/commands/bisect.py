"""`bisect` finds the first released set that fails a test.

Its WheelTests are all the state that it has. Their names follow from the arguments, so the same command resumes.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from wheel_operator.api.meta import GROUP, WHEEL_TEST
from wheel_operator.api.names import unique_label
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.schema import Json, digest
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import TestStep, WheelTest
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import count, one_line
from wheel_operator.plugin import terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.names import either
from wheel_operator.plugin.options import TESTS
from wheel_operator.plugin.terminal import Problem, bold, dim
from wheel_operator.plugin.waiting import until
from wheel_operator.policy import bisection
from wheel_operator.policy.bisection import Line, Verdict, line_of, version_of
from wheel_operator.views.answer import describe_change
from wheel_operator.views.snapshot import ref

BISECT_LABEL = f"{GROUP}/bisect"

# Every set would meet these, so skipping would only waste hours.
_NOT_ABOUT_THE_SET = {
    reason.word
    for reason in (
        Reason.CANCELLED,
        Reason.CONFIG_MISSING,
        Reason.IMAGE_PULL_FAILED,
        Reason.IMAGE_UNUSABLE,
        Reason.INDEX_NOT_FOUND,
        Reason.INDEX_NOT_READY,
        Reason.NAMESPACE_NOT_ALLOWED,
        Reason.SECRET_NOT_ALLOWED,
        Reason.UNSCHEDULABLE,
        Reason.BUCKET_REFUSED,
    )
}


@dataclass(frozen=True)
class Check:
    """What to run on each set: a WheelTest's spec, with any of its script, image and GPUs replaced."""

    test: str | None
    script: Path | None
    image: str | None
    gpus: int | None
    cases: tuple[str, ...]


async def bisect(cluster: Cluster, good: str, bad: str, check: Check, keep: bool) -> bool:
    spec, line = await _template(cluster, check)
    sets = _range(good, bad, [each for each in await cluster.selected(Promotion) if each.status.release_url], line)
    search = digest(spec, sets[0].metadata.uid, sets[-1].metadata.uid)[:10]
    removal = f"kubectl delete wt -l {BISECT_LABEL}={search}{cluster.options.flags(cluster.namespace)}"
    terminal.show([f"{count(len(sets), 'released set')} from {version_of(sets[0])} to {version_of(sets[-1])}"])

    tests: dict[int, WheelTest] = {}
    verdicts: dict[int, Verdict] = {}
    try:
        while (position := bisection.next_position(len(sets), verdicts)) is not None:
            test = tests[position] = await _run(cluster, search, spec, sets[position])
            verdict = verdicts[position] = bisection.verdict_of(test.status, check.cases)
            why = "" if verdict is Verdict.GOOD else dim(one_line(test.status.message))
            terminal.show([f"  {verdict:7}  {_described(sets[position])}  {why}".rstrip()])
    except (Exception, asyncio.CancelledError):
        terminal.note(f"The same command resumes this search. To give it up: {removal}")
        raise
    lines, is_found = _conclusion(sets, verdicts, tests)
    terminal.show(["", *lines])
    if keep:
        terminal.note(f"The tests are kept. To delete them: {removal}")
    else:
        for test in await cluster.items(WheelTest, cluster.namespace, labelSelector=f"{BISECT_LABEL}={search}"):
            await cluster.kube.delete(test.key, test.metadata.uid)
    return is_found


async def _template(cluster: Cluster, check: Check) -> tuple[Json, Line | None]:
    """Return the spec of the search's tests, and the line of sets that the named test belongs to."""
    spec: Json = {}
    line = None
    if check.test:
        test = await cluster.find(check.test, TESTS)
        assert isinstance(test, WheelTest)
        spec = test.spec.model_dump(mode="json", include=set(TestStep.model_fields), exclude_defaults=True)
        spec.pop("control", None)
        build = await cluster.get(WheelBuild, cluster.namespace, test.spec.build) if test.spec.build else None
        line = bisection.line_of_build(build) if build and build.is_built else None
    if check.script:
        try:
            spec["script"] = check.script.read_text(encoding="utf-8-sig")
        except (OSError, UnicodeError) as error:
            raise Problem(f"Cannot read {check.script} as UTF-8 text: {error}") from error
    if check.gpus == 0:
        spec.pop("gpuTarget", None)
    given = {"image": check.image, "gpus": check.gpus}
    return spec | {field: value for field, value in given.items() if value is not None}, line


def _range(good: str, bad: str, released: Sequence[Promotion], line: Line | None) -> list[Promotion]:
    """Find the two ends. Where a version was released for several cells, the other end or the test picks the cell."""
    goods, bads = _candidates("--good", good, released), _candidates("--bad", bad, released)
    if line and len(bads) > 1:
        bads = [each for each in bads if line_of(each).continues(line)] or bads
    good_lines = {line_of(each) for each in goods}
    bads = [each for each in bads if any(map(line_of(each).continues, good_lines))]
    if not bads:
        raise Problem(
            f"{good} and {bad} differ in index, pipeline, GPUs, Python or projects. Name two sets of one cell."
        )
    # A set that has moved is in several indexes, and the first has the most sets between the two.
    fewest_moves = min(len(each.through) for each in bads)
    last = _only("--bad", bad, [each for each in bads if len(each.through) == fewest_moves])
    first = _only("--good", good, [each for each in goods if line_of(each).continues(line_of(last))])
    if bisection.age(first) >= bisection.age(last):
        raise Problem(f"--good must be older than --bad, and {_described(first)} is not.")
    return bisection.between(first, last, released)


def _candidates(flag: str, text: str, released: Sequence[Promotion]) -> list[Promotion]:
    name = text.rpartition("/")[2]
    if name and (found := bisection.named(name, released)):
        return found
    newest = f" The newest is {_described(max(released, key=bisection.age))}." if released else ""
    raise Problem(f"{flag} {text} is no version or Promotion that this namespace has released.{newest}")


def _only(flag: str, text: str, found: Sequence[Promotion]) -> Promotion:
    if len(found) > 1:
        candidates = [_described(each) for each in sorted(found, key=bisection.age, reverse=True)]
        raise Problem(f"{flag} {text} is ambiguous: name {either(candidates)}.")
    return found[0]


async def _run(cluster: Cluster, search: str, spec: Json, promotion: Promotion) -> WheelTest:
    """Test a set, or take up the test that an interrupted search left."""
    name = unique_label(f"bisect-{promotion.metadata.name}", search, promotion.metadata.uid)
    metadata = {"name": name, "namespace": cluster.namespace, "labels": {BISECT_LABEL: search}}
    await cluster.kube.create(WHEEL_TEST, {"metadata": metadata, "spec": spec | {"promotion": promotion.metadata.name}})
    test = await until(cluster, name, lambda test: test.status.holds("Finished"))
    if test.status.reason in _NOT_ABOUT_THE_SET:
        await cluster.kube.delete(test.key, test.metadata.uid)
        raise Problem(f"The test of {_described(promotion)} did not run: {test.status.message}")
    return test


def _conclusion(
    sets: Sequence[Promotion], verdicts: dict[int, Verdict], tests: dict[int, WheelTest]
) -> tuple[list[str], bool]:
    """Return what the search found, and whether that is one set."""
    good, bad = bisection.bounds(len(sets), verdicts)
    if verdicts[good] is Verdict.BAD:
        cause = "The cause is older, or lies outside the wheels: in the script, the image or a dependency."
        return [f"The good set fails too: {_described(sets[good])}. {cause}", *_log(tests[good])], False
    if verdicts[bad] is Verdict.GOOD:
        return [f"The bad set passes: {_described(sets[bad])}. The test is flaky, or does not show the fault."], False
    suspects = sets[good + 1 : bad + 1]
    untested = [each for each in (good, bad) if verdicts[each] is Verdict.SKIPPED]
    if len(suspects) == 1:
        lines = [f"First bad set: {bold(_described(sets[bad]))}"]
    else:
        lines = [f"The first bad set is one of {len(suspects)}, since some could not be tested:"]
        lines += [f"  {_described(each)}" for each in suspects]
    lines.append(f"Last good set: {_described(sets[good])}")
    lines += [f"That rests on your word for {version_of(sets[each])}, which could not be tested." for each in untested]
    rows = [[describe_change(each), each.url or ""] for each in bisection.changes_between(sets[good], sets[bad])]
    changed = ["What changed:", *terminal.table(rows, "  ")] if rows else ["No recorded commit, ROCm or input differs."]
    return [*lines, *changed, *_log(tests[bad])], len(suspects) == 1 and not untested


def _log(test: WheelTest) -> list[str]:
    return [f"Log: {test.status.log_url}"] if test.status.log_url else []


def _described(promotion: Promotion) -> str:
    return f"{version_of(promotion)} ({ref(promotion)})"
