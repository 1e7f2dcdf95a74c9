"""A published wheel is released as a candidate, and real pods make it a final."""

import json
import shutil

import pytest

from tests.support.downloads import wheel

pytestmark = pytest.mark.long

CHECK = """
    import importlib.metadata, sys, packaging
    assert packaging.__version__ == importlib.metadata.version("packaging") == sys.argv[1], packaging.__version__
    print("checked at the first commit")
"""


def test_a_relabelled_set_is_tested_with_the_commit_that_was_built(site):
    folder = site.folder({"check.py": CHECK})
    shutil.copy(wheel("packaging", "25.0"), folder)
    url = site.cluster.publish_git(site.name, folder, False)
    site.apply_build("rc", sources=[{"git": {"url": url}}], tests=[site.check("python3 check.py 25.0")])
    original = site.finished("WheelBuild", "rc", "Promoted")["status"]
    site.delete("WheelBuild", "rc")

    relabel = {"promotion": original["promotion"], "versions": {"25.0": "25.0.post1+rocm7"}, "alsoIn": ["*/version.py"]}
    spec = {"index": site.name, "relabel": relabel, "tests": [site.check("python3 check.py 25.0.post1+rocm7")]}
    site.create("WheelBuild", "final", spec=spec)
    refused = site.finished("WheelBuild", "final", "Failed", "RelabelUnmatched")["status"]
    assert "These name the old version: 'packaging/__init__.py'" in refused["attempts"][-1]["message"]

    site.patch("WheelBuild", "final", spec={"relabel": {"alsoIn": ["packaging/__init__.py"]}})
    status = site.until("WheelBuild", "final", phase="Promoted")["status"]
    assert "checked at the first commit" in site.log(site.get("WheelTest", "final-smoke"))
    target, digests = site.pip_install(status["releaseUrl"], "packaging")
    assert digests == {"packaging": status["wheels"][0]["sha256"]}
    assert '__version__ = "25.0.post1+rocm7"' in (target / "packaging/__init__.py").read_text()
    statement = json.loads(site.download(site.get("Promotion", status["promotion"])["status"]["provenanceUrl"]))
    digests = [each["digest"] for each in statement["predicate"]["buildDefinition"]["resolvedDependencies"]]
    assert {"gitCommit": original["sources"][0]["commit"]} in digests
    assert {"sha256": original["wheels"][0]["sha256"]} in digests
