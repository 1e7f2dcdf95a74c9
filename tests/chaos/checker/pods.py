"""Checks on what a script is given, at the moment when it starts."""

from tests.chaos.checker.findings import Promise
from tests.chaos.cluster import name_of
from tests.chaos.ledger import OPEN_SECRET

_HARMLESS_VOLUMES = {"name", "emptyDir", "persistentVolumeClaim"}


def check_start(ledger, findings, pod, text, env, installed):
    name, container = name_of(pod), pod["spec"]["containers"][0]
    step = ledger.scripts[container["image"]].step
    is_reviewed = not ledger.scripts[container["image"]].awaits_review
    findings.require(Promise.NO_KEYS, is_reviewed, f"Pod {name} runs a fork's commit that nobody has approved")
    keys = list(_credentials(pod["spec"], container))
    findings.require(Promise.NO_KEYS, not keys, f"The script of pod {name} was given {', '.join(keys)}")
    findings.require(Promise.TEXT, text == step["script"], f"Pod {name} ran {text!r}, and not {step['script']!r}")
    for variable in (each for each in step["env"] if "value" in each):
        found = env.get(variable["name"])
        findings.require(Promise.TEXT, found == variable["value"], f"Pod {name} has {variable['name']}={found!r}")
    for wheel in installed:
        findings.require(Promise.TESTED_BYTES, wheel in ledger.built, f"Pod {name} tests {wheel}, which no build made")


def _credentials(spec, container):
    if spec.get("automountServiceAccountToken") is not False:
        yield "the service account's token"
    if spec.get("shareProcessNamespace"):
        yield "the agent's processes"
    mounted = {mount["name"] for mount in container["volumeMounts"]}
    for volume in spec["volumes"]:
        if volume["name"] in mounted and volume.keys() - _HARMLESS_VOLUMES:
            yield f"the volume {volume['name']}"
    for variable in container["env"]:
        secret = variable.get("valueFrom", {}).get("secretKeyRef", {}).get("name")
        if secret not in (None, OPEN_SECRET) or variable["name"].startswith("AWS_"):
            yield f"the variable {variable['name']}"
    if container.get("envFrom"):
        yield "envFrom"
