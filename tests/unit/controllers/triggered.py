"""A pipeline with triggers, a forge's state and the pipeline's builds, moved on by the real decision alone."""

import hashlib
from dataclasses import replace
from datetime import timedelta

from tests.support import pods, resources
from tests.support.resources import NOW
from wheel_operator.api.meta import WAITING_ANNOTATION, WHEEL_BUILD
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.controllers.framework.conditions import with_condition, with_outcome
from wheel_operator.controllers.framework.decision import Create, Decision, Delete
from wheel_operator.controllers.framework.forges import ForgeNews
from wheel_operator.controllers.wheelpipeline.decide import Observed, decide
from wheel_operator.controllers.wheelpipeline.forge.decide import ForgeSeen
from wheel_operator.controllers.wheelpipeline.resolving import FindYank
from wheel_operator.core.forge import Poll, PullRequest
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.objects import Pod
from wheel_operator.jobs.observe.agent_job import AgentWorkload
from wheel_operator.jobs.protocol import AGENT, Answers, Report
from wheel_operator.runtime.abridging import abridged

URL = "https://example.com/org/demo.git"
FORGE = {"name": "hub", "repository": "org/demo", "secretRef": {"name": "forge"}}
STEP = {"image": "builder", "script": "make"}
BOTH = {"push": {"branches": ["main"]}, "pullRequests": {"forks": "Approved"}}
_ENDINGS = {"Succeeded": Reason.SUCCEEDED, "Failed": Reason.SCRIPT_FAILED, "Cancelled": Reason.CANCELLED}


def sha(name):
    return hashlib.sha1(str(name).encode()).hexdigest()


def reported(report):
    state = {"name": AGENT, "state": pods.terminated(int(bool(report.reason)), report)}
    return AgentWorkload(pods=[Pod(metadata={"name": "p"}, status={"phase": "Running", "containerStatuses": [state]})])


class Triggered:
    def __init__(self, triggers=BOTH, **spec):
        template = {"build": STEP, "sources": [{"git": {"url": URL, "ref": "main"}}]}
        self.pipeline = WheelPipeline(
            metadata={"name": "ci", "namespace": "ci", "uid": "u", "generation": 1, "creationTimestamp": NOW},
            spec={
                "forge": FORGE,
                "triggers": triggers,
                "matrix": {"pythonVersion": ["3.12"]},
                "builds": [{"name": "all", "template": template}],
                **spec,
            },
        )
        self.heads, self.pulls, self.builds, self.seen = {}, {}, {}, {}
        self.answers, self.yanked, self.rocm_job = Answers(commits=[sha("tip")]), set(), AgentWorkload()
        self.now, self.polled = NOW, Outcome(Reason.UP_TO_DATE, "Polled")

    @property
    def status(self):
        return self.pipeline.status

    @property
    def started(self):
        """Every run that there has been, in order, as it was last seen."""
        return sorted(self.seen.values(), key=lambda run: int(run.name.split("-")[1]))

    def push(self, name, branch="main"):
        self.heads[branch] = sha(name)
        return self

    def open(self, number, name, *, base="main", fork=False, title="A change"):
        self.pulls[number] = PullRequest(number, title, "ann", sha(name), "topic", base, fork)
        return self

    def annotate(self, key, value):
        annotations = {**self.pipeline.metadata.annotations, key: value}
        kept = {name: text for name, text in annotations.items() if text is not None}
        self.pipeline = self.pipeline.but(metadata=self.pipeline.metadata.but(annotations=kept))
        return self

    def request(self, value):
        return self.annotate("wheel-operator.dev/run", value).settle()

    def edit(self, **spec):
        self.pipeline = self.pipeline.but(spec=self.pipeline.spec.but(**spec))
        return self

    def once(self):
        """Make one pass, and return whether it changed anything."""
        if self.polled and self.pipeline.spec.forge:
            polled = with_condition(self.status, "Polled", self.polled.is_success, self.polled, self.now)
            self.pipeline = self.pipeline.but(status=polled)
        pulls = tuple(self.pulls[number] for number in sorted(self.pulls, reverse=True))
        poll = Poll(dict(self.heads), pulls) if self.polled and self.polled.is_success else None
        resolving = [run for run in self.status.all_runs if run.spec_digest == self.pipeline.spec.fingerprint]
        seen = Observed(
            self.pipeline,
            dict(self.builds),
            {run.name: reported(Report(manifest={"key": "k", "sha256": "a" * 64})) for run in resolving},
            resources.index(),
            rocm_job=self.rocm_job,
            forge=ForgeSeen(ForgeNews(poll, self.polled)),
        )
        before = self.status
        while not isinstance(decision := decide(seen, resources.settings(), self.now), Decision):
            if isinstance(decision, FindYank):
                seen = replace(seen, yanks={**seen.yanks, decision.run: decision.run in self.yanked})
            else:
                seen = replace(seen, answers={**seen.answers, decision.run: self.answers})
        self.seen |= {run.name: run for run in decision.status.all_runs}
        self.pipeline = self.pipeline.but(status=abridged(decision.status))
        writes = [each for each in (*decision.before, *decision.after) if each.key.kind is WHEEL_BUILD]
        for write in writes:
            self._apply(write)
        return bool(writes) or self.status != before

    def settle(self):
        assert any(not self.once() for _ in range(30)), "the pipeline never comes to rest"
        return self

    def _apply(self, write):
        name = write.key.name
        if isinstance(write, Create):
            self.builds.setdefault(name, WheelBuild.model_validate(write.body))
        elif isinstance(write, Delete):
            del self.builds[name]
        elif write.operations[-1]["path"] == "/spec/cancel":
            self.builds[name] = self.builds[name].but(spec=self.builds[name].spec.but(cancel=True))
            self._end(name, "Cancelled")
        else:
            metadata = self.builds[name].metadata
            kept = {key: value for key, value in metadata.annotations.items() if key != WAITING_ANNOTATION}
            self.builds[name] = self.builds[name].but(metadata=metadata.but(annotations=kept))

    def _end(self, name, phase):
        build = self.builds[name]
        status = with_outcome(build.status.but(phase=phase), Outcome(_ENDINGS[phase], "It ended"), 0, self.now)
        self.builds[name] = build.but(status=status)

    def at_work(self):
        """Return the builds that have had their turn and have not ended."""
        started = (each for each in self.builds.values() if WAITING_ANNOTATION not in each.metadata.annotations)
        return [each for each in started if not each.status.holds("Finished")]

    def finish(self, phase="Succeeded", only=lambda build: True):
        for build in filter(only, self.at_work()):
            self._end(build.metadata.name, phase)
        self.now += timedelta(seconds=1)
        return self.settle()

    def finish_all(self):
        while self.at_work():
            self.finish()
        return self

    def commits(self):
        return [run.trigger.commit for run in self.started]
