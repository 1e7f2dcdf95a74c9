"""The image of the chart's embedded store, for a cluster that reaches no public registry."""

import shutil
from pathlib import Path

from localcluster import images, tools


def _copy_weed(context: Path) -> None:
    shutil.copy(tools.tool("weed"), context / "weed")


IMAGE = images.Image(
    "seaweedfs",
    "images/local/seaweedfs.Containerfile",
    images.BASE,
    generate=_copy_weed,
    generated_from=tools.SEAWEEDFS_VERSION,
)
