"""Read and write the annotations by which people ask a pipeline for a run, and approve a fork's commit."""

import json
import re
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, ValidationError

from wheel_operator.api.meta import APPROVAL_PREFIX, RUN_ANNOTATION, RUN_BY_ANNOTATION
from wheel_operator.api.schema import Model, digest
from wheel_operator.api.source import GIT_REF_PATTERN
from wheel_operator.api.triggers import RunInputs, Trigger, TriggerType
from wheel_operator.api.wheelbuild import Publish
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.core.python import Python
from wheel_operator.core.text import clip, quoted
from wheel_operator.core.versions import LATEST, MAX_VERSION_LENGTH, VERSION_PATTERN

MAX_REQUEST_LENGTH = 4096
_EXAMPLE = '{"id": "1", "ref": "v1.2", "python": ["3.12"]}'


def _matching(pattern: str, longest: int, what: str) -> AfterValidator:
    def check(text: str) -> str:
        if len(text) > longest or not re.fullmatch(pattern, text):
            raise ValueError(f"{quoted(text)} is not {what}")
        return text

    return AfterValidator(check)


_LISTED = BeforeValidator(lambda given: re.split(r"[\s,]+", given.strip()) if isinstance(given, str) else given)
_EACH_ONCE = AfterValidator(lambda values: tuple({value.lower(): value for value in values}.values()))
_Ref = Annotated[str, _matching(GIT_REF_PATTERN, 255, "a branch, a tag, a full ref or a commit")]
_Family = Annotated[str, _matching(r"[-\w.]+", 32, "a GPU family such as gfx94X-dcgpu")]
_Python = Annotated[str, AfterValidator(lambda text: str(Python.parse(text)))]
_Rocm = Annotated[
    str,
    AfterValidator(str.lower),
    _matching(f"{VERSION_PATTERN}|{LATEST}", MAX_VERSION_LENGTH, f"a ROCm version such as 7.10.0, or {LATEST}"),
]


class Request(Model):
    """A request with inputs. The API server does not look into an annotation, so this model makes the checks."""

    model_config = ConfigDict(extra="forbid")

    id: str | int = ""
    """Anything that makes the value a new one."""
    ref: _Ref | None = None
    family: Annotated[tuple[_Family, ...], Field(max_length=32), _LISTED, _EACH_ONCE] = ()
    python: Annotated[tuple[_Python, ...], Field(max_length=12), _LISTED, _EACH_ONCE] = ()
    rocm: _Rocm | None = None
    publish: Publish | None = None
    force: bool = False
    pull_request: Annotated[int, Field(ge=1, lt=2**31)] | None = None
    push: Annotated[_Ref, AfterValidator(lambda name: name.removeprefix("refs/heads/"))] | None = None
    """A followed branch, whose head is to have its push's run again."""

    @property
    def inputs(self) -> RunInputs | None:
        given = self.model_dump(exclude={"id", "pull_request", "push"}, exclude_defaults=True)
        return RunInputs.model_validate(given) if given else None


def parse_request(text: str) -> Request:
    """Read a value of the run annotation. One that does not look like an object asks for a plain run."""
    # A slip in the braces must not pass for a plain run, which would release the whole matrix.
    if not re.match(r"\s*\{.*[:=]", text, re.DOTALL):
        return Request()
    if len(text) > MAX_REQUEST_LENGTH:
        raise InvalidSpec(f"The request has {len(text)} characters, and the limit is {MAX_REQUEST_LENGTH}")
    try:
        request = Request.model_validate_json(text)
    except ValidationError as error:
        raise InvalidSpec(_objection(error)) from None
    if sum(map(bool, (request.pull_request, request.push, request.inputs))) > 1:
        raise InvalidSpec(f"A request for a {'pull request' if request.pull_request else 'push'} takes no other input")
    return request


def _objection(error: ValidationError) -> str:
    first = error.errors()[0]
    if not first["loc"]:
        return f"The request is not valid JSON: write it like {_EXAMPLE}"
    name = str(first["loc"][0])
    if first["type"] == "extra_forbidden":
        known = ", ".join(field.alias or "" for field in Request.model_fields.values())
        return f"The request has the unknown input {quoted(name)}: it takes {known}"
    return f"The request's {name} is not valid: {clip(first['msg'].removeprefix('Value error, '), 400)}"


def request_text(request: Request) -> str:
    """Return the value of the run annotation that makes a request."""
    return str(request.id) if request == Request(id=request.id) else json.dumps(request.to_json())


def request_id(text: str) -> str:
    return digest(text)[:16]


def signed(pipeline: WheelPipeline, text: str, user: str) -> dict[str, str]:
    """Return the annotations that make a request in a user's name."""
    return {RUN_ANNOTATION: text, RUN_BY_ANNOTATION: user + _signed_part(pipeline, text)}


def _signed_part(pipeline: WheelPipeline, text: str) -> str:
    """Tie a name to one request to one pipeline. The chart's admission policy reads it in the same way."""
    return f" {pipeline.metadata.uid} {text}"


def requested(pipeline: WheelPipeline) -> Trigger:
    """Describe the pipeline's present request, without its inputs."""
    annotations = pipeline.metadata.annotations
    text, signature = annotations.get(RUN_ANNOTATION, ""), annotations.get(RUN_BY_ANNOTATION, "")
    ending = _signed_part(pipeline, text)
    user = signature.removesuffix(ending) if signature.endswith(ending) else None
    return Trigger(type=TriggerType.REQUEST, request=request_id(text), requested_by=user or None)


def has_new_request(pipeline: WheelPipeline) -> bool:
    """Say whether the annotation holds a request that status does not know yet."""
    status, own = pipeline.status, requested(pipeline).request
    return pipeline.run_request not in ("", status.observed_run) and all(each.request != own for each in status.waiting)


class Approval(NamedTuple):
    commit: str
    user: str | None = None

    def __str__(self) -> str:
        return f"{self.commit} {self.user}" if self.user else self.commit


def approval_key(number: int) -> str:
    return f"{APPROVAL_PREFIX}{number}"


def approval_of(pipeline: WheelPipeline, number: int, commit: str) -> Approval | None:
    """Return the approval of this very commit. A part of its id will not do: another can be made to share it."""
    approved, _, user = pipeline.metadata.annotations.get(approval_key(number), "").partition(" ")
    return Approval(commit, user or None) if approved.strip().lower() == commit else None
