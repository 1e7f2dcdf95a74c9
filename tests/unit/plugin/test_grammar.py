"""Command lines as kubectl's users type them."""

import inspect
import subprocess
import sys
from datetime import timedelta

import pytest
from click.testing import CliRunner

from wheel_operator.plugin import grammar


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("-n=ci -o=json status", {"namespace": "ci", "output": "json"}),
        ("status -l=a=b -nci", {"selector": "a=b", "namespace": "ci"}),
        ("logs demo -c=fetch", {"container": "fetch"}),
        ("--reason -n=1 yank demo", {"reason": "-n=1", "namespace": None, "names": ("demo",)}),
        ("watch demo --timeout=1H30m", {"limit": timedelta(minutes=90)}),
    ],
)
def test_flags_are_read_as_kubectl_reads_them(monkeypatch, line, expected):
    seen = {}

    def record(flags, command, *args):
        seen.update(flags, **inspect.signature(command).bind(None, *args).arguments)

    monkeypatch.setattr(grammar, "_execute", record)
    assert CliRunner().invoke(grammar.wheel, line).exit_code == 0
    assert seen.items() >= expected.items()


def test_a_timeout_that_would_do_nothing_is_refused(tmp_path):
    result = CliRunner().invoke(grammar.wheel, ["run", "nightly", "--timeout=1h", f"--kubeconfig={tmp_path}/absent"])
    assert (result.exit_code, "--timeout needs --watch" in result.output) == (2, True)


@pytest.mark.parametrize(
    ("entry", "words", "shown"), [("main", ["logs", "--help"], "--follow"), ("complete", ["logs", "--f"], "--follow")]
)
def test_help_and_the_completion_of_flags_load_no_heavy_library(entry, words, shown):
    script = f"import sys; from wheel_operator.plugin.main import {entry}; {entry}(); print(*sys.modules)"
    output = subprocess.run([sys.executable, "-c", script, *words], capture_output=True, text=True, check=True).stdout
    assert shown in output
    assert {"click", "pydantic", "aiohttp", "asyncio"} & set(output.split()) == {"click"}
