"""Find the cluster and the user that kubectl would use.

The client library reads a kubeconfig differently: its last file wins where kubectl's first does, it ignores
impersonation, and it hides what a credential plugin prints. Importing it also took a third of the plugin's start.
"""

import os
from dataclasses import dataclass
from pathlib import Path

import yaml

from wheel_operator.api.schema import Json

_SERVICE_ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")
_PATHS = ("certificate-authority", "client-certificate", "client-key", "tokenFile")
_SECTIONS = ("cluster", "context", "user")
_MAX_SIZE = 16 * 2**20


class BadKubeconfig(Exception):
    pass


@dataclass(frozen=True)
class Context:
    """`cluster` and `user` have the fields of a kubeconfig, with absolute paths."""

    cluster: Json
    user: Json
    namespace: str = "default"

    @property
    def server(self) -> str:
        server = str(self.cluster["server"]).rstrip("/")
        return server if "://" in server else f"http://{server}"


def find_context(kubeconfig: str | None = None, name: str | None = None) -> Context:
    """Return a context of the kubeconfig. In a pod that has none, return that of its service account."""
    listed = [kubeconfig] if kubeconfig else [*filter(None, os.environ.get("KUBECONFIG", "").split(os.pathsep))]
    # Path's own methods raise for a pod's user who has no home, or may not look into it.
    paths = [os.path.expanduser(each) for each in listed or ["~/.kube/config"]]  # noqa: PTH111
    files = [Path(path) for path in paths if os.path.exists(path)]  # noqa: PTH110
    if not files:
        if "KUBERNETES_SERVICE_HOST" in os.environ and not (listed or name):
            return _of_service_account()
        raise BadKubeconfig(f"there is no {' or '.join(paths)}")

    entries: dict[tuple[str, str], Json] = {}
    for path in files:
        current, found = _read(path)
        # The first file that sets something wins.
        name, entries = name or current, found | entries
    if not name:
        raise BadKubeconfig("it has no current-context")
    if (context := entries.get(("context", name))) is None:
        raise BadKubeconfig(f"it has no context {name}")
    cluster = entries.get(("cluster", context.get("cluster", "")), {})
    if not cluster.get("server"):
        raise BadKubeconfig(f"context {name} has no cluster with a server")
    return Context(cluster, entries.get(("user", context.get("user", "")), {}), context.get("namespace", "default"))


def _read(path: Path) -> tuple[str | None, dict[tuple[str, str], Json]]:
    """Return a file's current context, and its entries by section and name."""
    try:
        with path.open("rb") as file:
            text = file.read(_MAX_SIZE + 1)
        if len(text) > _MAX_SIZE:
            raise BadKubeconfig(f"{path} is larger than 16 MiB")
        config = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)) or {}
        return config.get("current-context"), {
            (section, entry["name"]): _resolved(entry.get(section) or {}, path.absolute().parent)
            for section in _SECTIONS
            for entry in config.get(f"{section}s") or ()
        }
    except OSError as error:
        raise BadKubeconfig(f"{path}: {error.strerror}") from error
    # The parser's own message would quote the file, which holds keys.
    except (yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        raise BadKubeconfig(f"{path} is not a kubeconfig") from error


def _resolved(entry: Json, folder: Path) -> Json:
    """Drop an entry's empty fields, and resolve its paths against the folder of its file."""
    entry = {key: str(folder / value) if key in _PATHS else value for key, value in entry.items() if value}
    if os.sep in (command := entry.get("exec", {}).get("command", "")):
        entry["exec"] = {**entry["exec"], "command": str(folder / command)}
    return entry


def _of_service_account() -> Context:
    host, port = os.environ["KUBERNETES_SERVICE_HOST"], os.environ.get("KUBERNETES_SERVICE_PORT", "443")
    server = f"https://[{host}]:{port}" if ":" in host else f"https://{host}:{port}"
    namespace = _SERVICE_ACCOUNT / "namespace"
    return Context(
        {"server": server, "certificate-authority": str(_SERVICE_ACCOUNT / "ca.crt")},
        {"tokenFile": str(_SERVICE_ACCOUNT / "token")},
        namespace.read_text().strip() if namespace.exists() else "default",
    )
