"""Keep count of a Job's suspensions. Each one restarts every deadline, so there must be a last one."""

from datetime import datetime

from wheel_operator.api.status import Attempt
from wheel_operator.api.step import Step
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.kueue import KueueWorkload
from wheel_operator.jobs.objects import Job

MAX_SUSPENSIONS = 5


def with_admission_counted(attempt: Attempt, job: Job | None) -> Attempt:
    """Count the Job's present run, if it follows a suspension. Runs are counted since they last long enough to see."""
    if job is None or job.spec.suspend or job.metadata.generation <= 1:
        return attempt
    # The Job controller sets a new start time whenever it resumes a Job.
    if job.status.start_time in (None, attempt.admitted_at):
        return attempt
    return attempt.but(admissions=attempt.admissions + 1, admitted_at=job.status.start_time)


def too_often(job: Job, attempt: Attempt, workload: KueueWorkload | None) -> Outcome | None:
    """Return the end of an attempt whose Job has been stopped as often as it may be."""
    stops = attempt.admissions if job.spec.suspend else attempt.admissions - 1
    if stops < MAX_SUSPENSIONS:
        return None
    says = f". Kueue says: {workload.explanation}" if workload and workload.explanation else ""
    return Outcome(Reason.SUSPENDED_TOO_OFTEN, f"Job {attempt.job} was started and suspended {stops} times{says}")


def waiting_since(job: Job, attempt: Attempt, step: Step) -> datetime:
    """Return when the Job was created, or last suspended or resumed."""
    suspension = job.status.condition("Suspended")
    latest = suspension or job.status.condition("Suspended", "False")
    since = (latest and latest.last_transition_time) or attempt.started_at
    if job.spec.suspend and job.was_started and not suspension:
        # The Job controller has yet to say when. Take the latest time possible: the time spent running is no wait.
        return since + step.queue_timeout + step.start_timeout + step.timeout
    return since
