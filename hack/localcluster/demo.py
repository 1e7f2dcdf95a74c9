"""Takes the example from `kubectl apply` to `pip install`."""

import os
import sys
import tempfile
import venv
from pathlib import Path

from localcluster.cluster import Cluster
from localcluster.deploy import EXAMPLE, deploy
from localcluster.errors import ClusterError
from localcluster.processes import run
from localcluster.progress import say, step

_BUILD = "wb/hello-hip"


def demo(cluster: Cluster) -> None:
    deploy(cluster)
    manifest = EXAMPLE / "wheelbuild.yaml"
    with step(f"kubectl apply -f {os.path.relpath(manifest)}"):
        # The same spec again would start no run, although the source may have been edited.
        cluster.kubectl("delete", _BUILD, "--ignore-not-found", "--cascade=foreground")
        cluster.kubectl("apply", f"--filename={manifest}")

    env_file = os.path.relpath(cluster.state.env_file)
    if not (cluster.show_plugin("watch", _BUILD, "--timeout=10m") and cluster.show_plugin("status", _BUILD)):
        raise ClusterError(f"The example was not released. For more: . {env_file}; kubectl wheel why {_BUILD}")
    status = cluster.get(_BUILD)["status"]
    wheel = status["wheels"][0]
    _install_and_import(cluster, f"{wheel['name']}=={wheel['version']}", status["releaseUrl"])
    say(
        "\nThe cluster, the pods, the compiler and the index are real. The GPUs are simulated:\n"
        "their device nodes open, but no kernel runs on them.\n\n"
        f"  Look around:  . {env_file}; kubectl wheel status\n"
        "  Your project: make try PROJECT=<folder or sdist>\n"
        "  Stop it all:  make cluster-down"
    )


def _install_and_import(cluster: Cluster, requirement: str, index_url: str) -> None:
    # With none of the user's pip settings, the wheel can only have come from the release index.
    env = {name: value for name, value in cluster.env.items() if not name.startswith("PIP_")}
    env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_TRUSTED_HOST": cluster.settings.addresses.node}
    with step(f"pip install --index-url {index_url} {requirement}"), tempfile.TemporaryDirectory() as scratch:
        venv.create(scratch, symlinks=True)
        python = Path(scratch, "bin/python")
        pip = [sys.executable, "-m", "pip", f"--python={python}", "--disable-pip-version-check"]
        run(*pip, "install", "--no-cache-dir", f"--index-url={index_url}", requirement, env=env)
        say(f"  {run(python, '-I', '-c', 'import hello_hip; print(hello_hip.greeting())').strip()}")
