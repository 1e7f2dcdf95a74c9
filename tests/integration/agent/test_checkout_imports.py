"""A test cannot pass on code that only the checkout has, and the suite's own files keep working."""

import shutil
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.support.downloads import sdist
from tests.support.runner import VERSION, Pod
from tests.support.wheels import make_wheel, record_of

WHEEL = "ORIGIN = 'wheel'\n"
CHECKOUT = "ORIGIN = 'checkout'\n"
PASSES = "def test_it(): pass\n"
LOADERS = """
import importlib

def lazily():
    import sibling

def optionally():
    try:
        import sibling
    except Exception:
        pass

def by_name():
    importlib.import_module("sibling")

def with_fallback():
    try:
        import demo.absent
    except ImportError:
        return "fallback"

def from_tests():
    from .tests import helpers

def test_util():
    from . import my_test_util

def load(name):
    return importlib.import_module(name)
"""
INFO = f"demo-{VERSION}.dist-info"
SHIPPED = {
    "demo/__init__.py": WHEEL,
    "demo/loaders.py": LOADERS,
    "demo/old.py": "import warnings; warnings.warn('old', stacklevel=2)",
    "demo/part/__init__.py": WHEEL,
    "demo/part/code.py": WHEEL,
    "demo/shipped/__init__.py": WHEEL,
    "demo/shipped/tests/__init__.py": "",
    "demo/shipped/tests/test_it.py": "def test_in_wheel(): pass",
    "demo_plugin.py": WHEEL,
    "space/one/__init__.py": WHEEL,
    "space/data.txt": "data",
    "extended/__init__.py": "__path__ = __import__('pkgutil').extend_path(__path__, __name__)",
    "sdk.pth": "sdk\n",
    "sdk/viewer/__init__.py": WHEEL,
    "coded.pth": "import sys, os; sys.path.append(os.path.join(sys._getframe(1).f_locals['sitedir'], 'coded'))\n",
    "coded/added.py": WHEEL,
    f"demo-{VERSION}.data/purelib/pure.py": WHEEL,
    f"{INFO}/entry_points.txt": "[console_scripts]\ndemo = command:main\n",
}
PROJECT = {"pyproject.toml": "[project]\nname = 'demo'\n[tool.pytest.ini_options]\n", "demo/__init__.py": CHECKOUT}
SRC_PROJECT = {"pyproject.toml": PROJECT["pyproject.toml"], "src/demo/__init__.py": CHECKOUT}
FROM_WHEEL = """
import demo.part.code

def test_origin():
    assert (demo.ORIGIN, demo.part.code.ORIGIN) == ("wheel", "wheel")
    assert demo.__spec__.origin == demo.__file__
"""
MODES = ["prepend", "append", "importlib"]


