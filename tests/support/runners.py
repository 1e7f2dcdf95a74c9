"""Real test runners. Each runs a small suite, and returns what it printed and the JUnit report that it wrote."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple

import cmake

from localcluster import host

_PYTHON_PRELUDE = """
import os, pathlib, unittest

def first_time(name="tried"):
    mark = pathlib.Path(name)
    is_first = not mark.exists()
    mark.touch()
    return is_first
"""
_PYTEST_PRELUDE = """
import pytest

@pytest.fixture
def bad_teardown():
    yield
    raise OSError
"""


class Run(NamedTuple):
    printed: str
    report: str
    code: int


def _run(folder, *command, **variables):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTEST_", "GTEST_", "CTEST_"))}
    env |= {"NO_COLOR": "1", "PY_COLORS": "0", **variables}
    done = subprocess.run(command, cwd=folder, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert (folder / "r.xml").exists(), done.stdout
    return Run(done.stdout, (folder / "r.xml").read_text(), done.returncode)


def run_pytest(folder, source, *arguments):
    (folder / "pytest.ini").touch()
    (folder / "test_x.py").write_text(_PYTHON_PRELUDE + _PYTEST_PRELUDE + textwrap.dedent(source))
    plugins = ["-p", "rerunfailures", *(["-p", "xdist"] if "-n" in arguments else [])]
    command = [sys.executable, "-m", "pytest", *plugins, "--junitxml=r.xml", "--tb=line", "--assert=plain", "-v"]
    return _run(folder, *command, *arguments, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")


def run_unittest(folder, source, *arguments):
    (folder / "test_x.py").write_text(_PYTHON_PRELUDE + textwrap.dedent(source))
    return _run(folder, sys.executable, "-m", "xmlrunner", "--output-file=r.xml", *arguments, "test_x")


def run_ctest(folder, source, *arguments):
    (folder / "CTestTestfile.cmake").write_text(textwrap.dedent(source))
    return _run(folder, Path(cmake.CMAKE_BIN_DIR, "ctest"), "--output-junit", "r.xml", *arguments)


def compile_googletest(folder, source):
    host.install_packages({"g++": "g++", "libgtest-dev": "/usr/include/gtest/gtest.h"})
    command = ["g++", "-xc++", "-", "-lgtest_main", "-lgtest", "-pthread", "-o", folder / "suite"]
    subprocess.run(command, input=source, text=True, check=True)
    return folder / "suite"


def run_googletest(folder, program, *arguments, **variables):
    return _run(folder, program, "--gtest_output=xml:r.xml", *arguments, **variables)
