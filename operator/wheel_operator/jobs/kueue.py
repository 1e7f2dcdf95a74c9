"""Find the Workload that Kueue makes for a Job, and read from it why the Job waits."""

import hashlib

from wheel_operator.api.meta import Kind, Object
from wheel_operator.api.schema import Model
from wheel_operator.core.text import clip
from wheel_operator.jobs.objects import Conditions, Job

QUEUE_LABEL = "kueue.x-k8s.io/queue-name"

# A Workload's name is cut to this, before its hash, when Kueue's feature ShortWorkloadNames is on.
_SHORT_PREFIX = 57
_INADMISSIBLE = ("Inadmissible", "Misconfigured", "NoMatchingFlavor", "ExceedsMaxQuota")
# Most releases give the reason Pending for all of these, and list what is wrong with each flavor in the message.
_NEVER_FITS = ("unavailable in ClusterQueue", "doesn't match node affinity", "untolerated taint", "maximum capacity")
_FITS_LATER = "insufficient unused quota"


class AdmissionCheck(Model):
    name: str
    state: str = ""
    message: str = ""


class KueueSpec(Model):
    active: bool = True


class KueueStatus(Conditions):
    admission_checks: tuple[AdmissionCheck, ...] = ()


class KueueWorkload(Object):
    KIND = Kind("Workload", "workloads", "kueue.x-k8s.io/v1beta2")

    spec: KueueSpec = KueueSpec()
    status: KueueStatus = KueueStatus()

    @property
    def explanation(self) -> str:
        """Why Kueue last stopped the Job, and why it does not start it. Empty if Kueue has not said."""
        status = self.status
        told = (status.condition("Finished"), status.condition("Evicted"), status.condition("QuotaReserved", "False"))
        reasons = [each.message for each in told if each and each.message]
        if status.condition("QuotaReserved"):
            pending = (check for check in status.admission_checks if check.state != "Ready")
            reasons += [f"the check {check.name} is {check.state}: {check.message}".strip(": ") for check in pending]
        return clip("; ".join(dict.fromkeys(reasons)), 1000)

    @property
    def is_inadmissible(self) -> bool:
        """Whether no amount of waiting for other Jobs would get this one admitted."""
        if self.status.condition("Finished"):
            return True
        verdict = self.status.condition("QuotaReserved", "False")
        if verdict is None or _FITS_LATER in verdict.message:
            return False
        return verdict.reason in _INADMISSIBLE or any(words in verdict.message for words in _NEVER_FITS)


class _OlderWorkload(KueueWorkload):
    KIND = Kind("Workload", "workloads", "kueue.x-k8s.io/v1beta1")


WORKLOAD_VERSIONS = (KueueWorkload, _OlderWorkload)


def queue_of(job: Job) -> str | None:
    """Return a Job's LocalQueue. Kueue itself names one in a namespace that has a queue called `default`."""
    return job.metadata.labels.get(QUEUE_LABEL)


def is_queued(job: Job) -> bool:
    return job.spec.suspend and queue_of(job) is not None


def workload_names(job: Job) -> list[str]:
    """Return the names that Kueue may have given a Job's Workload. A list by label would scan the whole namespace."""
    identity = "\n".join(("Job", "batch", job.metadata.name, job.metadata.uid))
    suffix = hashlib.sha1(identity.encode(), usedforsecurity=False).hexdigest()[:5]
    prefix = f"job-{job.metadata.name}"
    return [f"{each}-{suffix}" for each in dict.fromkeys((prefix, prefix[:_SHORT_PREFIX]))]
