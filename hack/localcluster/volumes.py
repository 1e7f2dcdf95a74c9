"""A default StorageClass, and folders of the node that stand ready as its volumes."""

from typing import Any

from localcluster.state import StateDir

STORAGE_CLASS = "standard"
# Nothing makes more, and a volume whose claim was deleted is not used again.
_COUNT = 16


def provide(state: StateDir) -> list[dict[str, Any]]:
    """Create the folders, and return the objects that offer them."""
    objects: list[dict[str, Any]] = [
        {
            "apiVersion": "storage.k8s.io/v1",
            "kind": "StorageClass",
            "metadata": {"name": STORAGE_CLASS, "annotations": {"storageclass.kubernetes.io/is-default-class": "true"}},
            "provisioner": "kubernetes.io/no-provisioner",
            "volumeBindingMode": "WaitForFirstConsumer",
        }
    ]
    for number in range(_COUNT):
        folder = state.path / "volumes" / str(number)
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(0o777)  # fsGroup does not apply to a hostPath
        spec = {
            "storageClassName": STORAGE_CLASS,
            # Only a ceiling for claims: the folders share the machine's disk.
            "capacity": {"storage": "1Ti"},
            "accessModes": ["ReadWriteOnce", "ReadWriteMany"],
            "hostPath": {"path": str(folder), "type": "Directory"},
        }
        objects.append(
            {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": f"local-{number}"}, "spec": spec}
        )
    return objects
