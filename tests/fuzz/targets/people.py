"""What people type: a request for a run, the patterns of waivers and of allowed sources, and a project's files."""

import json

from tests.fuzz.mutation import encode, mutate_json, mutate_text
from tests.fuzz.target import Target, accepted
from tests.fuzz.targets.spellings import NoMatch, text_target
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.core.source_patterns import ref_matches, url_matches
from wheel_operator.plugin.init.project import read_project
from wheel_operator.plugin.terminal import Problem
from wheel_operator.policy.case_patterns import CaseNames, CasePatterns, literal
from wheel_operator.policy.requests import parse_request, request_text

_INPUTS = {
    "id": 1,
    "ref": "v1.2",
    "family": "gfx1151, gfx94X-dcgpu",
    "python": ["3.12"],
    "rocm": "latest",
    "force": True,
}
_REQUESTS = [json.dumps(each) for each in (_INPUTS, {"id": "a", "pullRequest": 7}, {"push": "refs/heads/main"})]
_CASES = ("tests.fft_test.FftTest::test_rfft[float32-2]", "tests/fft_test.py::FftTest::test_*", "a::b[x?]")
_SOURCES = ("https://git.example.com/team/a.git", "git@git.example.com:team/a", "ssh://git@git.example.com:22/team/a/")
_PROJECT_FILES = {
    "pyproject.toml": """[build-system]\nrequires = ["hatchling", "hatch-vcs"]
[project]\nname = "demo"\nrequires-python = ">=3.10"\ndependencies = ["numpy>=2; python_version > '3'"]
optional-dependencies = {test = ["pytest", "demo[more]"], more = ["scipy"]}
[dependency-groups]\ntest = ["pytest", {include-group = "base"}]\nbase = ["six"]
[tool.pytest.ini_options]\ntestpaths = ["tests"]\naddopts = "-n 2 --cov"\n""",
    "setup.cfg": """[metadata]\nname = demo\n[options]\npython_requires = >=3.10\ninstall_requires =\n  numpy
[options.extras_require]\ntest = pytest\n""",
    "setup.py": """USES = ["numpy"]\nsetup(name="demo", install_requires=USES, extras_require={"test": ["pytest"]})""",
    "requirements-test.txt": "-r requirements-test.txt\n-e .\npytest>=8 \\\n  --hash=sha256:ab  # why\n",
    "tox.ini": "[testenv]\ndeps =\n  pytest\n  py311: six\nextras = test\n",
}
_FILE_SEEDS = [bytes([number]) + text.encode() for number, text in enumerate(_PROJECT_FILES.values())]


def _request(rng):
    seed = rng.choice(_REQUESTS)
    return mutate_json(rng, seed) if rng.random() < 0.7 else encode(mutate_text(rng, seed))


def _read_request(data, _):
    request = parse_request(data.decode(errors="replace"))
    with accepted():
        assert parse_request(request_text(request)).inputs == request.inputs


def _case_pattern(text):
    pattern = text[:1000]
    assert CaseNames(_CASES).matching(pattern) == [each for each in _CASES if CasePatterns([pattern]).matches(each)]
    assert CasePatterns([literal(pattern)]).matches(pattern), "`waive` writes a failed case's name in this way"


def _source(text):
    url = text[:2048]
    ref_matches([url], "refs/heads/main")
    url_matches(url, _SOURCES[0])
    if not url_matches("https://git.example.com/team/*", url):
        raise NoMatch("not allowed")
    assert "git.example.com" in url.lower()
    assert "/../" not in url


def _project_file(rng):
    seed = rng.choice(_FILE_SEEDS)
    words = ("1", "[]", "{}", "true", "[[", "test", "-r ", "None", "USES", "%(a)s")
    return seed[:1] + encode(mutate_text(rng, seed[1:].decode(), words))


def _read_project(data, folder):
    """The first byte chooses the file."""
    (folder / "setup.py").touch()
    (folder / "test_a.py").touch()
    (folder / list(_PROJECT_FILES)[int.from_bytes(data[:1]) % len(_PROJECT_FILES)]).write_bytes(data[1:])
    project = read_project(folder)
    with accepted():
        project.supported(["3.12"])


TARGETS = (
    Target("requests", _read_request, (InvalidSpec,), [each.encode() for each in _REQUESTS], _request),
    text_target("case-patterns", _case_pattern, (), _CASES, ("*", "?", "\\", "[", "::", ".py", "/")),
    text_target("sources", _source, (NoMatch,), _SOURCES, ("..", "%2e", "*", "@", ":", "//", "#")),
    Target("projects", _read_project, (Problem,), _FILE_SEEDS, _project_file),
)
