"""The version that each wheel gets."""

from dataclasses import dataclass

from jax_job import checkout
from jax_job.command import Refusal, variable


@dataclass(frozen=True)
class Version:
    base: str
    suffix: str

    def __str__(self) -> str:
        return self.base + self.suffix


def version_of(wheel: str) -> Version:
    base = checkout.declared_version("_version")
    release_type = variable(
        "RELEASE_TYPE", "dev|nightly|prerelease|release", "Use dev, nightly, prerelease or release.", "dev"
    )
    post, _, local = variable(
        "VERSION_SUFFIX",
        r"(\.post(0|[1-9][0-9]*))?(\+[0-9a-z]+(\.[0-9a-z]+)*)?",
        "Give a lower-case local version, a post-release or both, such as +rocm7.12.0 or .post1+rocm7.12.0.",
    ).partition("+")
    # Bazel predicts the file name, and setuptools then drops leading zeros, as in a commit made of digits.
    labels = [str(int(label)) if label.isdigit() else label for label in local.split(".") if label]
    # jax requires jaxlib >= a minimum and <= its own version. Only a local version compares as equal.
    if wheel == "jaxlib" and post:
        raise Refusal(f"jax {base} would refuse jaxlib {base}{post}. Build jaxlib without {post} in VERSION_SUFFIX.")
    dev = ""
    if release_type in ("dev", "nightly"):
        stamp = variable("RUN_TIMESTAMP", "[1-9][0-9]{13}", "Give the UTC time as `date -u +%Y%m%d%H%M%S` does.")
        if wheel == "jaxlib" and checkout.declared_version("_minimum_jaxlib_version") == base:
            labels.append(stamp)
        else:
            dev = f".dev{stamp}"
    return Version(base, post + dev + ("+" + ".".join(labels) if labels else ""))
