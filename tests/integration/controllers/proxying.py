"""Put a proxy between an operator and the API server."""

import shutil
from contextlib import contextmanager

from tests.chaos.proxy import Proxy


@contextmanager
def proxied(control_plane, operator, folder):
    """Fill a folder with the operator's settings and a kubeconfig that leads through a proxy."""
    with Proxy.for_api(control_plane) as proxy:
        shutil.copy(operator.folder / "settings.yaml", folder)
        kubeconfig = (operator.folder / "kubeconfig").read_text()
        (folder / "kubeconfig").write_text(kubeconfig.replace(control_plane.url, proxy.url))
        yield proxy
