"""Record where and under which rules a set is released, so that no later edit of its WheelIndex changes that."""

from datetime import datetime
from urllib.parse import unquote, urlsplit

from wheel_operator.api.promotion import Clearance, ClearedPolicy, Destination
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import Channel, Policy, Verified, WheelIndex
from wheel_operator.policy.plan import gating_tests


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


def policy_for(build: WheelBuild, policy: Policy, now: datetime) -> ClearedPolicy:
    """Return the part of a policy that judges a build's tests."""
    tests = {name for test in gating_tests(build) for name in (test.entry, test.name)}
    return ClearedPolicy(
        required_tests=policy.required_tests,
        untested_families=policy.untested_families,
        waivers=tuple(waiver for waiver in policy.waivers if waiver.test in tests and now < waiver.expires),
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
