"""Admit a Promotion to the gate, and record where and under which rules its set is released."""

from collections.abc import Collection
from datetime import datetime
from urllib.parse import unquote, urlsplit

from wheel_operator.api.meta import MANAGED_BY_LABEL, MANAGER
from wheel_operator.api.promotion import Clearance, ClearedPolicy, Destination, Promotion
from wheel_operator.api.wheelbuild import Publish, WheelBuild
from wheel_operator.api.wheelindex import Channel, Policy, Verified, WheelIndex
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.policy.admission import admit_namespace, admit_wheels
from wheel_operator.policy.plan import gating_tests, mismatch
from wheel_operator.policy.waivers import excluding_build_scope


def its_build(promotion: Promotion, build: WheelBuild | None) -> WheelBuild | Outcome:
    """Return the build if the Promotion describes its present wheels."""
    spec = promotion.spec
    if build is None or build.metadata.deletion_timestamp:
        return Outcome(Reason.BUILD_NOT_FOUND, f"There is no WheelBuild named {spec.build}")
    if origin := build.spec.pull_request:
        cause = (
            f"WheelBuild {build.metadata.name} checks pull request #{origin.number}, whose wheels are never published"
        )
        return Outcome(Reason.FROM_PULL_REQUEST, cause)
    if not build.is_built:
        return Outcome(Reason.BUILD_MISMATCH, f"WheelBuild {spec.build} has no wheels for its present spec")
    # guard: promotion-matches-build
    if field := mismatch(spec, build):
        return Outcome(Reason.BUILD_MISMATCH, f"spec.{field} is not that of WheelBuild {spec.build}")
    if build.spec.publish is not Publish.RELEASE and _is_the_builds_own(promotion) and not promotion.status.cleared:
        cause = f"WheelBuild {spec.build} asked for this release, and its spec.publish is now {build.spec.publish}"
        return Outcome(Reason.BUILD_MISMATCH, cause)
    return build


def admit(
    promotion: Promotion, found: WheelBuild | None, index: WheelIndex | None
) -> tuple[WheelBuild, WheelIndex] | Outcome:
    """Return the build and the index if the Promotion may come before the gate."""
    if isinstance(build := its_build(promotion, found), Outcome):
        return build
    admitted = admit_namespace(promotion.spec.index, index, build.metadata.namespace)
    if not isinstance(admitted, Outcome):
        admitted = admit_wheels(build, admitted)
    return admitted if isinstance(admitted, Outcome) else (build, admitted)


def _is_the_builds_own(promotion: Promotion) -> bool:
    """Say whether the build created it. One that a person wrote counts whatever the build's spec.publish says."""
    return promotion.metadata.name == promotion.spec.run and promotion.metadata.labels.get(MANAGED_BY_LABEL) == MANAGER


def destination_of(index: WheelIndex) -> Destination:
    """Return the place that an index releases to now."""
    spec = index.spec
    return Destination(
        bucket=spec.bucket,
        region=spec.region,
        endpoint=spec.endpoint,
        prefix=spec.release.prefix,
        url=spec.release.url,
        verified_prefix=spec.verified.prefix if spec.verified else None,
    )


def is_same_place(one: Destination, other: Destination) -> bool:
    return (one.bucket, one.endpoint, one.prefix) == (other.bucket, other.endpoint, other.prefix)


def policy_for(build: WheelBuild, policy: Policy, now: datetime, names: Collection[str] = ()) -> ClearedPolicy:
    """Return the part of a policy that judges a build's tests. A move, whose build is gone, gives their `names`."""
    tests = names or {name for test in gating_tests(build) for name in (test.entry, test.name)}
    return ClearedPolicy(
        required_tests=policy.required_tests,
        untested_families=policy.untested_families,
        max_missing_cases=policy.max_missing_cases,
        waivers=tuple(
            # These scopes are settled now, whatever becomes of the build's pipeline.
            waiver.but(python_versions=(), pipelines=())
            for waiver in policy.waivers
            if waiver.test in tests and now < waiver.expires and not excluding_build_scope(waiver, build)
        ),
    )


def as_cleared(index: WheelIndex, cleared: Clearance) -> WheelIndex:
    """Return the index with the destination and the policy that a set was cleared with, and its present credentials.

    A set that no verified index has listed yet may join one that the index has gained since.
    """
    spec, place = index.spec, cleared.destination or destination_of(index)
    gained = spec.verified if is_same_place(place, destination_of(index)) else None
    return index.but(
        spec=spec.but(
            bucket=place.bucket,
            region=place.region,
            endpoint=place.endpoint,
            release=Channel(prefix=place.prefix, url=place.url),
            verified=Verified(prefix=place.verified_prefix) if place.verified_prefix else gained,
            policy=spec.policy.but(**dict(cleared.policy)) if cleared.policy else spec.policy,
        )
    )


def possible_destinations(index: WheelIndex, release_url: str, folder: str | None) -> list[Destination]:
    """List where a set may be whose Promotion has only a releaseUrl, as those of 0.1.0 do. The bucket decides."""
    present = destination_of(index)
    url = release_url.rstrip("/").removesuffix(f"/{folder}" if folder else "")
    parts = [part for part in unquote(urlsplit(url).path).split("/") if part]
    from_url = ["/".join(parts[start:]) for start in range(len(parts))]
    prefixes = [present.prefix, *from_url] if url == present.url else [*from_url, present.prefix]
    return [present.but(prefix=prefix, url=url) for prefix in dict.fromkeys(prefixes)]
