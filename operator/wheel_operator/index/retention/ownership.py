"""Decide what belongs to an index when several share a bucket, and whose retention applies to it. Pure."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from wheel_operator.api.wheelindex import Retention
from wheel_operator.core.wheels.projects import matches
from wheel_operator.index.retention.plan import IndexRule, KeepFor, KeepLast, Rule


@dataclass(frozen=True)
class Prefixes:
    builds: str
    staging: str
    release: str

    def __post_init__(self) -> None:
        for name in ("builds", "staging", "release"):
            object.__setattr__(self, name, getattr(self, name).strip("/"))


def release_rule(policy: Retention) -> Rule | None:
    return None if policy.release_keep_last is None else KeepLast(policy.release_keep_last)


def staging_rule(policy: Retention) -> Rule | None:
    return None if policy.staging_days is None else KeepFor(timedelta(days=policy.staging_days))


@dataclass(frozen=True)
class Neighbour:
    """Another index in the same bucket."""

    prefixes: Prefixes
    projects: tuple[str, ...]
    # None when it deletes nothing: it has no retention, or only a dry run.
    policy: Retention | None = None
    job_stems: tuple[str, ...] = ()

    def has_index_at(self, prefix: str) -> bool:
        return prefix in (self.prefixes.staging, self.prefixes.release)

    def rule_at(self, prefix: str) -> Rule | None:
        policy = self.policy or Retention()
        return release_rule(policy) if prefix == self.prefixes.release else staging_rule(policy)


@dataclass(frozen=True)
class Ownership:
    """What tells an index's own sets and runs from those of others. By default it is alone in the bucket."""

    projects: tuple[str, ...] = ("*",)
    neighbours: tuple[Neighbour, ...] = ()
    # The runs that the cluster attributes to this index, and to any other. The bucket does not record that.
    own_runs: frozenset[str] = frozenset()
    other_runs: frozenset[str] = frozenset()
    # The names of its mirror and adoption Jobs without their suffix. Projects cannot tell whose those folders are.
    job_stems: tuple[str, ...] = ()

    def rules(self, prefix: str, rule: Rule | None, *, moved_away: bool = False) -> list[IndexRule]:
        """Return the rules that apply in a prefix, this index's first. A set goes only if none of them keeps it.

        If this index has moved away from the prefix, the rules of the indexes that are there now apply to its sets too.
        """
        ours = frozenset() if moved_away else self.own_runs
        # guard: neighbours-have-a-say
        others = [
            IndexRule(each.rule_at(prefix), each.projects, ours)
            for each in self.neighbours
            if each.has_index_at(prefix)
        ]
        # guard: own-projects-only
        return [IndexRule(rule, self.projects, self.other_runs), *others]

    def policies(self, prefix: str, run: str | None, projects: Collection[str], own: Retention) -> list[Retention]:
        """Return the policies that must all agree before a run folder, claim or upload goes. If empty, it must stay.

        When the run is unknown, it may belong to any index in the prefix that admits one of its projects.
        """
        if run in self.own_runs:
            return [own]
        sharing = [each for each in self.neighbours if prefix == each.prefixes.builds or each.has_index_at(prefix)]
        tenants: list[Ownership | Neighbour] = [self, *sharing]
        owners = [each for each in tenants if run and run.rpartition("-")[0] in each.job_stems]
        owners = owners or [each for each in tenants if _admits(each.projects, projects)]
        if run in self.other_runs or self not in owners:
            return []
        theirs = [each.policy for each in sharing if each in owners]
        return [] if None in theirs else [own, *filter(None, theirs)]


def _admits(patterns: Collection[str], projects: Collection[str]) -> bool:
    return not projects or any(matches(patterns, project) for project in projects)
