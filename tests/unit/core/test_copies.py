"""A copy with a misspelt field, or a value of the wrong type, is an error before it runs."""

from pathlib import Path

import pytest
from mypy import api

from wheel_operator.api.status import Pinned
from wheel_operator.core.wheels.model import Upstream

PROGRAM = """
from wheel_operator.api.status import Pinned
from wheel_operator.core.wheels.model import Upstream

def change(pinned: Pinned, upstream: Upstream) -> None:
    pinned.but(key="sound").but(kee="misspelt")
    upstream.but(yanked=None).but(yanked=True)
"""


def test_mypy_checks_the_names_and_the_values(monkeypatch, tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    monkeypatch.chdir(Path(__file__).parents[3])
    errors = [line for line in api.run([str(tmp_path / "program.py")])[0].splitlines() if ": error: " in line]
    assert len(errors) == 2, errors
    assert 'Unexpected keyword argument "kee"' in errors[0]
    assert '"yanked"' in errors[1]
    assert 'incompatible type "bool"' in errors[1]


@pytest.mark.parametrize("value", [Pinned(key="k", sha256="s"), Upstream()])
def test_a_misspelt_field_is_refused_at_run_time_too(value):
    with pytest.raises(TypeError, match="has no field kee"):
        value.but(kee="misspelt")
