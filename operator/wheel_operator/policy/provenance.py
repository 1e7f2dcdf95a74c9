"""Write the in-toto statement that says how a set was made and why it was released."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from importlib.metadata import version

from wheel_operator.api.fields import format_time
from wheel_operator.api.meta import GROUP, VERSION
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.schema import Json
from wheel_operator.api.wheelbuild import Check, Origin, WheelBuild
from wheel_operator.core.environment import Environment
from wheel_operator.core.relabel.model import Rewrite
from wheel_operator.policy.candidate import Candidate
from wheel_operator.policy.evidence import Evidence

# Over all tests. It keeps a statement far below the size that the operator reads.
MAX_PACKAGES_LISTED = 20_000
_RELEASE = f"https://{GROUP}/release"


def statement(
    candidate: Candidate,
    promotion: Promotion,
    checks: Sequence[Check],
    environments: Mapping[str, Environment],
    now: datetime,
    rewrites: Sequence[Rewrite] = (),
) -> bytes:
    build = candidate.build
    status = build.status
    release = _release(candidate, promotion, checks, environments, now)
    document = {
        "_type": "https://in-toto.io/Statement/v1",
        "subject": [{"name": wheel.filename, "digest": {"sha256": wheel.sha256}} for wheel in build.shipping],
        "predicateType": "https://slsa.dev/provenance/v1",
        "predicate": {
            "buildDefinition": {
                "buildType": f"https://{GROUP}/{VERSION}/WheelBuild",
                "externalParameters": _parameters(build),
                "internalParameters": {"namespace": build.metadata.namespace, "name": build.metadata.name},
                "resolvedDependencies": [*_dependencies(build), *_originals(build, rewrites)],
            },
            "runDetails": {
                "builder": {
                    "id": f"https://{GROUP}/operator",
                    "version": {"wheel-operator": version("wheel-operator")},
                },
                "metadata": {
                    "invocationId": status.run,
                    "startedOn": format_time(status.started_at or now),
                    "finishedOn": format_time(status.attempts[-1].finished_at or now),
                },
            },
            # SLSA lets a predicate be extended by fields that are named with a URI.
            _RELEASE: release,
        },
    }
    return json.dumps(document, indent=1).encode()


def moved(
    original: bytes,
    candidate: Candidate,
    promotion: Promotion,
    source: Promotion,
    checks: Sequence[Check],
    now: datetime,
) -> bytes:
    """Return the statement of a moved set: how it was built, as before, and why this index released it."""
    document = json.loads(original)
    before = document["predicate"][_RELEASE]
    release = _release(candidate, promotion, checks, {}, now) | {"auditWarnings": before["auditWarnings"]}
    earlier = {each["name"]: each for each in before["tests"] if "environment" in each}
    for test in release["tests"]:
        # The pods' own files may be gone by now.
        if (same := earlier.get(test["name"])) and same.get("pods") == test.get("pods"):
            test["environment"] = same["environment"]
    previous = {
        "index": source.spec.index,
        "uri": source.status.provenance_url,
        "digest": {"sha256": hashlib.sha256(original).hexdigest()},
    }
    document["predicate"][_RELEASE] = release | {"movedFrom": [*before.get("movedFrom", ()), previous]}
    return json.dumps(document, indent=1).encode()


def _release(
    candidate: Candidate,
    promotion: Promotion,
    checks: Sequence[Check],
    environments: Mapping[str, Environment],
    now: datetime,
) -> Json:
    spec = promotion.spec
    return {
        "index": spec.index,
        "clearedAt": format_time(now),
        "checks": [check.to_json() for check in checks],
        "tests": [_test(each, environments.get(each.name)) for each in candidate.evidence],
        "targets": [each.to_json() for each in candidate.standings],
        "caveats": list(candidate.caveats),
        "waivers": [waiver.to_json() for waiver in candidate.waivers],
        "approval": {"required": candidate.policy.require_approval, "given": spec.approved, "by": spec.approved_by},
        "auditWarnings": candidate.build.status.warnings,
    }


def _parameters(build: WheelBuild) -> Json:
    """Describe the build's spec. The statement is public, so the values of variables are left out."""
    spec = build.spec
    fields = {"release_type", "amdgpu_family", "gpu_targets", "python_version", "packages", "audit"}
    parameters = spec.model_dump(mode="json", include=fields, exclude_none=True)
    if spec.sdists:
        parameters["sdists"] = list(spec.sdists)
    if rocm := build.status.rocm or spec.rocm:
        parameters["rocmVersion"] = rocm.version
    if step := spec.build:
        parameters["build"] = {"image": step.image, "script": step.script, "env": [each.name for each in step.env]}
    if spec.relabel:
        parameters["relabel"] = spec.relabel.to_json()
    return parameters