class Suite:
    """An installed wheel, and a checkout beside it."""

    def __init__(self, pod):
        self.pod, self.checkout = pod, pod.workspace / "source"
        assert pod.stage("install") == ""
        # Lends pytest and xdist.
        site = next(pod.workspace.glob("venv/lib/*/site-packages"))
        (site / "tools.pth").write_text(sysconfig.get_path("purelib"))

    def run(self, script, files=None):
        """Return the script's output, and why the test failed: nothing, if it passed."""
        environment = self.pod.workspace / "venv"
        if files is not None:
            shutil.rmtree(self.checkout, ignore_errors=True)
            write(self.checkout, files)
        (environment / "guard/refusals").write_text("")
        env = {"PATH": f"{environment}/bin:{self.pod.env['PATH']}", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        # As pytest's own launcher does, this leaves the working directory out of sys.path.
        command = ["bash", "-ec", f'pytest() {{ python -P -m pytest "$@"; }}; {script}']
        done = subprocess.run(command, cwd=self.checkout, env=env, capture_output=True, text=True)
        output = done.stdout + done.stderr
        return output, self.pod.stage("verify") or (output if done.returncode else "")

    def passes(self, script, files=None):
        output, failure = self.run(script, files)
        assert not failure, output
        return output

    def refuses(self, file, script, files):
        output, failure = self.run(script, files)
        assert "reason=WheelReplaced" in failure, output
        assert f"the checkout's {file}, " in failure
        assert "Ship it in the wheel" in failure


def write(folder, files):
    for name, body in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(body.encode() if isinstance(body, str) else body)


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    pod = Pod(tmp_path_factory.mktemp("pod"), with_uv=True)
    pod.fetch(files=SHIPPED)
    return Suite(pod)


@pytest.fixture(scope="module")
def empty_suite(tmp_path_factory):
    pod = Pod(tmp_path_factory.mktemp("pod"), with_uv=True)
    wheel = make_wheel(Path(pod.env["WHEEL_DIR"]), "python_demo", VERSION)
    with zipfile.ZipFile(wheel) as archive:
        members = {name: archive.read(name) for name in archive.namelist() if name.endswith(("/METADATA", "/WHEEL"))}
    record = f"python_{INFO}/RECORD"
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, body in (members | {record: record_of(members, record)}).items():
            archive.writestr(name, body)
    pod.lay_out(wheel)
    return Suite(pod)


def test_a_module_of_the_wheel_comes_from_the_wheel_however_it_is_installed(suite):
    files = dict.fromkeys(("viewer/__init__.py", "added.py", "pure.py", "space/one/__init__.py"), CHECKOUT)
    program = "import viewer, added, pure, space.one as one; print(*(m.ORIGIN for m in (viewer, added, pure, one)))"
    assert suite.passes(f"python -c '{program}'", PROJECT | files).split() == ["wheel"] * 4


def test_a_plugin_that_pytest_rewrites_comes_from_the_wheel(suite):
    test = "import demo_plugin\ndef test_it(): assert demo_plugin.ORIGIN == 'wheel'"
    suite.passes("python -m pytest -p demo_plugin", PROJECT | {"demo_plugin.py": CHECKOUT, "tests/test_it.py": test})


@pytest.mark.parametrize("first", ["", "import sibling; "], ids=["alone", "after the suite"])
@pytest.mark.parametrize("how", ["lazily", "optionally", "by_name"])
def test_the_wheel_cannot_import_a_module_that_it_forgot(suite, how, first):
    script = f"python -c '{first}import demo.loaders; demo.loaders.{how}()'"
    suite.refuses("sibling.py", script, PROJECT | {"sibling.py": ""})


def test_the_wheel_cannot_import_from_tests_that_it_does_not_ship(suite):
    script = "python -c 'import demo.tests.helpers, demo.loaders; demo.loaders.from_tests()'"
    suite.refuses(
        "demo/tests/__init__.py", script, PROJECT | {"demo/tests/__init__.py": "", "demo/tests/helpers.py": ""}
    )


@pytest.mark.parametrize(
    ("file", "script"),
    [
        ("extras/__init__.py", "python -c 'import extras'"),
        ("extras/__init__.py", "python -m extras"),
        ("extras/code.py", "python -c 'import extras.code'"),
        ("demo_extras.py", "python -c 'import demo_extras'"),
        ("command.py", "PYTHONPATH=. demo"),
        ("command.py", "python -c 'import command'"),
        ("demo/absent/__init__.py", "python -c 'import demo.absent' || true"),
        ("demo/testing/__init__.py", "python -c 'import demo.testing'"),
        ("demo/__main__.py", "python -m demo"),
        ("demo/cli.py", "python demo/cli.py"),
        ("demo/cli.py", "python -c 'import runpy; runpy.run_path(\"demo/cli.py\")'"),
        ("demo/cli.py", "PYTHONPATH=demo python -c 'import cli'"),
        ("space/two/__init__.py", "python -c 'import space.two'"),
        ("space/two.py", "python -c 'from space import two'"),
        ("extended/two.py", "python -c 'import extended.two'"),
        ("extras/__init__.py", 'env -i "$(which python)" -I -c \'import sys; sys.path += ["."]; import extras\''),
    ],
)
def test_project_code_that_the_wheel_lacks_is_refused(suite, file, script):
    suite.refuses(file, script, PROJECT | {file: ""})


@pytest.mark.parametrize(
    ("file", "script"),
    [
        ("src/other.py", "PYTHONPATH=src python -c 'import other'"),
        ("src/other.py", "python -c 'import sys; sys.path.insert(0, \"src\"); import other'"),
        ("src/other.py", "pytest -o pythonpath=src"),
        ("src/demo/__init__.py", "python -c 'import src.demo'"),
    ],
)
def test_a_src_folder_holds_only_project_code(suite, file, script):
    suite.refuses(file, script, SRC_PROJECT | {"src/other.py": "", "tests/test_it.py": f"import other\n{PASSES}"})


@pytest.mark.parametrize(
    ("file", "module"), [("python_demo/__init__.py", "python_demo"), ("demo.py", "demo"), ("src/demo.py", "demo")]
)
def test_a_wheel_that_holds_no_code_does_not_pass(empty_suite, file, module):
    files = {"setup.py": "setup(name=about['title'])", "shared.py": "", file: ""}
    empty_suite.refuses(file, f"PYTHONPATH=src python -c 'import shared, {module}'", files)


def test_a_compiled_extension_in_the_checkout_is_refused(suite):
    extension = Path(find_spec("markupsafe._speedups").origin)
    files = PROJECT | dict.fromkeys((extension.name, f"demo/{extension.name}"), extension.read_bytes())
    suite.refuses(extension.name, "python -c 'import _speedups'", files)
    suite.refuses(f"demo/{extension.name}", "python -c 'import demo._speedups'", files)


@pytest.mark.parametrize("options", ["", "-p xdist -n1"])
def test_a_refusal_does_not_become_a_skip(suite, options):
    test = f"import pytest\n{PASSES}def test_more():\n try: import extras\n except Exception: pytest.skip()"
    files = PROJECT | {"conftest.py": "", "extras/__init__.py": "", "tests/test_it.py": test}
    suite.refuses("extras/__init__.py", f"pytest {options}", files)


@pytest.mark.parametrize("mode", MODES)
def test_tests_do_not_bring_in_the_subpackage_around_them(suite, mode):
    files = {"demo/absent/__init__.py": "", "demo/absent/tests/__init__.py": "", "demo/absent/tests/test_it.py": PASSES}
    suite.refuses("demo/absent/__init__.py", f"pytest --import-mode={mode}", PROJECT | files)


@pytest.mark.parametrize("mode", MODES)
def test_tests_inside_the_checkouts_package_run_against_the_wheel(suite, mode):
    packages = ("demo/part", "demo/part/tests", "demo/shipped", "demo/shipped/tests")
    tests = (
        "demo/tests/test_a.py",
        "demo/part/test_b.py",
        "demo/part/tests/test_c.py",
        "demo/shipped/tests/test_it.py",
    )
    files = {f"{name}/__init__.py": CHECKOUT for name in packages} | dict.fromkeys(tests, FROM_WHEEL)
    files |= {"demo/part/code.py": CHECKOUT, "demo/conftest.py": "", "demo/part/tests/helpers.py": ""}
    files["demo/part/tests/test_c.py"] += "from . import helpers\n"
    output = suite.passes(f"pytest -v --import-mode={mode}", PROJECT | files)
    assert output.count("test_origin PASSED") == len(tests)


@pytest.mark.parametrize("test", ["demo/tests/test_it.py", "demo/part/test_it.py", "src/demo/tests/test_it.py"])
def test_importlib_mode_gets_the_wheels_packages_around_a_bare_folder(suite, test):
    project = SRC_PROJECT if test.startswith("src") else PROJECT
    suite.passes("pytest --import-mode=importlib", project | {test: FROM_WHEEL})


def test_doctests_are_the_wheels(suite):
    files = {"demo/part/__init__.py": "", "demo/part/code.py": "raise SystemExit", "tests/test_it.py": PASSES}
    suite.passes("pytest --import-mode=importlib --doctest-modules", PROJECT | files)


def test_pyargs_runs_the_wheels_tests_or_else_the_checkouts(suite):
    files = {f"demo/{name}/__init__.py": "" for name in ("shipped", "shipped/tests", "tests")}
    files |= {"demo/shipped/tests/test_it.py": "", "demo/tests/test_it.py": FROM_WHEEL}
    assert "test_in_wheel PASSED" in suite.passes("python -m pytest -v --pyargs demo", PROJECT | files)
    assert "test_origin PASSED" in suite.passes("pytest -v --pyargs demo.tests")


def test_unittest_discovers_tests_inside_the_package(suite):
    test = "import demo, unittest\nclass T(unittest.TestCase):\n def test(self): assert demo.ORIGIN == 'wheel'"
    files = {f"demo/{name}/__init__.py": "" for name in ("shipped", "shipped/tests", "tests")}
    files |= {"demo/shipped/tests/test_it.py": test, "demo/tests/test_it.py": test}
    assert "Ran 2 tests" in suite.passes("python -m unittest", PROJECT | files)


@pytest.mark.parametrize("mode", MODES)
def test_the_suites_own_files_work(suite, mode):
    helpers = ["tests.helpers", "shared", "demo_testing", "tools.make", "support.data", "checks.base", "testkit.a"]
    files = {f"{name.replace('.', '/')}.py": "" for name in helpers}
    files |= {f"{name}/__init__.py": "" for name in ("tests", "support", "checks", "testkit")}
    files |= {"conftest.py": "import shared", "tests/conftest.py": "", "tests/plugin.py": ""}
    files["tests/test_it.py"] = (
        f"import {', '.join(helpers)}, demo.loaders\n"
        "def test_it(): demo.loaders.load('tests.plugin'), demo.loaders.load('shared')"
    )
    suite.passes(f"python -m pytest --import-mode={mode}", PROJECT | files)


@pytest.mark.parametrize("name", ["dummyserver", "t", "samples"])
def test_a_helper_package_may_have_a_less_common_name(suite, name):
    """urllib3 has dummyserver, and Celery keeps its tests in t."""
    suite.passes(f"python -c 'import {name}'", PROJECT | {f"{name}/__init__.py": ""})


@pytest.mark.parametrize("name", ["testapp.settings", "example.app", "support.plugin", "t.unit.tasks", "fake_backend"])
def test_the_wheel_may_load_a_helper_that_the_test_names(suite, name):
    script = f"python -c 'import demo.loaders; demo.loaders.load(\"{name}\")'"
    suite.passes(script, PROJECT | {f"{name.replace('.', '/')}.py": ""})


def test_the_wheel_may_not_load_other_modules_by_name(suite):
    script = "python -c 'import demo.loaders; demo.loaders.load(\"backend\")'"
    suite.refuses("backend.py", script, PROJECT | {"backend.py": ""})


@pytest.mark.parametrize("tests", ["tests", "Tests"])
def test_a_folder_of_tests_may_mirror_the_package(suite, tests):
    files = dict.fromkeys((f"{tests}/__init__.py", f"{tests}/demo/__init__.py", f"{tests}/demo/helpers.py"), "")
    suite.passes(f"python -c 'import {tests}.demo.helpers'", PROJECT | files)


def test_an_import_hook_of_the_suite_may_lend_helpers_but_only_to_the_tests(suite):
    hook = """
import sys
from importlib.machinery import PathFinder

class Lender:
    def find_spec(name, path, target=None):
        return PathFinder.find_spec(name, ["demo"]) if name.startswith("demo.") else None

sys.meta_path.append(Lender)
"""
    files = PROJECT | {"hook.py": hook, "demo/absent.py": "", "demo/my_test_util.py": ""}
    suite.passes("python -c 'import hook, demo.my_test_util'", files)
    suite.refuses("demo/absent.py", "python -c 'import hook, demo.absent'", files)
    suite.refuses("demo/my_test_util.py", "python -c 'import hook, demo.loaders; demo.loaders.test_util()'", files)


def test_pytest_jax_lends_the_helpers_that_the_jax_wheel_omits(tmp_path):
    pod = Pod(tmp_path, with_uv=True)
    shipped = dict.fromkeys(("jax/__init__.py", "jax/_src/__init__.py", "jax/gpu/__init__.py"), "")
    pod.fetch(files=shipped)
    helpers = ("jax/_src/hypothesis_test_util.py", "jax/gpu/examples/__init__.py", "jax/gpu/examples/matmul.py")
    files = shipped | dict.fromkeys((*helpers, "jax/_src/latest.py", "conftest.py"), "")
    test = f"from jax._src import hypothesis_test_util\nfrom jax.gpu.examples import matmul\n{PASSES}"
    images = Path(__file__).parents[3] / "images"
    script = f"export REPORT_DIR={tmp_path} GPU_COUNT=0 TEST_WORKERS=1 PYTHONPATH={images}/jax-builder\n"
    script += f"python {images}/jax-tester/pytest_jax.py -p xdist.plugin"
    suite = Suite(pod)
    assert "1 passed" in suite.passes(script, files | {"tests/a_test.py": test})
    suite.refuses("jax/_src/latest.py", script, files | {"tests/a_test.py": "import jax._src.latest"})


def test_a_source_may_lie_in_a_folder_named_after_its_package(suite):
    files = {f"demo/{name}": text for name, text in (PROJECT | {"shared.py": "", "extras/__init__.py": ""}).items()}
    suite.passes("cd demo; python -c 'import demo, shared'", files)
    suite.refuses("demo/extras/__init__.py", "cd demo; python -c 'import extras'", files)


def test_the_remedy_that_a_refusal_names_works(suite):
    files = PROJECT | {"extras/__init__.py": "", "demo/absent.py": ""}
    for module, path in (("extras", "extras"), ("demo.absent", "demo/absent.py")):
        script = f"python -c 'import {module}'"
        assert f"set TEST_HELPERS={path} " in suite.run(script, files)[1]
        suite.passes(f"TEST_HELPERS=other:{path} {script}")


def test_the_wheel_sees_what_it_sees_for_a_user(suite):
    """JAX finds its plugins by listing a namespace package, of which its checkout has other portions."""
    program = """
import importlib.resources, pkgutil, sys, space, demo.loaders, packaging
sys.path.append(".")
assert [each.name for each in pkgutil.iter_modules(space.__path__)] == ["one"]
assert (importlib.resources.files("space") / "data.txt").read_text() == "data"
assert demo.loaders.with_fallback() == "fallback"
assert "site-packages" in packaging.__file__
"""
    files = dict.fromkeys(("space/two/__init__.py", "demo/absent.py", "packaging/__init__.py"), "")
    suite.passes("python run.py", PROJECT | files | {"run.py": program})


def test_a_warning_is_still_attributed_to_the_importer(suite):
    assert "run.py:1: UserWarning: old" in suite.passes("python run.py", {"run.py": "import demo.old"})


def test_a_missing_module_leaves_no_frame_of_the_guard_in_the_traceback(suite):
    """Flask tells a missing app from a broken one by the traceback's depth."""
    program = "try: __import__('absent')\nexcept ImportError as error: assert error.__traceback__.tb_next is None"
    suite.passes("python run.py", {"run.py": program})


METADATA = {
    "demo.egg-info/PKG-INFO": "Metadata-Version: 2.1\nName: demo\nVersion: 9\n",
    "demo.egg-info/entry_points.txt": "[plugins]\nforgotten = demo\n",
}


def test_metadata_that_the_script_generates_does_not_stand_in(suite):
    program = f"""
from importlib import metadata
assert metadata.version("demo") == {VERSION!r}
assert not [point for each in metadata.distributions() for point in each.entry_points if point.name == "forgotten"]
"""
    suite.passes("python run.py", PROJECT | METADATA | {"run.py": program})


def test_the_checkouts_metadata_is_hidden_from_other_readers_too(tmp_path):
    pod = Pod(tmp_path, with_uv=True)
    pod.fetch()
    write(pod.workspace / "source", METADATA)
    program = "from pip._vendor import pkg_resources; print(pkg_resources.get_distribution('demo').version)"
    assert Suite(pod).passes(f'python -W ignore -c "{program}"').strip() == VERSION


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "version", "arguments"),
    [
        ("markupsafe", "3.0.4", "tests"),
        ("msgpack", "1.2.4", "test"),
        ("opt_einsum", "3.4.0", "opt_einsum/tests/test_parser.py"),
        ("toolz", "1.2.0", "toolz/tests/test_itertoolz.py"),
    ],
)
def test_a_published_suite_passes_against_its_wheel(tmp_path, name, version, arguments):
    pod = Pod(tmp_path, with_uv=True)
    archive = sdist(name, version)
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", pod.env["WHEEL_DIR"], archive], check=True)
    with tarfile.open(archive) as files:
        files.extractall(tmp_path, filter="data")
    (tmp_path / f"{name}-{version}").rename(pod.workspace / "source")
    pod.lay_out(next(Path(pod.env["WHEEL_DIR"]).iterdir()))
    suite = Suite(pod)
    for mode in MODES:
        suite.passes(f"python -m pytest --import-mode={mode} {arguments}")
