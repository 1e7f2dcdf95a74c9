"""The version that each wheel gets."""

from dataclasses import dataclass

from jax_job import checkout
from jax_job.command import Refusal, variable


@dataclass(frozen=True)
class Version:
    base: str
    post: str
    dev: str
    local: str
    """Without its plus sign."""

    @property
    def suffix(self) -> str:
        return self.post + self.dev + (f"+{self.local}" if self.local else "")

    def __str__(self) -> str:
        return self.base + self.suffix


def version_of(wheel: str) -> Version:
    """Return the version of a wheel of the JAX checkout."""
    base = checkout.declared_version()
    # jax requires jaxlib >= a minimum and <= its own version. Only a local version compares as equal.
    is_pinned = wheel == "jaxlib" and checkout.declared_version("_minimum_jaxlib_version") == base
    version = stamped(base, always_local=is_pinned)
    if wheel == "jaxlib" and (post := version.post):
        raise Refusal(f"jax {base} would refuse jaxlib {base}{post}. Build jaxlib without {post} in VERSION_SUFFIX.")
    return version


def stamped(base: str, *, always_local: bool) -> Version:
    """Add VERSION_SUFFIX to a version, and to that of a dev or nightly build the run's time."""
    release_type = variable(
        "RELEASE_TYPE", "dev|nightly|prerelease|release", "Use dev, nightly, prerelease or release.", "dev"
    )
    form = variable("VERSION_FORM", "(?i)dev|local", "Use dev or local.", "dev").lower()
    post, _, local = variable(
        "VERSION_SUFFIX",
        r"(\.post(0|[1-9][0-9]*))?(\+[0-9a-z]+(\.[0-9a-z]+)*)?",
        "Give a lower-case local version, a post-release or both, such as +rocm7.12.0 or .post1+rocm7.12.0.",
    ).partition("+")
    # Bazel predicts the file name, and setuptools then drops leading zeros, as in a commit made of digits.
    labels = [str(int(label)) if label.isdigit() else label for label in local.split(".") if label]
    dev = ""
    if release_type in ("dev", "nightly"):
        stamp = variable("RUN_TIMESTAMP", "[1-9][0-9]{13}", "Give the UTC time as `date -u +%Y%m%d%H%M%S` does.")
        if always_local or form == "local":
            labels.append(stamp)
        else:
            dev = f".dev{stamp}"
    return Version(base, post, dev, ".".join(labels))
