"""Takes the example from `kubectl apply` to `pip install`."""

import os
import sys
import tempfile
import time
import venv
from pathlib import Path
from typing import Any

from localcluster.cluster import Cluster
from localcluster.deploy import EXAMPLE, deploy
from localcluster.errors import ClusterError
from localcluster.processes import run, wait_until
from localcluster.progress import say, step

_BUILD = "wheelbuild/hello-hip"


def demo(cluster: Cluster) -> None:
    deploy(cluster)
    manifest = EXAMPLE / "wheelbuild.yaml"
    with step(f"kubectl apply -f {os.path.relpath(manifest)}"):
        # The same spec again would start no run, although the source may have been edited.
        cluster.kubectl("delete", _BUILD, "--ignore-not-found", "--cascade=foreground")
        cluster.kubectl("apply", f"--filename={manifest}")
        status = _follow(cluster)

    env_file = os.path.relpath(cluster.state.env_file)
    if status["phase"] != "Promoted":
        raise ClusterError(f"The build ended as {status['phase']}. For more: . {env_file}; kubectl describe {_BUILD}")
    wheel = status["wheels"][0]
    _install_and_import(cluster, f"{wheel['name']}=={wheel['version']}", status["releaseUrl"])
    say(
        "\nThe cluster, the pods, the compiler and the index are real. The GPUs are simulated:\n"
        "their device nodes open, but no kernel runs on them.\n\n"
        f"  Look around:  . {env_file}; kubectl get wheels\n"
        "  Stop it all:  make cluster-down"
    )


def _follow(cluster: Cluster) -> Any:
    """Print each change of the build's state, and return its status once it has finished."""
    started = time.monotonic()
    status: Any = {}
    shown = ""

    def finished() -> bool:
        nonlocal status, shown
        status = cluster.get(_BUILD).get("status", {})
        conditions = {condition["type"]: condition for condition in status.get("conditions", [])}
        if ready := conditions.get("Ready"):
            line = f"{status['phase']:<10} {ready['reason']}: {ready.get('message', '')}"
            if line != shown:
                say(f"  {time.monotonic() - started:3.0f} s  {line}")
                shown = line
        return bool(conditions.get("Finished", {}).get("status") == "True")

    wait_until(finished, f"{_BUILD} to finish", timeout=600, interval=0.5)
    return status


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
