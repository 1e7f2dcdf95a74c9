"""Say what a control run's trials show. A verdict explains a failure, and nothing in the gate reads it."""

import re
from collections import Counter
from collections.abc import Sequence

from wheel_operator.api.control import MAX_TRIALS, Control, ControlPod, Side, Trial, Verdict
from wheel_operator.api.history import Change, Changed
from wheel_operator.core.text import clip, count

_LETTERS = {Side.NEW: "N", Side.BASELINE: "B", Side.BASELINE_AS_TESTED: "T"}
_FAILS_BETWEEN_PASSES = re.compile("BP.*NF.*BP")
_DIGEST_TAIL = re.compile("(?<=@sha256:[0-9a-f]{12})[0-9a-f]+")
_SURROUNDINGS = {Changed.IMAGE: "the image", Changed.DRIVER: "the driver", Changed.NODE: "the node"}


def on_one_node(trials: Sequence[Trial], case: int) -> Verdict:
    """Judge one case by the trials of one pod. Environment stands for all that is not in a set or its packages."""
    new, baseline, as_tested = (_results(trials, side, case) for side in Side)
    # guard: a-pass-clears-the-wheels
    if "P" in new:
        return Verdict.FLAKY
    if new.count("F") < 3:
        return Verdict.INCONCLUSIVE
    if "P" in baseline:
        story = " ".join(_LETTERS[trial.side] + trial.results[case] for trial in trials)
        return Verdict.REGRESSION if _FAILS_BETWEEN_PASSES.search(story) else Verdict.INCONCLUSIVE
    if baseline.count("F") < 2:
        return Verdict.INCONCLUSIVE
    if as_tested.count("P") >= 2:
        return Verdict.DEPENDENCY
    # Unless the old packages were ruled out, they may be the cause.
    return Verdict.ENVIRONMENT if set(as_tested) <= {"F"} else Verdict.INCONCLUSIVE


def of_case(pods: Sequence[ControlPod], case: int) -> Verdict:
    """Judge one case by the pod on the failed test's node and, if there is one, the pod on another."""
    first, *others = pods
    verdict = on_one_node(first.trials, case)
    if verdict is not Verdict.ENVIRONMENT:
        return verdict
    if first.moved and not _results(first.trials, Side.BASELINE_AS_TESTED, case):
        verdict = Verdict.INCONCLUSIVE
    for other in others:
        elsewhere = on_one_node(other.trials, case)
        # A bad node can hide a fault of the new set, which the other node then shows.
        if elsewhere in (Verdict.REGRESSION, Verdict.DEPENDENCY):
            return elsewhere
        if other.node != first.node and "P" in _results(other.trials, Side.BASELINE, case):
            return Verdict.NODE
    return verdict


def needs_another_node(control: Control) -> bool:
    """Say whether the first pod leaves the node in doubt, and has found nothing that would outrank it."""
    verdicts = {on_one_node(control.pods[0].trials, case) for case in range(len(control.cases) or 1)}
    return len(control.pods) == 1 and min(verdicts, key=list(Verdict).index) is Verdict.ENVIRONMENT


def judged(control: Control, changes: Sequence[Change]) -> Control:
    """Return a control run with its verdict. Of its cases' verdicts, the first in the order of `Verdict` counts.

    So one regression outranks any number of flakes, and Flaky means that every case that was rerun is.
    """
    verdicts = [of_case(control.pods, case) for case in range(len(control.cases) or 1)]
    verdict = min(verdicts, key=list(Verdict).index)
    sentences = [_explanation(control, verdict, verdicts, changes)]
    if others := Counter(each for each in verdicts if each is not verdict):
        sentences.append("Of the other cases: " + ", ".join(f"{n} {each}" for each, n in others.items()))
    if control.comparable_cases > len(control.cases):
        sentences.append(f"This is a sample of {len(control.cases)} of {control.comparable_cases} cases")
    if unmatched := control.failed_cases - control.comparable_cases:
        lacking = f"The baseline has no pass of {count(unmatched, 'failed case')} to compare with"
        if verdict is Verdict.FLAKY:
            verdict, sentences = Verdict.INCONCLUSIVE, [lacking, *sentences]
        else:
            sentences.append(lacking)
    cases = [case.but(verdict=each) for case, each in zip(control.cases, verdicts, strict=False)]
    return control.but(verdict=verdict, message=". ".join(sentences) + ".", cases=cases, deadline=None)


