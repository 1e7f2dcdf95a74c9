"""The guide to sdists, as it is printed, with setuptools as the backend."""

import pytest
import yaml

from localcluster.deploy import EXAMPLE
from tests.support import manual
from tests.support.chart import ROOT

pytestmark = pytest.mark.long


def test_the_guides_sdist_is_built_by_its_test_and_released_into_its_projects_folder(site):
    (guide,) = (each.value for each in manual.resources(ROOT / "docs/how-to/sdists.md"))
    site.cluster.publish_wheels(["setuptools==80.9.0"])
    site.patch("WheelIndex", site.name, spec={"layout": "PerProject"})
    for build in (yaml.safe_load((EXAMPLE / "wheelbuild.yaml").read_text()), guide):
        site.create("WheelBuild", build["metadata"]["name"], spec={**build["spec"], "index": site.name})

    status = site.finished("WheelBuild", "hello-meta", "Promoted")["status"]
    (sdist,) = (each for each in status["wheels"] if each["name"] == "hello-meta")
    link = f"./{sdist['filename']}#sha256={sdist['sha256']}"
    assert link in site.download(f"{status['releaseUrl']}hello-meta/")
    assert "Successfully built hello-meta" in site.log(site.get("WheelTest", "hello-meta-smoke"))
