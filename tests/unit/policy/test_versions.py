"""Version specifiers in `packages`, and versions that a tool made up."""

import pytest

from tests.unit.index.memory import MemoryStore
from tests.unit.index.sets import Spec, stored
from wheel_operator.api.source import Source
from wheel_operator.api.status import ResolvedSource
from wheel_operator.policy.versions import fallback_warning, unmet_packages

COMMIT = "54e5864c7".ljust(40, "0")
SHALLOW = Source(git={"url": "https://example.com/a.git"})
RESOLVED = [ResolvedSource(path=".", commit=COMMIT)]
# What each tool printed for a repository of one commit and no tag, clean or with an edited file.
FALLBACKS = {
    "setuptools-scm": (
        *("0.1.dev1+g54e5864c7", "0.1.dev1", "0.1.dev1+g54e5864c7.d20261225", "0.0.post1.dev1", "0.0.post1"),
        *("0.0.1.dev1", "0.1.0.dev1+g54e5864c7", "0.0+g54e5864c7", "26.12.25.0.dev1+g54e5864c7"),
    ),
    "versioneer": ("0+untagged.1.g54e5864", "0+untagged.1.g54e5864.dirty", "0.post0.dev1", "0.post1+g54e5864"),
    "dunamai": ("0.0.0.post1.dev0+54e5864", "0.0.1.dev1+54e5864"),
    "pbr": ("0.0.0",),
    "pdm-backend": ("0.1.dev1+g54e5864",),
}


def wheels(**versions):
    return [stored(MemoryStore(), "run", Spec(name, version)) for name, version in versions.items()]


@pytest.mark.parametrize(
    ("entry", "version", "is_met"),
    [
        ("ujson", "0.1.dev1", True),
        ("ujson==6.1.0", "6.1", True),
        ("ujson==6.1.0", "0.1.dev1", False),
        ("UJ*N >= 6 , != 6.0.* ", "6.1.0", True),
        ("ujson>=6,!=6.0.*", "6.0.1", False),
        ("ujson==6.1.*", "6.1.2rc1", True),
        ("ujson~=6.1", "7.0", False),
        ("ujson==6.1.0", "6.1.0+rocm7.2", True),
        ("ujson==6.1.0+rocm7.1", "6.1.0+rocm7.2", False),
        ("ujson>=6", "6.2.dev20260101", True),
        ("ujson>=6.2", "6.2.dev20260101", False),
    ],
)
def test_a_specifier_means_what_it_means_to_pip(entry, version, is_met):
    refusal = unmet_packages([entry], wheels(ujson=version))
    assert (refusal is None) == is_met
    assert is_met or refusal.cause == f"spec.packages asks for {entry}, and the set has ujson {version}"


def test_every_wheel_that_a_pattern_matches_must_have_the_version():
    refusal = unmet_packages(["jax*>=0.10", "torch==2"], wheels(jaxlib="0.9", jax_plugin="0.10"))
    assert refusal.cause == (
        "No wheel matches torch==2; the set has jaxlib, jax-plugin. "
        "spec.packages asks for jax*>=0.10, and the set has jaxlib 0.9"
    )


def test_a_malformed_specifier_that_reaches_the_operator_is_named():
    assert unmet_packages(["ujson=6"], wheels(ujson="6")).cause.startswith("ujson=6 has no valid version specifier")


@pytest.mark.parametrize("version", ["0+unknown", *(version for tool in FALLBACKS.values() for version in tool)])
def test_a_fallback_version_draws_a_warning(version):
    warning = fallback_warning(wheels(ujson=version), [SHALLOW], RESOLVED)
    assert f"ujson {version} " in warning
    assert "fullHistory: true in sources[0].git" in warning


@pytest.mark.parametrize(
    "version", ["6.1.0", "0.1", "0.0.1", "0.1.0.dev0", "0.1.dev20260101", "2.0.dev1", "6.1.1.dev0+g54e5864c7.d20261225"]
)
def test_a_chosen_version_draws_none(version):
    assert fallback_warning(wheels(ujson=version), [SHALLOW], RESOLVED) is None


def test_history_is_suggested_only_where_it_is_missing():
    whole = Source(git={"url": "https://example.com/a.git", "fullHistory": True})
    archive = Source(path="x", archive={"url": "https://example.com/a.tgz", "sha256": "a" * 64})
    assert fallback_warning(wheels(ujson="0.1.dev1"), [whole, archive], RESOLVED) is None
    assert "in sources[1].git," in fallback_warning(wheels(ujson="0.1.dev1"), [archive, SHALLOW], RESOLVED)