def _dependencies(build: WheelBuild) -> Iterator[Json]:
    status = build.status
    for source, resolved in zip(build.spec.sources, status.sources, strict=True):
        if source.git:
            yield {
                "name": resolved.path,
                "uri": f"git+{_public(source.git.url)}@{source.git.ref}",
                "digest": {"gitCommit": resolved.commit},
            }
        elif source.archive:
            yield {"name": resolved.path, "uri": _public(source.archive.url), "digest": {"sha256": resolved.sha256}}
    if status.rocm:
        yield {"name": "rocm", "uri": _public(status.rocm.url), "digest": {"sha256": status.rocm.sha256}}
        for package in status.rocm.packages:
            yield {"name": package.filename, "uri": _public(package.url), "digest": {"sha256": package.sha256}}
    if build.spec.build:
        _, found, sha256 = (status.pods[0].image or "").rpartition("sha256:")
        yield {
            "name": "image",
            "uri": f"docker://{build.spec.build.image}",
            **({"digest": {"sha256": sha256}} if found else {}),
        }
    for wheel in status.wheels:
        if wheel.origin is not Origin.BUILT or wheel.shared_from:
            how = {"origin": wheel.origin, **({"sharedFrom": wheel.shared_from} if wheel.shared_from else {})}
            yield {"name": wheel.filename, "digest": {"sha256": wheel.sha256}, "annotations": how}
    for need in status.needs:
        yield {"name": need.build, "uri": f"urn:wheel-operator:run:{need.run}"}


def _originals(build: WheelBuild, rewrites: Sequence[Rewrite]) -> Iterator[Json]:
    """Lead from a relabelled set to its original's statement, and from each file to the one that it was made from."""
    if original := build.status.original:
        yield {
            "name": "original",
            "uri": original.provenance_url,
            "digest": {"sha256": original.provenance_sha256},
            "annotations": {"index": original.index, "run": original.run},
        }
    for each in rewrites:
        differences = each.model_dump(mode="json", include={"renamed", "changed", "removed"})
        annotations = {"relabelledAs": each.filename, **differences}
        yield {"name": each.original, "digest": {"sha256": each.original_sha256}, "annotations": annotations}


def _test(evidence: Evidence, environment: Environment | None) -> Json:
    described: Json = {"name": evidence.name, "required": evidence.required, "phase": evidence.phase}
    if evidence.excuse:
        described["excuse"] = evidence.excuse.value
    if test := evidence.test:
        fields = {"shard", "attempt", "result", "reason", "image", "hardware", "results", "manifest"}
        described["script"] = test.spec.script
        # A pod's own results never count waived cases, so their 0 would mislead.
        described["pods"] = [
            pod.model_dump(mode="json", include=fields, exclude={"results": {"waived"}}, exclude_none=True)
            for pod in test.status.pods
        ]
        # Without their messages, which may quote a log.
        fields = {"number", "shards", "started_at", "finished_at", "result", "reason"}
        attempts = test.status.attempts
        described["attempts"] = [each.model_dump(mode="json", include=fields, exclude_none=True) for each in attempts]
        if comparison := test.status.comparison:
            fields = {"baseline", "ran", "baseline_ran", "missing", "passed_on_retry"}
            described["comparison"] = comparison.model_dump(mode="json", include=fields, exclude_defaults=True)
    if environment:
        described["environment"] = environment.model_dump(mode="json", exclude_defaults=True)
    return described


def _public(url: str) -> str:
    return url.partition("?")[0]
