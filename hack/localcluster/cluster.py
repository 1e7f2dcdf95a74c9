"""The full cluster, as commands and tests see it from the host."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from localcluster import host, images, network, sandbox, volumes
from localcluster.cache import locked
from localcluster.errors import ClusterError
from localcluster.minio import REGION
from localcluster.node import gpus
from localcluster.processes import Argument, in_parallel, run, wait_until
from localcluster.progress import say, step
from localcluster.sources import PYTHONS, Sources
from localcluster.state import NODE_NAME, S3_PORT, Login, Settings, StateDir
from localcluster.tools import tool

CLIENT_TOOLS = ("helm", "kubectl", "mc")
NODE_TOOLS = ("coredns", "etcd", "kube-apiserver", "kubelet", "minio")
JOB_IMAGES = (images.BUILDER, images.TESTER)

# Each of these would win over the cluster's own keys or endpoint.
_FOREIGN_VARIABLES = ("AWS_PROFILE", "AWS_SESSION_TOKEN", "AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL_STS")


class Cluster:
    """A handle on the cluster in a state folder. It holds no state, so processes may share a cluster."""

    builder_image = images.BUILDER.dev_reference
    tester_image = images.TESTER.dev_reference
    pause_image = images.PAUSE.dev_reference
    node_name = NODE_NAME

    def __init__(self, state_dir: Path) -> None:
        self.state = StateDir(state_dir)
        self.kubeconfig = self.state.kubeconfig

    def is_up(self) -> bool:
        return sandbox.find(self.state) is not None and self.state.env_file.exists()

    def up(self, *meanwhile: Callable[[], object]) -> None:
        """Make the cluster ready for Jobs: start it unless it runs, and refresh its images.

        The tasks in `meanwhile` start as soon as the node can run pods, while those images still load.
        """
        host.require_linux_root()
        host.install_packages()
        with locked(self.state.name):
            in_parallel(self._start, partial(images.build, images.PAUSE))
            self.push(images.PAUSE, tag="dev")
            in_parallel(self._load_job_images, *meanwhile)

    def down(self) -> None:
        host.require_linux_root()
        with locked(self.state.name):
            sandbox.stop(self.state)

    @property
    def settings(self) -> Settings:
        return self.state.read_settings()

    @property
    def s3_endpoint(self) -> str:
        return f"http://{self.settings.addresses.node}:{S3_PORT}"

    @property
    def s3_access_key(self) -> str:
        return self.settings.s3_admin.user

    @property
    def s3_secret_key(self) -> str:
        return self.settings.s3_admin.password

    @property
    def git_credentials(self) -> Login:
        return self.settings.git

    @property
    def sources(self) -> Sources:
        return Sources(self.state.sources)

    @property
    def env(self) -> dict[str, str]:
        """This process's environment, as it would be after sourcing the cluster's `env` file."""
        env = {name: value for name, value in os.environ.items() if name not in _FOREIGN_VARIABLES}
        for name, (first, separator) in self._list_variables().items():
            env[name] = separator.join(filter(None, [first, env.get(name)]))
        return env | self._variables()

    def kubectl(self, *args: Argument, input: str | None = None) -> str:  # noqa: A002 - as in subprocess
        """Return kubectl's output, or raise ClusterError with its complaint."""
        return run(tool("kubectl"), *args, input=input, env=self.env)

    def show_plugin(self, *args: str) -> bool:
        """Run `kubectl wheel` on the user's terminal, and return whether it succeeded."""
        say(f"► kubectl wheel {' '.join(args)}")
        return subprocess.run([tool("kubectl"), "wheel", *args], env=self.env, check=False).returncode == 0

    def helm(self, *args: Argument) -> str:
        return run(tool("helm"), *args, env=self.env)

    def apply(self, *objects: Mapping[str, Any]) -> None:
        items = {"apiVersion": "v1", "kind": "List", "items": objects}
        self.kubectl("apply", "--filename=-", input=json.dumps(items))

    def get(self, *args: str) -> Any:
        """Return the parsed result of `kubectl get`."""
        return json.loads(self.kubectl("get", "--output=json", *args))

    def push(self, image: images.Image, *, tag: str | None = None) -> str:
        """Build an image, put it in the cluster's registry and return its tag."""
        return images.push(image, network.enter(sandbox.require(self.state).pid), tag=tag)

    def publish_git(self, name: str, folder: Path, private: bool = False) -> str:
        return self.sources.publish_git(name, folder, private)

    def publish_file(self, path: Path) -> str:
        return self.sources.publish_file(path)

    def publish_wheels(self, requirements: Sequence[str], python: str = PYTHONS[0]) -> str:
        return self.sources.publish_wheels(requirements, python)

    def admit(self, namespace: str) -> None:
        """Create a namespace that is ready for Jobs, with the agent's S3 keys in the Secret `s3-agent`."""
        self.apply_s3_secret(namespace, "s3-agent", self.settings.s3_agent)
        self._wait_for_service_account(namespace)

    def apply_s3_secret(self, namespace: str, name: str, login: Login) -> None:
        self.apply(
            {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}},
            {
                "apiVersion": "v1",
                "kind": "Secret",
                "metadata": {"name": name, "namespace": namespace},
                "stringData": {"AWS_ACCESS_KEY_ID": login.user, "AWS_SECRET_ACCESS_KEY": login.password},
            },
        )

    def advertise(self, resource: str) -> None:
        """Offer the eight GPUs under a further resource name too, until the cluster stops."""
        (self.state.gpu_resources / quote(resource, safe="")).touch()
        self._wait_for_gpus(resource)

    def _start(self) -> None:
        if self.is_up():
            return
        with step("Starting the cluster"):
            in_parallel(*(partial(tool, name) for name in NODE_TOOLS + CLIENT_TOOLS))
            sandbox.start(self.state)
            self._wait_for_gpus(gpus.RESOURCE)
            self._wait_for_service_account("kube-system")
            self.apply(*volumes.provide(self.state))
            self._write_env_file()

    def _wait_for_gpus(self, resource: str) -> None:
        all_gpus = str(len(gpus.RENDER_NODES))

        def offered() -> bool:
            try:
                nodes = self.get("nodes")["items"]
            except ClusterError:
                sandbox.require(self.state)  # if a daemon failed to start, its error says more
                raise
            return any(node["status"]["allocatable"].get(resource) == all_gpus for node in nodes)

        wait_until(offered, f"the node to offer {resource} (see {self.state.logs})", interval=0.5)

    def _wait_for_service_account(self, namespace: str) -> None:
        self.kubectl("wait", "--for=create", "serviceaccount/default", "-n", namespace, "--timeout=2m")

    def _load_job_images(self) -> None:
        with step("Loading the builder and tester images"):
            for image in JOB_IMAGES:
                self.push(image, tag="dev")
            self._pull_job_images()

    def _pull_job_images(self) -> None:
        """Run a pod of both images. That proves the node, and moves its `dev` tags to what was pushed."""
        containers = [
            {"name": image.name, "image": image.dev_reference, "imagePullPolicy": "Always", "args": ["true"]}
            for image in JOB_IMAGES
        ]
        pod = ("--namespace=kube-system", "pod/pull-images")
        self.kubectl("delete", *pod, "--ignore-not-found")
        self.apply(
            {
                "apiVersion": "v1",
                "kind": "Pod",
                "metadata": {"name": "pull-images", "namespace": "kube-system"},
                "spec": {"restartPolicy": "Never", "containers": containers},
            }
        )
        try:
            self.kubectl("wait", *pod, "--for=jsonpath={.status.phase}=Succeeded", "--timeout=3m")
        except ClusterError as error:
            events = self.kubectl("events", pod[0], f"--for={pod[1]}")
            raise ClusterError(f"The node cannot run a pod; see {self.state.logs}.\n{events}") from error
        self.kubectl("delete", *pod, "--wait=false")

    def _variables(self) -> dict[str, str]:
        return {
            "KUBECONFIG": str(self.kubeconfig),
            "KUBECACHEDIR": str(self.state.path / "kubectl-cache"),
            "AWS_ENDPOINT_URL": self.s3_endpoint,
            "AWS_ACCESS_KEY_ID": self.s3_access_key,
            "AWS_SECRET_ACCESS_KEY": self.s3_secret_key,
            "AWS_DEFAULT_REGION": REGION,
            "AWS_REGION": REGION,
            "AWS_EC2_METADATA_DISABLED": "true",
            "BUILDER_IMAGE": self.builder_image,
            "TESTER_IMAGE": self.tester_image,
        }

    def _list_variables(self) -> dict[str, tuple[str, str]]:
        """Variables that keep the user's entries: name -> (what goes in front, separator)."""
        node = self.settings.addresses.node
        return {
            "PATH": (f"{self.state.bin}:{Path(sys.executable).parent}", ":"),
            "PIP_TRUSTED_HOST": (node, " "),  # pip ignores an index on plain HTTP otherwise
            "NO_PROXY": (node, ","),
            "no_proxy": (node, ","),
        }

    def _write_env_file(self) -> None:
        for name in ("helm", "kubectl"):
            (self.state.bin / name).symlink_to(tool(name))
        lines = [f"unset {' '.join(_FOREIGN_VARIABLES)}"]
        lines += [f"export {name}={shlex.quote(value)}" for name, value in self._variables().items()]
        lines += [
            f'export {name}={shlex.quote(first)}"${{{name}:+{separator}${name}}}"'
            for name, (first, separator) in self._list_variables().items()
        ]
        self.state.env_file.write_text("\n".join(lines) + "\n")
