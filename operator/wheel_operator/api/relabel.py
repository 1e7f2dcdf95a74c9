"""What a build takes in place of a script when it gives a released set new versions."""

from typing import Annotated

from pydantic import AfterValidator

from wheel_operator.api.fields import Line, Link, ObjectName, Time, Word
from wheel_operator.api.inputs import Rocm
from wheel_operator.api.schema import Model, Schema, items, length, rule
from wheel_operator.api.source import Sources
from wheel_operator.api.status import Pinned

MAX_VERSIONS = 32
MAX_VERSION_LENGTH = 128
MAX_PROJECTS_NAMED = 32

_Projects = Annotated[tuple[Annotated[str, length(255)], ...], items(MAX_PROJECTS_NAMED)]
MemberPattern = Annotated[str, AfterValidator(lambda pattern: pattern.removeprefix("./")), length(256, 1)]


class Relabel(Model):
    promotion: ObjectName
    """The Promotion, in this namespace, that released the set. Its WheelIndex may be any."""
    versions: Annotated[
        dict[str, Annotated[str, length(MAX_VERSION_LENGTH, 1)]],
        Schema(minProperties=1, maxProperties=MAX_VERSIONS),
        rule(
            f"self.all(old, old.size() <= {MAX_VERSION_LENGTH})",
            f"a version has at most {MAX_VERSION_LENGTH} characters",
        ),
    ]
    """The new version for each old one, of the set's files and of their pins. Give whole versions, in quotes."""
    also_in: Annotated[tuple[MemberPattern, ...], items(16)] = ()
    """Text files inside the wheels and sdists in which to replace those versions too, such as `*/version.py`."""


class Original(Model):
    """The released set that a run relabels. With this, the run no longer needs that set's Promotion."""

    run: Line
    """The run that made it."""
    index: Line
    """The WheelIndex that it was taken from."""
    prefix: Line
    """That index's release prefix."""
    folder: Line | None = None
    """The family's folder there."""
    released_at: Time
    """When it was released there."""
    provenance_url: Link
    """Its in-toto statement."""
    provenance_sha256: Word
    """The statement's digest."""
    files: Pinned
    """The list of its files, in this run's folder."""
    signed_at: Time | None = None
    """Set if the files could not be copied on the server. The list then has links, which are signed for each Job."""
    withheld: _Projects = ()
    """The projects that it was tested with, and did not release. Of very many, those with the shortest names."""
    needed: _Projects = ()
    """The projects that it took from needed builds, and released. Of very many, those with the shortest names."""
    python_version: Word
    """The Python that it was built for."""
    amdgpu_family: Word | None = None
    """Its GPU family."""
    gpu_targets: Annotated[tuple[Word, ...], items(32)] = ()
    """Its gfx targets, if it has no family."""
    sources: Sources = ()
    """Its sources, at their commits. Tests get these."""
    rocm: Rocm | None = None
    """The ROCm that its build asked for."""
