"""Guards of the product, each with the edit that breaks it and the story in which the checker must notice."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.chaos import retention_stories, stories
from tests.chaos.checker.findings import Promise
from tests.chaos.crashes import Tripwire

# A race is not lost every time.
_MOST_TELLINGS = 20


@dataclass(frozen=True)
class Guard:
    name: str
    promise: Promise
    story: Callable
    edits: tuple[tuple[str, str, str], ...]
    """A file of the package, a text that it holds once, and what replaces that."""
    killed_after: str | None = None
    """The operator is killed after its first write to this path."""

    def broken_files(self, package):
        files = {}
        for name, sound, broken in self.edits:
            text = files.get(package / name) or (package / name).read_text()
            assert text.count(sound) == 1, f"{name} no longer holds {sound!r} exactly once. Update {self.name}."
            files[package / name] = text.replace(sound, broken)
        return files


def tempt(stage, guard):
    if guard.killed_after:
        stage.on_write = Tripwire(stage, 1, guard.killed_after)
    for _ in range(_MOST_TELLINGS):
        stage.tell(guard.story)
        stage.settle()


_PID = "str(__import__('os').getpid())"
_EXPIRY, _OWNERSHIP, _REMOVAL = (f"index/retention/{name}.py" for name in ("expiry", "ownership", "removal"))

GUARDS = (
    Guard(
        "a copy is pinned to its source",
        Promise.TESTED_BYTES,
        stories.swapped_after_the_test,
        (
            ("index/releasing.py", "check_source(self.store, stored)", "pass"),
            (
                "index/copies.py",
                "store.copy(stored.key, stored.etag,",
                "store.copy(stored.key, store.head(stored.key).etag,",
            ),
        ),
    ),
    Guard(
        "a pass is bound to the spec of its test",
        Promise.GATE,
        stories.pass_for_an_older_spec,
        (("policy/evidence.py", "spec_digest=spec.fingerprint", "spec_digest='any'"),),
    ),
    Guard(
        "a run of nothing is no pass",
        Promise.GATE,
        stories.all_skipped,
        (("controllers/wheeltest.py", "if results.succeeded:", "if True:"),),
    ),
    Guard(
        "a pass on the CPU is no GPU test",
        Promise.GATE,
        stories.pointed_at_the_cpu,
        (("policy/evidence.py", '.strip().lower() == "rocm"', " is not None"),),
    ),
    Guard(
        "a Promotion meets the policy",
        Promise.GATE,
        stories.failure_promoted_by_hand,
        (("controllers/promotion/clearing.py", "if verdict.obstacle:", "if False:"),),
    ),
    Guard(
        "a Promotion matches its build",
        Promise.GATE,
        stories.forged_promotion,
        (("controllers/promotion/decide.py", "if field := mismatch(spec, build):", "if field := None:"),),
    ),
    Guard(
        "a needed build passes its own tests",
        Promise.GATE,
        stories.needed_build_fails_late,
        (("policy/gate.py", "needs = candidate.build.status.needs", "needs = ()"),),
    ),
    Guard(
        "a taken name is a conflict",
        Promise.NAMES,
        stories.taken_name,
        (
            ("index/entries.py", "raise Conflict(stored.wheel.filename, entry.sha256, stored.wheel.sha256)", "return"),
            ("index/releasing.py", "self._revoke(entry, stored)", "pass"),
        ),
    ),
    Guard(
        "only an explicit false restores",
        Promise.NAMES,
        stories.yanked_and_deleted,
        (("controllers/promotion/publishing.py", "yanked=spec.yanked", "yanked=bool(spec.yanked)"),),
    ),
    Guard(
        "dependencies are listed first",
        Promise.INSTALLABLE,
        stories.dependent_wheels,
        (("index/publication.py", "dependencies_first(requires)", "sorted(requires)"),),
    ),
    Guard(
        "files are copied before they are listed",
        Promise.INSTALLABLE,
        stories.dependent_wheels,
        (
            ("index/releasing.py", "self.store.each(self._copy, self.wheels)", "pass"),
            (
                "index/releasing.py",
                "return self.finish()",
                "self.store.each(self._copy, self.wheels); return self.finish()",
            ),
        ),
    ),
    Guard(
        "a record changes by conditional write",
        Promise.INSTALLABLE,
        stories.shared_project,
        (("index/cells.py", "etag=self._etag)", "etag=(found := self._store.head(self._key)) and found.etag)"),),
    ),
    Guard(
        "the name of a Job follows from its attempt",
        Promise.CRASH,
        stories.dependent_wheels,
        (("jobs/task.py", 'f"{task}-{attempt}"', f'f"{{task}}-{{attempt}}-" + {_PID}'),),
        killed_after="/jobs$",
    ),
    Guard(
        "the name of a Promotion follows from its run",
        Promise.CRASH,
        stories.dependent_wheels,
        (("controllers/wheelbuild/children.py", "PROMOTION, spec.run,", f"PROMOTION, spec.run + {_PID},"),),
        killed_after="/promotions$",
    ),
    Guard(
        "scripts read labelled Secrets only",
        Promise.NO_KEYS,
        stories.forbidden_secret,
        (("jobs/isolation.py", "forbidden.add(ref.name)", "pass"),),
    ),
    Guard(
        "a pod with an injected identity never starts",
        Promise.NO_KEYS,
        stories.injected_identity,
        (("jobs/isolation.py", 'if _holds_secrets(volumes.get(mount["name"], {})):', "if False:"),),
    ),
    Guard(
        "a wait has a deadline",
        Promise.NO_SILENCE,
        stories.pass_for_an_older_spec,
        (("controllers/state.py", "deadline=state.deadline", "deadline=None"),),
    ),
    Guard(
        "a failure says what to do",
        Promise.NO_SILENCE,
        stories.failing_build,
        (("jobs/outcome.py", "ended.reason.explain(ended.cause)", "ended.cause"),),
    ),
    Guard(
        "dollar signs are escaped for the kubelet",
        Promise.TEXT,
        stories.dependent_wheels,
        (("jobs/containers.py", '.replace("$", "$$")', ""),),
    ),
    Guard(
        "pages escape their text",
        Promise.TEXT,
        stories.yanked_and_deleted,
        (("index/pages.py", "{escape(value)}", "{value}"),),
    ),
    Guard(
        "retention keeps to its own projects",
        Promise.NAMES,
        retention_stories.killed_after_the_mark,
        ((_OWNERSHIP, "[Keeper(rule, self.projects, self.other_runs), *others]", "[Keeper(rule, ('*',))]"),),
    ),
    Guard(
        "a held set is kept",
        Promise.NAMES,
        retention_stories.held_and_yanked,
        ((_EXPIRY, "(set_id in self._scope.in_use or self._sets[set_id].value.held)", "False"),),
    ),
    Guard(
        "a yanked version does not count",
        Promise.NAMES,
        retention_stories.held_and_yanked,
        (("index/retention/plan.py", "if any(entry.yanked is None for entry in versions[version]):", "if True:"),),
    ),
    Guard(
        "an expired name stays taken",
        Promise.NAMES,
        retention_stories.expired_name,
        ((_REMOVAL, "return rested and (reusable or entry.uploaded is None)", "return entry.deleted"),),
    ),
    Guard(
        "a release touches the sets that it requires",
        Promise.INSTALLABLE,
        retention_stories.required_during_a_sweep,
        (("index/dependencies.py", " and not cell.write(cell.value).expired", ""),),
    ),
    Guard(
        "dependents are unlisted first",
        Promise.INSTALLABLE,
        retention_stories.expired_name,
        ((_REMOVAL, "{name: projects[name] for name in order}", "{name: projects[name] for name in order[::-1]}"),),
    ),
    Guard(
        "files are unlisted before they are deleted",
        Promise.INSTALLABLE,
        retention_stories.expired_name,
        (
            (_REMOVAL, "change_project(self._store, self._location, project, cell, unlist)", "cell.update(unlist)"),
            (_REMOVAL, "change_project(self._store, self._location, project, cell, stamp)", "cell.update(stamp)"),
        ),
    ),
    Guard(
        "a marked set is finished off",
        Promise.CRASH,
        retention_stories.killed_after_the_mark,
        ((_EXPIRY, "{set_id for set_id, cell in self._sets.items() if cell.value.expired}", "set()"),),
    ),
    Guard(
        "a Promotion goes after its files",
        Promise.CRASH,
        retention_stories.expired_name,
        (
            (_EXPIRY, "removal.delete_files()", "pass"),
            (_REMOVAL, "Removal(store, location, projects, clock).delete_files(only=record.files)", "pass"),
        ),
    ),
)
