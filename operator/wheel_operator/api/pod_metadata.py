"""The labels and annotations that an admin may put on the pods of Jobs."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

MAX_ENTRIES = 32

# The chart repeats these two patterns, so that Helm refuses what would keep the operator from starting.
# Keys by which the operator, the Job controller and Kueue know a pod, and by which the chart's Services choose theirs.
RESERVED_KEYS = (
    r"^(([^/]+\.)?(wheel-operator\.dev|batch\.kubernetes\.io)/.*|job-name|controller-uid"
    r"|app\.kubernetes\.io/(name|instance|component|managed-by)|kueue\.x-k8s\.io/(queue-name|managed))$"
)
# Keys that ask for an identity or a secret. Some are served over the pod's network, where no check of a pod sees them.
CREDENTIAL_KEYS = (
    r"^(([^/]+\.)?(iam\.amazonaws\.com|azure\.workload\.identity|iam\.gke\.io|gke-gcsfuse"
    r"|pod-identity\.alibabacloud\.com|vault\.hashicorp\.com|vault\.security\.banzaicloud\.io|openbao\.org"
    r"|spiffe\.io|dapr\.io)/.*|eks\.amazonaws\.com/(skip-containers|role-arn)|aadpodidbinding)$"
)


def _allowed(entries: dict[str, str]) -> dict[str, str]:
    for key in entries:
        if re.match(RESERVED_KEYS, key):
            raise ValueError(f"{key} is for the operator or Kubernetes to set: remove it")
        if re.match(CREDENTIAL_KEYS, key):
            raise ValueError(f"{key} could give scripts a credential: remove it, and use a WheelIndex's jobCredentials")
    return entries


_NAME = r"[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?"
_Key = Annotated[str, StringConstraints(pattern=rf"^([a-z0-9]([-a-z0-9.]{{0,251}}[a-z0-9])?/)?{_NAME}$")]

PodLabels = Annotated[
    dict[_Key, Annotated[str, StringConstraints(pattern=rf"^({_NAME})?$")]],
    Field(max_length=MAX_ENTRIES),
    AfterValidator(_allowed),
]
PodAnnotations = Annotated[
    dict[_Key, Annotated[str, StringConstraints(max_length=4096)]],
    Field(max_length=MAX_ENTRIES),
    AfterValidator(_allowed),
]
