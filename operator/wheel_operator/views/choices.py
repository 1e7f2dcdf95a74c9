"""What a visitor of the Releases page has chosen, and what else there is to choose."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple, Self
from urllib.parse import urlencode

from packaging.utils import canonicalize_name

from wheel_operator.core.device_wheels import device_wheel
from wheel_operator.index.catalogue.model import Section
from wheel_operator.views.grid import python_order

MAX_OPTIONS = 200


@dataclass(frozen=True)
class Choice:
    """A field is empty until it is chosen."""

    gpu: str = ""
    """A gfx target. A family is understood too."""
    python: str = ""
    project: str = ""

    @classmethod
    def of(cls, query: Mapping[str, str]) -> Self:
        gpu, python, project = (query.get(name, "").strip().lower() for name in ("gpu", "python", "project"))
        return cls(gpu, python, canonicalize_name(project))

    def admits(self, section: Section) -> bool:
        """Tell whether a section has releases for this choice. One without device code suits every GPU."""
        gpus = {each.lower() for each in (*section.targets, section.family) if each}
        return (
            (not self.gpu or not gpus or self.gpu in gpus)
            and self.python in ("", section.python)
            and self.project in ("", *section.projects)
        )

    def link(self, **more: str) -> str:
        """Return the relative address of the page for this choice."""
        query = urlencode({name: value for name, value in (asdict(self) | more).items() if value})
        return f"./?{query}" if query else "./"


class Option(NamedTuple):
    value: str
    link: str
    is_chosen: bool
    has_releases: bool
    """With the other choices as they are."""


class Picker(NamedTuple):
    name: str
    options: Sequence[Option]
    is_settled: bool
    """Nothing is left to choose here: it has been chosen, or only one option has releases."""


def pickers(choice: Choice, sections: Sequence[Section]) -> dict[str, Picker]:
    """Return the pickers for the GPU, the Python and the project. One that would be empty is left out."""
    values = {
        "gpu": sorted({target for each in sections for target in each.targets}, key=lambda each: (len(each), each)),
        "python": sorted({each.python for each in sections}, key=python_order),
        "project": sorted({name for each in sections for name in each.projects if not device_wheel(name)}),
    }
    return {name: _picker(name, each[:MAX_OPTIONS], choice, sections) for name, each in values.items() if each}


def _picker(name: str, values: Sequence[str], choice: Choice, sections: Sequence[Section]) -> Picker:
    chosen = getattr(choice, name)
    others = {value: replace(choice, **{name: value}) for value in values}
    available = [value for value, other in others.items() if any(map(other.admits, sections))]
    # A second click takes a choice back.
    links = {value: other.link() for value, other in others.items()} | {chosen: choice.link(**{name: ""})}
    shown = chosen or (available[0] if len(available) == 1 else "")
    options = [Option(value, links[value], value == shown, value in available) for value in values]
    return Picker(name, options, bool(chosen) or len(available) <= 1)
