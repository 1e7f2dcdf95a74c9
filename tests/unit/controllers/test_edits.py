"""Edits and retries of a build at awkward moments."""

from tests.support import resources
from tests.support.resources import NOW
from wheel_operator.controllers.decision import Delete
from wheel_operator.controllers.wheelbuild.decide import decide
from wheel_operator.controllers.wheelbuild.steps import Errand, Observed
from wheel_operator.jobs.core import Job
from wheel_operator.jobs.survey import Workload
from wheel_operator.policy import candidate

BASE = resources.built()
BASE = BASE.but(metadata=BASE.metadata.but(name="base"), status=BASE.status.but(observed_generation=1))
NEEDS = [{"build": "base"}]


def step(build, jobs=(), tests=()):
    workload = Workload({job.metadata.name: job for job in jobs}, {job.metadata.name: [] for job in jobs})
    found = candidate.Tests({test.metadata.name: test for test in tests})
    return decide(Observed(build, resources.index(), workload, found, needs={"base": BASE}), resources.settings(), NOW)


def test_an_edit_ends_the_old_run_before_pinning_can_fail():
    old, job = resources.built(), Job.model_validate(resources.job())
    edited = resources.build(needs=NEEDS).but(status=old.status)
    decision = step(edited, [job])
    assert decision is not Errand.PIN
    assert (decision.status.run_number, list(decision.after)) == (2, [Delete.of(job)])
    assert decision.status.interrupted_phase(overdue=True) == "Failed"
    assert step(edited.but(status=decision.status)) is Errand.PIN
