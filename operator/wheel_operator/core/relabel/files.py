"""Relabel the files of a set, one at a time."""

import shutil
from collections.abc import Mapping, Sequence
from typing import BinaryIO

from wheel_operator.core.audit.phrases import listed
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.relabel.members import Editor
from wheel_operator.core.relabel.model import Rewrite
from wheel_operator.core.relabel.sdist import rewrite_sdist
from wheel_operator.core.relabel.versions import VersionMap
from wheel_operator.core.relabel.wheel import rewrite_wheel
from wheel_operator.core.tar import TAR_DAMAGE
from wheel_operator.core.text import clip, quoted
from wheel_operator.core.wheels.archive import ZIP_DAMAGE, Limits
from wheel_operator.core.wheels.errors import InvalidWheel
from wheel_operator.core.wheels.inspect import DEFAULT_LIMITS, Inspection, inspect_wheel
from wheel_operator.core.wheels.model import Wheel

_STALE_NAMED = 3


class Relabeller:
    """Call `relabel` for each file of the set, and then `finish`. Both raise Failure and InvalidWheel."""

    def __init__(
        self,
        wheels: Sequence[Wheel],
        versions: Mapping[str, str],
        also_in: Sequence[str] = (),
        limits: Limits = DEFAULT_LIMITS,
    ) -> None:
        self._versions, self._also_in, self._limits = VersionMap(versions, wheels), also_in, limits
        self._editors: list[Editor] = []

    def relabel(self, wheel: Wheel, source: BinaryIO, target: BinaryIO) -> tuple[Inspection, Rewrite]:
        """Write the new file into an empty one, and inspect it. A file that keeps its version is copied."""
        filename = self._versions.new_filename(wheel)
        rewrite = Rewrite(filename=filename, original=wheel.filename, original_sha256=wheel.sha256)
        source.seek(0)
        if self._versions.new_version(wheel) is None:
            shutil.copyfileobj(source, target)
        else:
            self._editors.append(editor := Editor(wheel, self._versions, self._also_in))
            write, damage = (rewrite_sdist, TAR_DAMAGE) if wheel.is_sdist else (rewrite_wheel, ZIP_DAMAGE)
            try:
                rewrite = write(source, target, editor, rewrite, self._limits)
            except damage as error:
                refusal = InvalidWheel(f"cannot be written again: {clip(str(error), 200)}", "Build it again")
                refusal.filename = wheel.filename
                raise refusal from error
        return inspect_wheel(target, filename, self._limits), rewrite

    def finish(self) -> list[str]:
        """Refuse an entry of the map or of `alsoIn` that had no effect. Return the warnings."""
        editors = self._editors
        for pattern in self._also_in:
            if not any(pattern in each.effective for each in editors):
                is_matched = any(pattern in each.matched for each in editors)
                what = "only members that name no old version" if is_matched else "no member of a relabelled file"
                hint = f". These name the old version: {_named(stale)}" if (stale := self._stale()) else ""
                raise Failure(Reason.RELABEL_UNMATCHED, f"relabel.alsoIn's {quoted(pattern)} matches {what}{hint}")
        for old in self._versions.unused():
            if not any(old in each.used for each in editors):
                raise self._versions.unmatched(old)
        pins = [
            f"{self._versions.new_filename(wheel)} still requires {quoted(line)}. "
            "To move that pin too, add its version to relabel.versions."
            for wheel, line in self._versions.left_pins()
        ]
        return pins + [
            f"{self._versions.new_filename(each.wheel)} still names its old version in {_named(each.stale)}. "
            "To change it there too, add that to relabel.alsoIn."
            for each in editors
            if each.stale
        ]

    def _stale(self) -> list[str]:
        return [path for each in self._editors for path in each.stale]


def _named(paths: Sequence[str]) -> str:
    return listed([quoted(path) for path in paths], _STALE_NAMED)
