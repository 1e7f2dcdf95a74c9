"""`kubectl wheel init` on projects in the shapes that people give them."""

import subprocess
import textwrap

import pytest
import yaml
from click.testing import CliRunner

from wheel_operator.api.wheelbuild import WheelBuildSpec
from wheel_operator.api.wheelpipeline import WheelPipelineSpec
from wheel_operator.plugin.grammar import wheel
from wheel_operator.plugin.init.files import MAX_FILE_SIZE
from wheel_operator.plugin.init.project import read_project
from wheel_operator.plugin.terminal import Problem

URL = "https://git.example.com/demo.git"
PROJECT = '[project]\nname = "Demo.Pkg"\n'


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
    return folder


def git(folder, *args):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    return subprocess.run(["git", *author, *args], cwd=folder, check=True, capture_output=True, text=True).stdout


def repository(folder, files=None, url=URL):
    write(folder, files or {"pyproject.toml": PROJECT})
    git(folder, "init", "--initial-branch=trunk")
    git(folder, "add", "--all")
    git(folder, "commit", "--message=Start")
    if url:
        git(folder, "remote", "add", "origin", url)
    return folder


def init(folder, *flags):
    result = CliRunner().invoke(wheel, ["init", str(folder), *flags], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return yaml.safe_load(result.stdout)


def spec_of(folder, *flags):
    return WheelBuildSpec.model_validate(init(folder, *flags)["spec"])


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, []),
        (
            {
                "pyproject.toml": PROJECT
                + """
                [dependency-groups]
                dev = ["ruff"]
                Test = ["numpy>=2", {include-group = "cover_age"}]
                cover-age = ["coverage", {include-group = "test"}]
                """
            },
            ["numpy>=2", "coverage"],
        ),
        (
            {
                "pyproject.toml": PROJECT
                + """
                [project.optional-dependencies]
                tests = ["demo-pkg[plot]", "mock; python_version < '3.12'"]
                plot = ["matplotlib", "demo_pkg[tests]"]
                """
            },
            ["mock; python_version < '3.12'", "matplotlib"],
        ),
        ({"pyproject.toml": PROJECT + '[tool.poetry.group.dev.dependencies]\nPyYAML = "^6.0"'}, ["pyyaml"]),
        ({"pyproject.toml": PROJECT + '[tool.hatch.envs.hatch-test]\nextra-dependencies = ["anyio"]'}, ["anyio"]),
        (
            {"pyproject.toml": PROJECT + '[tool.pytest.ini_options]\naddopts = ["--cov=x", "-n4"]'},
            ["pytest-cov", "pytest-xdist"],
        ),
        ({"pytest.ini": "[pytest]\naddopts = --no-header --cov-report term"}, ["pytest-cov"]),
        ({"setup.py": "T = ['hypothesis']\nsetup(name=name(), extras_require={'test': T, 'x': f()})"}, ["hypothesis"]),
        ({"setup.py": b"# coding: latin-1\n# Jos\xe9\nsetuptools.setup(tests_require=['mock'])"}, ["mock"]),
        ({"setup.py": "print 'old'"}, []),
        (
            {"setup.cfg": "[options.extras_require]\ntesting =\n  freezegun  # 100% needed\n  tzdata"},
            ["freezegun", "tzdata"],
        ),
        (
            {
                "tests/requirements.txt": "-e .\n-r ../requirements/base.txt\nattrs==25.1.0 \\\n  --hash=sha256:00\n",
                "requirements/base.txt": "six # old\n-r ../tests/requirements.txt\n--index-url https://example.com",
            },
            ["six", "attrs==25.1.0"],
        ),
        ({"requirements/tests.in": "attrs", "requirements/tests.txt": "attrs==25.1.0"}, ["attrs"]),
        ({"tox.ini": "[testenv]\ndeps =\n  py27: mock\n  -r{toxinidir}/more.txt", "more.txt": "six"}, ["six"]),
        ({"requirements-dev.txt": "\n".join(f"locked{number}==1" for number in range(100))}, []),
    ],
)
def test_the_tests_get_what_the_project_lists_for_them(tmp_path, files, expected):
    (test,) = spec_of(write(tmp_path, {"pyproject.toml": PROJECT} | files), f"--url={URL}").tests
    assert list(test.requirements) == ["pytest", *expected]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_read_the_same_however_they_were_saved(tmp_path, encoding, newline):
    files = {
        "pyproject.toml": PROJECT.replace("\n", newline).encode("utf-8-sig"),
        "requirements-test.txt": newline.join(["pytest>=8", "# für die Größe", "six \\", "  >=1", ""]).encode(encoding),
    }
    project = read_project(write(tmp_path, files))
    assert (project.name, [each.replace(" ", "") for each in project.suite.requirements]) == (
        "Demo.Pkg",
        ["pytest>=8", "six>=1"],
    )


@pytest.mark.parametrize(
    ("files", "ending"),
    [
        ({"tests/unit/test_a.py": ""}, '.xml" tests'),
        ({"test/data.txt": ""}, '.xml"'),
        ({"pytest.ini": "[pytest]\naddopts = --doctest-modules"}, " --import-mode=importlib"),
        ({"tests/test_a.py": "", "tox.ini": "[pytest]\ntestpaths = src"}, '.xml"'),
    ],
)
def test_pytest_is_told_what_its_configuration_leaves_out(tmp_path, files, ending):
    (test,) = spec_of(write(tmp_path, {"pyproject.toml": PROJECT} | files), f"--url={URL}").tests
    assert test.script.endswith(f"{ending}\n")


