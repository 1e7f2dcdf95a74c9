"""The flags that commands share with kubectl."""

import shlex
from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    kubeconfig: str | None = None
    context: str | None = None
    namespace: str | None = None
    all_namespaces: bool = False
    selector: str | None = None
    output: str | None = None

    def flags(self, namespace: str = "") -> str:
        """Return what a suggested command needs to reach the same cluster and namespace as this one."""
        given = {
            "-n": namespace if self.namespace or self.all_namespaces else None,
            "--context": self.context,
            "--kubeconfig": self.kubeconfig,
        }
        return "".join(f" {flag} {shlex.quote(value)}" for flag, value in given.items() if value)
