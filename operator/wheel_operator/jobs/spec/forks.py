"""Take the Secrets out of what runs a fork's code."""

from collections.abc import Sequence
from typing import TypeVar

from wheel_operator.api.source import Source
from wheel_operator.api.step import Step

S = TypeVar("S", bound=Step)


def step_without_secrets(step: S) -> S:
    """Leave unset the variables that would come from a Secret."""
    return step.but(env=[each for each in step.env if not (each.value_from and each.value_from.secret_key_ref)])


def sources_without_secrets(sources: Sequence[Source]) -> tuple[Source, ...]:
    """Fetch without credentials. With them, a fork could read any private repository by making it a submodule."""
    return tuple(each.but(git=each.git.but(secret_ref=None)) if each.git else each for each in sources)