def _explanation(control: Control, verdict: Verdict, verdicts: Sequence[Verdict], changes: Sequence[Change]) -> str:
    case, first, last = verdicts.index(verdict), control.pods[0], control.pods[-1]
    pod = first if on_one_node(first.trials, case) is verdict else last
    what = clip(control.cases[case].name, 150) if control.cases else "the script"
    what += f" (and {more} more)" if (more := verdicts.count(verdict) - 1) else ""
    new, baseline, _ = (_results(pod.trials, side, case) for side in Side)
    match verdict:
        case Verdict.REGRESSION:
            return (
                f"The new wheels break {what}: on node {pod.node} it failed {new.count('F')} times with them, "
                f"and in between passed {baseline.count('P')} times with the baseline's"
            )
        case Verdict.DEPENDENCY:
            return (
                f"What moved: {pod.moved or 'the packages'}. With today's packages, {what} fails on the baseline's "
                "wheels too; with those that they were tested with, it passes"
            )
        case Verdict.NODE:
            return (
                f"Node {first.node} is at fault: {what} fails there with the baseline's wheels too, "
                f"which pass on node {last.node}"
            )
        case Verdict.ENVIRONMENT:
            return _in_the_environment(what, case, control.pods, changes)
        case Verdict.FLAKY:
            return f"With the same wheels on the same node, {what} passed when it ran again"
        case Verdict.INCONCLUSIVE:
            return _in_doubt(what, case, first)


def _in_the_environment(what: str, case: int, pods: Sequence[ControlPod], changes: Sequence[Change]) -> str:
    nodes = list(dict.fromkeys(pod.node or "" for pod in pods if "F" in _results(pod.trials, Side.BASELINE, case)))
    changed = [
        f"{_SURROUNDINGS[each.what]} changed " + _DIGEST_TAIL.sub("", f"from {each.before} to {each.after}")
        for each in changes
        if each.what in _SURROUNDINGS and (each.what is not Changed.NODE or len(nodes) == 1)
    ]
    lead = (
        f"Since the baseline, {'; '.join(changed)}" if changed else "Look at the data and services that the test uses"
    )
    where = f"on {' and '.join(nodes)}" + ("" if len(nodes) > 1 else ", and no other node could be tried")
    return f"{lead}. With the baseline's wheels too, {what} now fails {where}"


def _in_doubt(what: str, case: int, pod: ControlPod) -> str:
    new, baseline, as_tested = (_results(pod.trials, side, case) for side in Side)
    ending = pod.pods[0] if pod.pods else None
    if ending and ending.reason != "Passed":
        return f"The control run ended after {count(len(pod.trials), 'trial')}: {ending.message.rstrip('.')}"
    if "P" in as_tested and "P" not in baseline and "F" not in baseline:
        moved = f" ({pod.moved})" if pod.moved else ""
        return (
            f"The baseline's wheels pass {what} as they were tested, and do not run with today's packages. "
            f"So the new wheels cannot be told apart from what moved{moved}"
        )
    if pod.problem:
        return f"Not every trial could be made, since {pod.problem.rstrip('.')}"
    for results, whose in ((new, "new"), (baseline, "baseline's")):
        if not results.strip("-"):
            return f"With the {whose} wheels, the script's reports had no result for {what}"
    return f"No pattern fits {what}: with the new wheels it gave {new}, and with the baseline's {baseline}"


def _results(trials: Sequence[Trial], side: Side, case: int) -> str:
    return "".join(trial.results[case] for trial in trials if trial.side is side)


def read_trials(note: str, cases: int) -> tuple[Trial, ...]:
    """Read the runner's note, such as `NFF BPP`. The script could have written it, so all else is left out."""
    sides = {letter: side for side, letter in _LETTERS.items()}
    words = [word for word in note.split() if re.fullmatch(f"[NBT][-PF]{{{cases or 1}}}", word)]
    return tuple(Trial(side=sides[word[0]], results=word[1:]) for word in words[:MAX_TRIALS])
