"""The multi-arch example, from its manifest to a user's `pip install`."""

import hashlib
import re
import subprocess
import sys

import pytest
import yaml

from localcluster.cache import REPOSITORY
from tests.support.wheels import make_wheel
from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store

NAME = "hello-multiarch"
EXAMPLE = REPOSITORY / "examples" / NAME


def publish_as_another(site, projects):
    """Put a wheel of each project and its pages into the release prefix. Return the wheels by project."""
    cluster, prefix = site.cluster, site.index["release"]["prefix"]
    keys = StaticKeys(cluster.s3_access_key, cluster.s3_secret_key)
    store = Store(Bucket(site.index["bucket"], site.index["region"], cluster.s3_endpoint), keys)
    wheels = {project: make_wheel(site.folder(), project, "0.0.9") for project in projects}
    for project, wheel in wheels.items():
        store.put(f"{prefix}/{project}/{wheel.name}", wheel.read_bytes(), content_type="application/zip")
        page = f'<a href="{wheel.name}">{wheel.name}</a>'
        store.put(f"{prefix}/{project}/index.html", page.encode(), content_type="text/html")
    root = "".join(f'<a href="{project}/">{project}</a>' for project in projects)
    store.put(f"{prefix}/index.html", root.encode(), content_type="text/html")
    return wheels


@pytest.mark.long
def test_a_multi_arch_set_joins_anothers_files_and_is_verified_on_the_target_that_passed(site):
    cluster, release = site.cluster, site.index["release"]["url"]
    earlier = publish_as_another(site, [f"{NAME}-host", f"{NAME}-device-gfx942", "torch"])
    cluster.publish_wheels(["setuptools"])
    settings = {
        "layout": "PerProject",
        "policy": {"untestedFamilies": ["gfx120X-all"]},
        "mirror": {"requirements": ["setuptools"], "pythonVersions": ["3.11"]},
    }
    site.patch("WheelIndex", site.name, spec=settings)
    site.condition(site.name, "Mirrored", "UpToDate")

    spec = yaml.safe_load((EXAMPLE / "wheelbuild.yaml").read_text())["spec"]
    assert spec["sources"][0]["git"]["url"] == cluster.publish_git(NAME, EXAMPLE)
    site.create("WheelBuild", NAME, spec={**spec, "index": site.name})
    status = site.finished("WheelBuild", NAME, "Promoted")["status"]
    files = {each["name"].removeprefix(NAME): each for each in status["wheels"]}
    assert {name: each.get("gpuTargets", []) for name, each in files.items()} == {
        "": [],
        "-host": [],
        **{f"-device-{target}": [target] for target in spec["gpuTargets"]},
    }
    assert not status.get("warnings")

    assert "has a kernel for gfx942, and for no other" in site.log(site.get("WheelTest", f"{NAME}-smoke"))
    site.until("WheelTest", f"{NAME}-radeon-gfx1100", phase="Queued")
    site.until("WheelTest", f"{NAME}-radeon-gfx1201", phase="Skipped", reason="NoHardware")
    promotion = site.until("Promotion", status["promotion"], verifiedTargets=["gfx942"])["status"]
    standings = {each["target"]: each["tests"] for each in promotion["targets"]}
    assert standings == {"gfx942": "Passed", "gfx1100": "Pending", "gfx1201": "Untested"}

    for project, wheel in earlier.items():
        assert f'href="{project}/"' in site.download(f"{release}/")
        taken = site.pip_install(release, f"{project}==0.0.9")[1]
        assert taken == {project: hashlib.sha256(wheel.read_bytes()).hexdigest()}
    for each in files.values():
        assert f"{each['filename']}#sha256={each['sha256']}" in site.download(f"{release}/{each['name']}/")

    verified = f"{cluster.s3_endpoint}/{site.index['bucket']}/{site.index['verified']['prefix']}/gfx942/"
    listed = set(re.findall(r'href="([^"/]+)/"', site.download(verified)))
    assert listed == {NAME, f"{NAME}-host", f"{NAME}-device-gfx942", "setuptools"}
    # Unlike `site.pip_install`, this builds an sdist, with the setuptools of the same index.
    target = site.folder()
    env = {"PIP_CONFIG_FILE": "/dev/null", "PIP_TRUSTED_HOST": cluster.env["PIP_TRUSTED_HOST"]}
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-cache-dir",
        "--disable-pip-version-check",
        f"--target={target}",
    ]
    subprocess.run([*pip, f"--index-url={verified}", f"{NAME}[device-gfx942]"], env=env, check=True)
    script = "import hello_multiarch; print(*hello_multiarch.targets())"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=target, text=True) == "gfx942\n"
