"""Guards of the product, each with the way to break it and the story in which the checker must notice."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.chaos import retention_stories, stories, week_stories
from tests.chaos.breaks import argument, body, call, condition, drop, first_operand_only, postpone, skip_call, value
from tests.chaos.checker.findings import Promise
from tests.chaos.crashes import Tripwire

# A race is not lost every time.
_MOST_TELLINGS = 20


@dataclass(frozen=True)
class Guard:
    name: str
    promise: Promise
    story: Callable
    breaks: list[tuple[str, Callable]]
    """Pairs of a marker in the product and what to do to the code below it."""
    killed_after: str | None = None
    """The operator is killed after its first write to this path."""


def tempt(stage, guard):
    if guard.killed_after:
        stage.on_write = Tripwire(stage, 1, guard.killed_after)
    for _ in range(_MOST_TELLINGS):
        stage.tell(guard.story)
        stage.settle()


_WITH_PID = "{} + '-' + str(__import__('os').getpid())"
_LATEST_ETAG = "(found := {receiver}.head({first})) and found.etag"
_RECORD_ONLY = call("{3}.update({4})")

GUARDS = (
    Guard(
        "a copy is pinned to its source",
        Promise.TESTED_BYTES,
        stories.swapped_after_the_test,
        [("source-is-checked", drop), ("copy-is-pinned", argument(1, _LATEST_ETAG))],
    ),
    Guard(
        "a pass is bound to the spec of its test",
        Promise.GATE,
        stories.pass_for_an_older_spec,
        [("pass-names-its-spec", value("'any'"))],
    ),
    Guard(
        "a run of nothing is no pass",
        Promise.GATE,
        stories.all_skipped,
        [("some-case-passed", condition(True))],
    ),
    Guard(
        "a pass on the CPU is no GPU test",
        Promise.GATE,
        stories.pointed_at_the_cpu,
        [("test-uses-the-gpu", first_operand_only)],
    ),
    Guard(
        "a Promotion meets the policy",
        Promise.GATE,
        stories.failure_promoted_by_hand,
        [("promotion-meets-policy", argument(2, "{}.but(mode='PublishFirst')"))],
    ),
    Guard(
        "a Promotion matches its build",
        Promise.GATE,
        stories.forged_promotion,
        [("promotion-matches-build", condition(False))],
    ),
    Guard(
        "a needed build passes its own tests",
        Promise.GATE,
        stories.needed_build_fails_late,
        [("needs-passed", value("()"))],
    ),
    Guard(
        "a taken name is a conflict",
        Promise.NAMES,
        stories.taken_name,
        [("listed-name-conflicts", drop), ("reserved-name-conflicts", drop)],
    ),
    Guard(
        "only an explicit false restores",
        Promise.NAMES,
        stories.yanked_and_deleted,
        [("unset-yank-stays-unset", value("bool({})"))],
    ),
    Guard(
        "dependencies are listed first",
        Promise.INSTALLABLE,
        stories.dependent_wheels,
        [("dependencies-first", body("sorted({0})"))],
    ),
    Guard(
        "files are copied before they are listed",
        Promise.INSTALLABLE,
        stories.dependent_wheels,
        [("copy-before-listing", postpone)],
    ),
    Guard(
        "a record changes by conditional write",
        Promise.INSTALLABLE,
        stories.shared_project,
        [("conditional-write", argument(-1, _LATEST_ETAG))],
    ),
    Guard(
        "the name of a Job follows from its attempt",
        Promise.CRASH,
        stories.dependent_wheels,
        [("job-name", value(_WITH_PID))],
        killed_after="/jobs$",
    ),
    Guard(
        "the name of a Promotion follows from its run",
        Promise.CRASH,
        stories.dependent_wheels,
        [("promotion-name", argument(2, _WITH_PID))],
        killed_after="/promotions$",
    ),
    Guard(
        "scripts read labelled Secrets only",
        Promise.NO_KEYS,
        stories.forbidden_secret,
        [("labelled-secrets-only", drop)],
    ),
    Guard(
        "a pod with an injected identity never starts",
        Promise.NO_KEYS,
        stories.injected_identity,
        [("no-injected-identity", condition(False))],
    ),
    Guard(
        "a wait has a deadline",
        Promise.NO_SILENCE,
        stories.pass_for_an_older_spec,
        [("wait-has-deadline", argument(-1, "None"))],
    ),
    Guard(
        "a failure says what to do",
        Promise.NO_SILENCE,
        stories.failing_build,
        [("failure-has-remedy", condition(True))],
    ),
    Guard(
        "dollar signs are escaped for the kubelet",
        Promise.TEXT,
        stories.dependent_wheels,
        [("dollars-are-escaped", skip_call("replace"))],
    ),
    Guard(
        "pages escape their text",
        Promise.TEXT,
        stories.yanked_and_deleted,
        [("pages-are-escaped", skip_call("escape"))],
    ),
    Guard(
        "retention keeps to its own projects",
        Promise.NAMES,
        retention_stories.killed_after_the_mark,
        [
            ("neighbours-have-a-say", value("[]")),
            ("own-projects-only", argument(1, "('*',)")),
            ("own-projects-only", argument(2, "frozenset()")),
        ],
    ),
    Guard(
        "a held set is kept",
        Promise.NAMES,
        retention_stories.held_and_yanked,
        [("held-set-is-kept", value("False"))],
    ),
    Guard(
        "a yanked version does not count",
        Promise.NAMES,
        retention_stories.held_and_yanked,
        [("yanked-does-not-count", condition(True))],
    ),
    Guard(
        "an expired name stays taken",
        Promise.NAMES,
        retention_stories.expired_name,
        [("tombstone-rests", first_operand_only), ("released-name-stays-taken", first_operand_only)],
    ),
    Guard(
        "a release looks in the archive of tombstones",
        Promise.NAMES,
        retention_stories.archived_name,
        [("archive-is-consulted", value("{{}}"))],
    ),
    Guard(
        "a tombstone is archived before it is dropped",
        Promise.NAMES,
        retention_stories.archived_name,
        [("archive-before-dropping", drop)],
    ),
    Guard(
        "a release touches the sets that it requires",
        Promise.INSTALLABLE,
        retention_stories.required_during_a_sweep,
        [("required-set-is-touched", first_operand_only)],
    ),
    Guard(
        "dependents are unlisted first",
        Promise.INSTALLABLE,
        retention_stories.expired_name,
        [("dependents-first", value("{}[::-1]"))],
    ),
    Guard(
        "files are unlisted before they are deleted",
        Promise.INSTALLABLE,
        retention_stories.expired_name,
        [("unlisting-renders", _RECORD_ONLY), ("deleting-renders-first", _RECORD_ONLY)],
    ),
    Guard(
        "a marked set is finished off",
        Promise.CRASH,
        retention_stories.killed_after_the_mark,
        [("marked-set-is-finished", value("set()"))],
    ),
    Guard(
        "a sweep notes that it marks sets",
        Promise.CRASH,
        retention_stories.killed_and_switched_off,
        [("marking-is-noted", drop)],
    ),
    Guard(
        "a Promotion goes after its files",
        Promise.CRASH,
        retention_stories.expired_name,
        [("sweep-deletes-files", drop), ("files-go-before-promotion", drop)],
    ),
    Guard(
        "a waiver expires",
        Promise.GATE,
        week_stories.expired_waiver,
        [("waivers-expire", value("waivers"))],
    ),
    Guard(
        "a waiver shows in the outcome",
        Promise.GREEN,
        week_stories.waived_failure,
        [("caveats-are-told", value("()"))],
    ),
    Guard(
        "a release waits for approval",
        Promise.GATE,
        week_stories.approval,
        [("approval-is-awaited", condition(False))],
    ),
    Guard(
        "one pass clears the wheels",
        Promise.BLAME,
        week_stories.flake,
        [("a-pass-clears-the-wheels", condition(False))],
    ),
    Guard(
        "a move meets the policy of its destination",
        Promise.GATE,
        week_stories.moved_without_its_waiver,
        [("move-meets-policy", argument(2, "{}.but(mode='PublishFirst')"))],
    ),
    Guard(
        "a fork waits for approval",
        Promise.NO_KEYS,
        week_stories.pull_request_from_a_fork,
        [("fork-needs-approval", condition(True))],
    ),
    Guard(
        "a pull request is never published",
        Promise.GATE,
        week_stories.pull_request_from_a_fork,
        [("pull-request-is-marked", condition(True))],
    ),
    Guard(
        "a commit gets one run",
        Promise.CRASH,
        week_stories.pushed_commit,
        [("one-run-a-commit", value("list(triggers)"))],
    ),
    Guard(
        "a pod waits its turn",
        Promise.TURNS,
        week_stories.large_test_among_small_ones,
        [("waits-its-turn", condition(False))],
    ),
)
