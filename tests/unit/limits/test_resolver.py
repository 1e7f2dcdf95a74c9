"""The resolver's steps, at their limit and one past it."""

import pytest

from wheel_operator.agent import resolver
from wheel_operator.core.outcome import Failure
from wheel_operator.core.python import Python
from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.core.wheels.target import Target


def resolve_in(steps):
    """Each project takes a step, and one more finds that nothing is left."""
    return resolver.resolve(
        [f"p{number}" for number in range(steps - 1)],
        Target(Python(12), "x86_64"),
        lambda project: [IndexLink(f"http://127.0.0.1/{project}-1-py3-none-any.whl")],
        lambda _: b"",
        with_dependencies=True,
    )


def test_the_steps_of_a_resolution(monkeypatch):
    assert resolver._MAX_ROUNDS == 2000
    # The work grows with the square of the steps.
    monkeypatch.setattr(resolver, "_MAX_ROUNDS", 20)
    assert len(resolve_in(20)) == 19
    with pytest.raises(Failure, match="No choice was found in 20 steps"):
        resolve_in(21)