@pytest.mark.parametrize(
    ("files", "name", "python"),
    [
        ({"pyproject.toml": PROJECT + 'requires-python = ">=3.13.2"'}, "demo-pkg", "3.13"),
        ({"setup.py": "NAME = 'no'\nsetup(name=NAME, python_requires='<3.11')"}, "no", "3.10"),
        (
            {"setup.py": "setup()", "setup.cfg": "[metadata]\nname = 1e3\n[options]\npython_requires = >=3.*"},
            "1e3",
            "3.12",
        ),
        ({"setup.py": "setup(**about)", "PKG-INFO": "Metadata-Version: 2.1\nName: from_sdist"}, "from-sdist", "3.12"),
    ],
)
def test_the_name_and_the_python_come_from_whichever_file_has_them(tmp_path, files, name, python):
    manifest = init(write(tmp_path, files), f"--url={URL}")
    assert (manifest["metadata"]["name"], manifest["spec"]["pythonVersion"]) == (name, python)


def test_setup_py_is_not_run(tmp_path):
    init(write(tmp_path, {"setup.py": f"open({str(tmp_path / 'ran')!r}, 'w')\nsetup(name='x')"}), f"--url={URL}")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("remote", "url", "has_secret"),
    [
        (URL, URL, False),
        ("https://me:t0k@n@git.example.com/demo.git", URL, True),
        ("git@git.example.com:demo.git", "git@git.example.com:demo.git", True),
        ("git.example.com:demo.git", "git@git.example.com:demo.git", True),
        ("ssh://git@git.example.com:2222/demo.git", "ssh://git@git.example.com:2222/demo.git", True),
    ],
)
def test_the_source_is_the_remote_without_its_login(tmp_path, remote, url, has_secret):
    result = CliRunner().invoke(wheel, ["init", str(repository(tmp_path, url=remote))])
    source = yaml.safe_load(result.stdout)["spec"]["sources"][0]["git"]
    assert (source["url"], source["ref"], "secretRef" in source) == (url, "trunk", has_secret)
    assert ("Secret" in result.stderr, "t0k" in result.output) == (has_secret, False)


def test_the_ref_is_what_the_work_tree_stands_for(tmp_path):
    def source():
        found = spec_of(tmp_path).sources[0].git
        return found.url, found.ref

    repository(tmp_path)
    git(tmp_path, "remote", "add", "fork", "https://git.example.com/fork.git")
    git(tmp_path, "config", "branch.trunk.remote", "fork")
    git(tmp_path, "config", "branch.trunk.merge", "refs/heads/1.10")
    assert source() == ("https://git.example.com/fork.git", "1.10")
    git(tmp_path, "checkout", "--detach")
    assert source() == (URL, git(tmp_path, "rev-parse", "HEAD").strip())
    git(tmp_path, "tag", "2.0")
    assert source() == (URL, "2.0")


def test_a_nightly_of_a_project_below_the_top_gets_all_that_its_repository_needs(tmp_path):
    files = {
        "it's #1/pyproject.toml": PROJECT + '[build-system]\nrequires = ["setuptools_scm>=8"]',
        ".gitmodules": "",
        ".gitattributes": "*.bin filter=lfs",
        "data.bin": "x",
    }
    flags = ["--pipeline", "--python=3.10", "--python=cp313t", "--index=nightly", "-n", "ci"]
    manifest = init(repository(tmp_path, files) / "it's #1", *flags)

    spec = WheelPipelineSpec.model_validate(manifest["spec"])
    template = spec.builds[0].template
    source = template.sources[0].git
    assert manifest["metadata"] == {"name": "demo-pkg-nightly", "namespace": "ci"}
    assert (spec.matrix.python_version, template.index) == (("3.10", "3.13t"), "nightly")
    assert (source.full_history, source.submodules, source.lfs) == (True, True, True)
    for script in (template.build.script, template.tests[0].script):
        where = subprocess.check_output(["bash", "-c", f"{script.splitlines()[0]}; pwd"], cwd=tmp_path, text=True)
        assert where == f"{tmp_path}/it's #1\n"


@pytest.mark.parametrize(
    ("files", "flags", "said"),
    [
        ({"README.md": ""}, [], "neither a pyproject.toml nor a setup.py. Name the project's own folder"),
        ({"pyproject.toml": "[tool.ruff]", "python/setup.py": ""}, [], r"nor \[build-system\]. Name one .*/python\."),
        ({"pyproject.toml": "[project"}, [], r"pyproject.toml is not TOML.*Mend it"),
        ({"setup.py": "", "setup.cfg": "name = x"}, [], r"(?s)setup.cfg is not an INI file.*Mend it"),
        ({"setup.py": "", "setup.cfg": "[options]\nbare\n  more"}, [], "setup.cfg is not an INI file"),
        ({"setup.py": f"setup(python_requires='>={'9' * 5000}')"}, [], "is not in a Git repository"),
        ({"setup.py": b"#" * (MAX_FILE_SIZE + 1)}, [], "larger than 4 MiB"),
        ({"setup.py": b"#" * MAX_FILE_SIZE}, [], "is not in a Git repository.*--url"),
        ({"setup.py": ""}, ["--url=../bare.git"], "No pod can fetch ../bare.git"),
        ({"setup.py": "setup(python_requires='<3')"}, [f"--url={URL}"], "requires Python <3"),
        ({"setup.py": "setup(python_requires='>=3.12')"}, [f"--url={URL}", "--python=3.11"], "not 3.11. Change"),
    ],
)
def test_bad_input_is_refused_with_a_remedy(tmp_path, files, flags, said):
    with pytest.raises(Problem, match=said):
        init(write(tmp_path, files), *flags)


def test_a_project_that_only_lies_in_a_repository_does_not_get_its_remote(tmp_path):
    write(repository(tmp_path), {"downloads/other/setup.py": ""})
    with pytest.raises(Problem, match="is not in a Git repository"):
        init(tmp_path / "downloads/other")
