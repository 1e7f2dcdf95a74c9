"""One test's share of the cluster, used as a release engineer would."""

import json
import secrets
import subprocess
import sys
import textwrap
from pathlib import Path
from tempfile import mkdtemp

import urllib3

from localcluster.deploy import index_spec
from tests.support.api import Api, eventually
from tests.support.wheels import make_wheel

FAMILY = "gfx94X-dcgpu"
COPY_WHEELS = 'cp ./*.whl "$WHEEL_DIR"'


def dedent(script):
    return textwrap.dedent(script).lstrip()


class Site(Api):
    def __init__(self, cluster, scratch):
        self.name = f"t{secrets.token_hex(5)}"
        super().__init__(cluster.kubeconfig, self.name, timeout=400)
        self.cluster, self.scratch = cluster, scratch
        cluster.admit(self.name)
        spec = {**index_spec(cluster), "namespaces": [self.name], "policy": {}}
        for channel in ("staging", "release"):
            spec[channel] = {key: f"{value}/{self.name}" for key, value in spec[channel].items()}
        spec["verified"] = {"prefix": f"verified/{self.name}"}
        self.index = self.create("WheelIndex", self.name, spec=spec)["spec"]

    def clear(self):
        self.delete("WheelIndex", self.name)
        # Deleting the namespace would do, but it is slow to start, and pods may hold GPUs.
        for kind in ("WheelPipeline", "WheelBuild", "WheelTest", "Promotion"):
            self.request("DELETE", self.path(kind))

    def folder(self, files=None):
        folder = Path(mkdtemp(dir=self.scratch))
        for name, text in (files or {}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(dedent(text))
        return folder

    def repository(self, files=None, *, name="demo", version="1.0", private=False, members=None, **wheel):
        """Publish a Git repository that holds a ready-made wheel, which spares most tests a compiler."""
        folder = self.folder(files)
        make_wheel(folder, name, version, files=members, **wheel)
        return self.cluster.publish_git(f"{self.name}-{name}", folder, private)

    def step(self, script, **fields):
        return {"image": self.cluster.tester_image, "script": dedent(script), **fields}

    def check(self, script="python3 -c 'import demo'", name="smoke", **fields):
        return {"name": name, **self.step(script, **fields)}

    def apply_build(self, name="demo", metadata=None, **changes):
        spec = {
            "index": self.name,
            "amdgpuFamily": FAMILY,
            "pythonVersion": "3.11",
            "build": self.step(COPY_WHEELS),
            "tests": [self.check()],
            **changes,
        }
        if "sources" not in spec:
            spec["sources"] = [{"git": {"url": self.repository()}}]
        given = {key: value for key, value in spec.items() if value is not None}
        return self.create("WheelBuild", name, metadata=metadata, spec=given)

    def run_step(self, script, name="demo", **fields):
        """Apply a build that is only there for its pod."""
        return self.apply_build(name, sources=[], tests=[], build=self.step(script, **fields))

    def pod_of(self, kind, name):
        """Wait until the resource's script runs."""

        def running():
            job = self.until(kind, name, reason="Running")["status"]["attempts"][-1]["job"]
            return next((pod for pod in self.list("Pod") if pod["metadata"]["ownerReferences"][0]["name"] == job), None)

        return eventually(running, f"a pod of {kind} {name}", self.timeout)

    def wait_for_output(self, pod, text):
        path = f"{self.path('Pod', pod['metadata']['name'])}/log?container=script"
        eventually(lambda: text in self.request("GET", path), f"{text!r} in the log", self.timeout)

    def download(self, url):
        response = urllib3.request("GET", url)
        assert response.status == 200, url
        return response.data.decode(errors="replace")

    def log(self, resource):
        return self.download(resource["status"]["logUrl"])

    def lists(self, channel, project):
        return urllib3.request("GET", f"{self.index[channel]['url']}/{FAMILY}/{project}/").status == 200

    def pip_install(self, index_url, *arguments):
        """Return the folder that real pip installed to, and the digests that it took, by project."""
        target = self.folder()
        report = target / "report.json"
        command = [sys.executable, "-m", "pip", "install", "--no-cache-dir", "--no-compile", f"--target={target}"]
        command += [f"--report={report}", f"--index-url={index_url}", "--python-version=3.11", "--only-binary=:all:"]
        env = {"PIP_CONFIG_FILE": "/dev/null", "PIP_TRUSTED_HOST": self.cluster.env["PIP_TRUSTED_HOST"]}
        subprocess.run([*command, "--disable-pip-version-check", *arguments], env=env, check=True)
        return target, {
            each["metadata"]["name"]: each["download_info"]["archive_info"]["hashes"]["sha256"]
            for each in json.loads(report.read_text())["install"]
        }
