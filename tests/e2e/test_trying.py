"""`make try` and the commands beside it, typed into a shell as a new user would."""

import re
import subprocess

import pytest

from localcluster import images
from localcluster.cache import REPOSITORY, cache_dir, cache_root
from tests.support.downloads import sdist
from tests.support.wheels import make_wheel

PASSING = {"tests/test_it.py": "def test_it():\n    import tried\n"}


class Clone:
    """A folder that stands for a user's clone of this repository, with the tests' cluster as its own."""

    def __init__(self, site):
        self.site, self.path = site, site.folder() / "wheel-operator"
        self.path.mkdir()
        for name in ("Makefile", "pyproject.toml", "hack", "locks", ".venv"):
            (self.path / name).symlink_to(REPOSITORY / name)
        (self.path / ".cluster").symlink_to(site.cluster.state.path)

    def shell(self, script):
        ours = {"WHEEL_OPERATOR_CLUSTER": ".cluster", "WHEEL_OPERATOR_CACHE": str(cache_root())}
        # Below the tests' own make, this one would print the folders that it enters and leaves.
        ours |= {"MAKEFLAGS": "", "MAKELEVEL": "0"}
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        result = subprocess.run(["bash", "-c", script], cwd=self.path, env=self.site.cluster.env | ours, **options)
        print(result.stdout)
        return result

    def succeeds(self, script):
        result = self.shell(script)
        assert result.returncode == 0
        return result.stdout

    def fails(self, script):
        """Return the sentences that the command ends with."""
        result = self.shell(script)
        assert (result.returncode, "Traceback" in result.stdout.rpartition("\nerror: ")[2]) == (2, False)
        return result.stdout.splitlines()[-2]

    def project(self, files, setup=""):
        head = f"from setuptools import setup\nsetup(name='{self.site.name}', version='1', py_modules=['tried'], "
        return self.site.folder({"setup.py": f"{head}{setup})", "tried.py": ""} | files)

    def edit_manifest(self, old, new):
        path = self.path / f".try/{self.site.name}.yaml"
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def install(self, output):
        """Run the pip commands that `make try` printed in a new environment, and return that."""
        environment = self.site.folder()
        commands = re.findall(r"(?m)^  pip (install .*)", output)
        python = re.search(r"environment of Python (\S+):", output)[1]
        script = f'"$(PYTHONPATH=hack python -m localcluster tool python{python})" -m venv --without-pip {environment}'
        self.succeeds(" && ".join([script, *(f"python -m pip --python={environment} {each}" for each in commands)]))
        return environment


@pytest.fixture
def clone(site):
    return Clone(site)


def test_requirements_that_only_running_the_project_reveals_are_brought_in(clone):
    files = {"tried.py": "import mdurl, webencodings\n", "needs.txt": "mdurl\nwebencodings\n", **PASSING}
    project = clone.project(files, "install_requires=open('needs.txt').read()")
    folder = project.rename(project.with_name("it's a $HOME"))

    output = clone.succeeds(f"""make try PROJECT='{folder.parent}/it'"'"'s a $HOME'""")

    assert output.count("► Bringing in") == 2
    clone.succeeds(f"{clone.install(output)}/bin/python -c 'import tried'")


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "version", "tag"),
    [
        ("itsdangerous", "2.2.0", "py3-none-any"),  # flit, src
        ("humanize", "4.17.0", "py3-none-any"),  # hatchling with its version from Git, src, doctests
        ("python_slugify", "9.2.1", "py3-none-any"),  # setuptools, flat, with a dependency
        ("simplejson", "4.3.0", "manylinux"),  # setuptools, flat, C, tests inside the package
        ("pybase64", "1.5.4", "manylinux"),  # scikit-build-core, src, C
        ("tomlkit", "0.15.3", "py3-none-any"),  # Poetry, flat
    ],
)
def test_a_published_project_is_released_with_no_edit(clone, name, version, tag):
    output = clone.succeeds(f"make try PROJECT={sdist(name, version)}")

    assert int(re.search(r"Passed .* (\d+) passed", output)[1]) > 100
    (installed,) = clone.install(output).glob(f"lib/*/site-packages/{name}-{version}.dist-info/WHEEL")
    build = re.search(rf"Released {name}-{version}-(\d{{14}})-.*{tag}", output)[1]
    assert f"Build: {build}" in installed.read_text()


