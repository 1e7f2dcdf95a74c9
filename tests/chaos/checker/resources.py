"""Checks on each version of each object in the cluster."""

import re
from collections import defaultdict
from pathlib import Path

from tests.chaos.checker.findings import Promise
from tests.chaos.cluster import GROUP, build_of, condition, current_status, holds, is_control, name_of, owner_of, uid_of
from tests.chaos.ledger import AWKWARD, Outcome

_MANUAL = (Path(__file__).parents[3] / "docs/reference/reasons.md").read_text()
_REMEDIES = dict(re.findall(r"^\| `(\w+)` \|.*\| (.*) \|$", _MANUAL, re.MULTILINE))
# These wait for a person, for another resource that has a deadline, or for one pass.
_OPEN_ENDED = {"AwaitingApproval", "WaitingForBuild", "WaitingForTests", "WaitingForTurn", "Staging", "Publishing"}
_OPEN_ENDED |= {"SourceNotReleased"}
# The index words the remedy for these itself.
_OWN_REMEDY = {"Conflict", "ArtifactChanged", "BucketRefused", "BucketUnavailable"}
# A move has remedies of its own, since its build may be gone.
_OF_A_MOVE = {"TestsFailed": "Waivers do not travel"}
# An expired file's name stays taken, so the usual remedy for NotInstallable, to ship it with the set, would not work.
_EXPIRED, _EXPIRED_REMEDY = "retention has expired", "build against a version that the index still has"


class ResourceChecker:
    def __init__(self, ledger, findings, index):
        self._ledger, self._require, self._index = ledger, findings.require, index
        self._jobs, self._promotions, self._released = defaultdict(set), defaultdict(set), set()

    def observe(self, found):
        kind = found["kind"]
        who = f"{kind} {name_of(found)}"
        if kind == "Job":
            self._check_job(found)
        if kind == "WheelPipeline":
            runs = found["status"].get("runNumber", 0)
            self._require(Promise.CRASH, runs <= 1, f"{who} was asked for one run, and started {runs}")
        if kind == "Promotion" and build_of(found):
            made = self._promotions[found["spec"]["run"]]
            made.add(uid_of(found))
            is_alone = sum(uid not in self._ledger.deleted for uid in made) <= 1
            self._require(Promise.CRASH, is_alone, f"The run {found['spec']['run']} got a second Promotion")
        if kind in ("WheelBuild", "WheelTest", "Promotion") and (status := current_status(found)):
            self._check_explained(who, found, status)
            {"WheelBuild": self._check_build, "WheelTest": self._check_test, "Promotion": self._check_promotion}[kind](
                who, found, status
            )

    def _check_job(self, job):
        owner, template = owner_of(job), job["spec"]["template"]
        image = template["spec"]["containers"][0]["image"]
        # A test runs once for each run of its build.
        subject = template["metadata"]["annotations"][f"{GROUP}/run-url"] if owner["kind"] == "WheelTest" else None
        names = self._jobs[owner["uid"], image, subject, is_control(job)]
        names.add(name_of(job))
        is_excused = len(names) <= 1 + self._ledger.setbacks[build_of(job)]
        self._require(Promise.CRASH, is_excused, f"{owner['name']} got more Jobs than attempts: {sorted(names)}")

    def _check_explained(self, who, found, status):
        ready = condition(found, "Ready")
        reason, message = ready.get("reason"), ready.get("message", "")
        outlooks = [name for name in ("Ready", "Reconciling", "Stalled") if holds(found, name)]
        is_clear = len(outlooks) == 1 and holds(found, "Finished") != holds(found, "Reconciling")
        self._require(Promise.NO_SILENCE, is_clear, f"The conditions of {who} contradict each other")
        for each in status["conditions"]:
            is_named = each["message"] and each["reason"] in _REMEDIES and each["reason"] != "InternalError"
            self._require(Promise.NO_SILENCE, is_named, f"{who} gives the reason {each['reason']}: {each['message']}")
        if holds(found, "Reconciling") and reason not in _OPEN_ENDED:
            self._require(Promise.NO_SILENCE, "deadline" in status, f"{who} waits with {reason} and no deadline")
        # Whether it is right to say so shows at the gate.
        is_waived = "none blocks" in message
        if holds(found, "Stalled") and reason not in _OWN_REMEDY and not is_waived:
            remedy = _EXPIRED_REMEDY if reason == "NotInstallable" and _EXPIRED in message else _REMEDIES.get(reason)
            remedy = _OF_A_MOVE.get(reason, remedy) if "from" in found["spec"] else remedy
            self._require(Promise.NO_SILENCE, remedy and remedy in message, f"{who} has no remedy: {message}")
        if reason == "Conflict":
            digests = {digest for _, digest in list(self._ledger.built) if digest in message}
            self._require(Promise.NAMES, len(digests) == 2, f"{who} does not name both digests: {message}")
        if (tail := status.get("logTail")) or reason == "ScriptFailed":
            self._require(Promise.TEXT, tail == AWKWARD, f"{who} shows the log {tail!r}")

    def _check_build(self, who, build, status):
        wheels = _wheels(status.get("wheels", ()))
        for wheel in wheels:
            self._require(Promise.TESTED_BYTES, wheel in self._ledger.built, f"{who} has {wheel}, which no pod made")
        if status["phase"] == "Promoted":
            self._check_released(who, wheels)
            self._check_caveats(who, wheels, status)

    def _check_promotion(self, who, promotion, status):
        if status["phase"] in ("Promoted", "Yanked") and "from" not in promotion["spec"]:
            self._check_released(who, wheels := _wheels(promotion["spec"]["wheels"]))
            self._check_caveats(who, wheels, status)

    def _check_caveats(self, who, wheels, status):
        """A set that only a waiver let through says so, in its list of caveats and in its message."""
        runs = (run for runs in list(self._ledger.runs.values()) for run in runs if run.installed & wheels)
        is_waived = any(self._ledger.scripts[run.image].is_waived for run in runs)
        message = next(each["message"] for each in status["conditions"] if each["type"] == "Ready")
        told = ("Waived" in status.get("caveats", ()), "under a waiver" in message)
        self._require(Promise.GREEN, told == (is_waived, is_waived), f"{who} misleads about waivers: {message}")

    def _check_released(self, who, wheels):
        if wheels not in self._released:
            self._released.add(wheels)
            self._index.check_released(who, wheels)

    def _check_test(self, who, test, status):
        runs = [run for run in self._ledger.runs[test["spec"]["image"]] if run.owner == uid_of(test)]
        if status["phase"] == "Passed":
            passed = {run.shard for run in runs if run.passed}
            self._require(Promise.GATE, len(passed) == test["spec"]["shards"], f"{who} claims a pass that it has not")
        if status["phase"] == "Failed":
            is_fair = any(run.is_to_blame for run in runs)
            self._require(Promise.BLAME, is_fair, f"{who} blames the wheels, and no script failed")
        if verdict := status.get("control", {}).get("verdict"):
            is_flake = self._ledger.scripts[test["spec"]["image"]].outcome is Outcome.FLAKES
            is_fair = verdict in ("Inconclusive", "Flaky" if is_flake else "Regression")
            self._require(Promise.BLAME, is_fair, f"{who} has the verdict {verdict}: {status['control']['message']}")


def _wheels(entries):
    return frozenset((each["filename"], each["sha256"]) for each in entries)
