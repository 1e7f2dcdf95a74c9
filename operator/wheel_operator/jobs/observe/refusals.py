"""Read why the API server refuses a Job's pod, and choose the remedy for that kind of refusal."""

import re

from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import clip
from wheel_operator.jobs.protocol import SCRIPT

REFUSALS = (Reason.POD_REFUSED, Reason.QUOTA_EXCEEDED)

# As in "must specify limits.cpu for: fetch,script; requests.memory for: script".
_UNSPECIFIED = re.compile(r"((?:limits\.|requests\.)?(?:cpu|memory)) for: ([-\w,]+)")
_LIMIT_RANGE = re.compile(r"(usage|limit to request ratio) per (Container|Pod) is")


def refusal(subject: str, message: str, *, has_step: bool) -> Outcome:
    """Turn the message of a FailedCreate Event into an outcome. `has_step` says that a manifest describes the pod."""
    # Each try names another pod, which would rewrite status every time.
    says = message.partition(" is forbidden: ")[2] or message
    # OpenShift lists every constraint that it has, most of them as not usable.
    says = re.sub(r'(, )?provider "?[-\w.]+"?: Forbidden: not usable by user or serviceaccount', "", says)
    cause = f"{subject} is refused: {clip(says.replace('[, ', '['), 1200)}"
    reason = Reason.QUOTA_EXCEEDED if "exceeded quota" in says else Reason.POD_REFUSED
    if remedy := _remedy(says, has_step):
        return Outcome(reason, f"{cause.rstrip('.')}. {remedy}", has_remedy=True)
    return Outcome(reason, cause)


def _remedy(says: str, has_step: bool) -> str | None:
    """Return what to do, unless the reason's own remedy says it."""
    if "must specify" in says and (missing := _UNSPECIFIED.findall(says)):
        return _for_quota(missing, has_step)
    if "exceeded quota" in says and not has_step:
        return "Wait for other pods to end, raise the quota, or lower the chart's agent.resources."
    if _LIMIT_RANGE.search(says):
        fields = "resources and the chart's agent.resources" if has_step else "the chart's agent.resources"
        return f"Fit {fields} to the namespace's LimitRange."
    if "security context constraint" in says:
        return (
            "Set the chart's jobs.openShift to true. For runAsUser, gpu.deviceMounts: HostPath or jobs.seccompProfile, "
            "also let the Job's service account use a constraint that allows it."
        )
    if "violates PodSecurity" in says:
        return _for_pod_security(says)
    return None


def _for_quota(missing: list[tuple[str, str]], has_step: bool) -> str:
    # A quota's plain `cpu` and `memory` mean requests.
    wanted = {(name if "." in name else f"requests.{name}"): containers.split(",") for name, containers in missing}
    fields = [
        # The agent's containers take their CPU limit from the step.
        f"resources.{name}" if has_step and SCRIPT in containers else f"the chart's agent.resources.{name}"
        for name, containers in wanted.items()
    ]
    return f"Set {' and '.join(fields)}, or give the namespace a LimitRange with defaults."


def _for_pod_security(says: str) -> str:
    if "hostPath" in says:
        change = "Set the chart's gpu.deviceMounts to DevicePlugin"
    elif "seccompProfile" in says:
        change = "Set the chart's jobs.seccompProfile.type to RuntimeDefault and jobs.openShift to false"
    else:
        change = "For the script's container, set runAsUser to an id other than 0"
    return f"{change}, or lower the namespace's Pod Security level."