@pytest.mark.long
def test_a_suite_without_tests_ends_in_a_remedy_that_works(clone):
    command = f"make try PROJECT={clone.project({})}"
    assert "pytest found no tests" in clone.fails(command)

    clone.edit_manifest("gpus: 0", "gpus: none")
    assert "or delete it to get a fresh one" in clone.fails(command)

    clone.edit_manifest("gpus: none", "gpus: 0")
    clone.edit_manifest('python -m pytest --junitxml="$REPORT_DIR/junit.xml"', "python -c 'import tried'")
    assert "Released" in clone.succeeds(command)


@pytest.mark.long
def test_a_requirement_without_a_wheel_ends_in_a_remedy_that_works(clone):
    project = clone.project({"tried.py": "import docopt", **PASSING}, "install_requires=['docopt==0.6.2']")
    command = f"make try PROJECT={project}"
    assert "docopt==0.6.2 has no wheel for Python" in clone.fails(command)

    clone.succeeds("python -m pip wheel docopt==0.6.2 && make add-wheels WHEELS=docopt-0.6.2-*.whl")
    assert "Released" in clone.succeeds(command)


@pytest.mark.long
def test_a_repository_wheels_and_an_image_are_brought_in_with_a_command_each(clone, site):
    saved = site.folder() / "My Image.tar"
    store = cache_dir("images")
    buildah = f"unshare --mount buildah --root={store}/layers --runroot={store}/run --storage-driver=overlay"
    clone.succeeds(f"{buildah} push localhost/tester:{images.build(images.TESTER)} 'docker-archive:{saved}'")
    project = site.folder()
    make_wheel(project, "demo", "1.0", requires=["iniconfig", "helper"])
    helper = make_wheel(site.folder(), "helper", "1.0")

    def printed(command):
        return clone.succeeds(command).splitlines()[-1]

    url, image = printed(f"make add-repo REPO={project}"), printed(f"make add-image IMAGE='{saved}'")
    printed(f"make add-wheels WHEELS='iniconfig>=2 {helper}'")

    site.patch("WheelIndex", site.name, spec={"policy": {"requireInstallable": False}})
    test = {**site.check("python -c 'import demo, helper, iniconfig'"), "image": image}
    site.apply_build(sources=[{"git": {"url": url}}], tests=[test])
    site.finished("WheelBuild", "demo", "Promoted")
    assert "There is no wheel at absent.whl" in clone.fails("make add-wheels WHEELS=absent.whl")


@pytest.mark.long
def test_the_tutorial_does_what_it_says(clone):
    """Run its `sh` blocks in one shell. Each `text` block is part of what the block before it printed."""
    blocks = re.findall(r"(?ms)^```(sh|text)\n(.*?)^```", (REPOSITORY / "docs/tutorial.md").read_text())
    script = "".join(f"echo '<block>'\n{text}" for language, text in blocks if language == "sh")

    output = clone.shell(f"trap 'echo \"<failed> $BASH_COMMAND\"' ERR\n{script}").stdout

    assert re.findall("<failed> (.*)", output) == ["make try PROJECT=../markupsafe-3.0.3"]
    outputs = iter(output.split("<block>")[1:])
    for language, text in blocks:
        if language == "sh":
            printed = next(outputs)
        for line in text.splitlines() if language == "text" else ():
            assert re.search(".*".join(map(re.escape, line.split("…"))), printed), line
    assert output.count("\nReleased markupsafe-3.0.3-") == 2
