"""How resources are named on the command line."""

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.status import Resource
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.plugin.errors import Problem

Subject = WheelBuild | WheelPipeline | WheelTest | Promotion
Kinds = tuple[type[Subject], ...]

_WORDS: dict[type[Subject], str] = {
    WheelBuild: "build",
    WheelPipeline: "pipeline",
    WheelTest: "test",
    Promotion: "promotion",
}
_KINDS: dict[str, Kinds] = {
    "status": tuple(_WORDS),
    "why": tuple(_WORDS),
    "watch": tuple(_WORDS),
    "logs": (WheelBuild, WheelTest),
    "run": (WheelPipeline,),
    "retry": (WheelBuild, WheelPipeline, WheelTest),
    "cancel": (WheelBuild, WheelPipeline, WheelTest),
    "approve": (Promotion, WheelBuild, WheelPipeline),
    "yank": (Promotion, WheelBuild),
}


def kinds_for(command: str) -> Kinds:
    """The first is the kind that a label selector picks from."""
    return _KINDS[command]


def parse(text: str, kinds: Kinds) -> tuple[Kinds, str]:
    """Return the kinds that `name` or `kind/name` can mean, and the name."""
    prefix, slash, name = text.rpartition("/")
    if not slash:
        return kinds, name
    word = prefix.lower().partition(".")[0]
    for kind in kinds:
        if word in (_WORDS[kind], f"{_WORDS[kind]}s", kind.KIND.name.lower(), kind.KIND.plural, *kind.SHORT_NAMES):
            return (kind,), name
    forms = either([f"{_WORDS[kind]}/NAME" for kind in kinds])
    raise Problem(f"This command takes a name, or {forms}; not {text}.")


def check_run(subject: Subject, run: str | None) -> None:
    if run and not isinstance(subject, WheelPipeline):
        raise Problem(f"--run is for a pipeline, which {ref(subject)} is not.")


def ref(resource: Resource) -> str:
    """Name a resource in a way that kubectl understands too."""
    return f"{resource.SHORT_NAMES[0]}/{resource.metadata.name}"


def either(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
