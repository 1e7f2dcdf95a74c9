"""Push the operator's image, and a chart that names it, to an OCI registry. `make push` runs this."""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import click
import yaml

from localcluster.cache import REPOSITORY
from localcluster.errors import ClusterError
from localcluster.processes import Argument
from localcluster.tools import tool

CHART = REPOSITORY / "charts/wheel-operator"
_ENGINES = ("docker", "podman", "buildah")
_REGISTRY = re.compile(r"(?P<host>localhost|[-a-z0-9]+(\.[-a-z0-9]+)+)(:\d{1,5})?(/[a-z0-9]+([-._]+[a-z0-9]+)*)*")
_MAX_REGISTRY_LENGTH = 200
_DIGEST = r"sha256:[0-9a-f]{64}"


@click.command()
@click.option("--registry", required=True, help="A host and a path, such as registry.example.com/team.")
@click.option("--engine", default="", help="The command that builds images. Default: docker, podman or buildah.")
@click.option("--build-args", default="", help="More arguments for its `build`.")
@click.option("--expect-version", default="", help="Refuse to push unless the chart has this version.")
def publish(registry: str, engine: str, build_args: str, expect_version: str) -> None:
    """Push REGISTRY/wheel-operator and REGISTRY/charts/wheel-operator."""
    registry = registry.removeprefix("oci://").rstrip("/").lower()
    if not (match := len(registry) <= _MAX_REGISTRY_LENGTH and _REGISTRY.fullmatch(registry)):
        raise click.ClickException(
            f"REGISTRY must be a host with an optional path, of at most {_MAX_REGISTRY_LENGTH} characters and without "
            "https://. For example: make push REGISTRY=registry.example.com/team"
        )
    chart = yaml.safe_load((CHART / "Chart.yaml").read_text())
    if expect_version.removeprefix("v") not in ("", chart["version"]):
        raise click.ClickException(
            f"The chart's version is {chart['version']}, not {expect_version}. "
            "Set the version in Chart.yaml and pyproject.toml, and tag that commit."
        )
    # As Docker does, take a registry on this machine to have no certificate.
    is_local = match["host"] in ("localhost", "127.0.0.1")
    repository, helm = f"{registry}/{chart['name']}", tool("helm")
    image = f"{repository}:{chart['appVersion']}"
    command = shlex.split(engine) or [_installed_engine()]
    with tempfile.TemporaryDirectory() as scratch:
        _run(*command, "build", "--file=images/operator/Containerfile", f"--tag={image}", *shlex.split(build_args), ".")
        digest = _push_image(command, image, Path(scratch), is_local=is_local)
        _run(helm, "package", pinned_chart(Path(scratch), repository, digest), f"--destination={scratch}")
        (package,) = Path(scratch).glob("*.tgz")
        plain = ["--plain-http"] if is_local else []
        _run(helm, "push", package, f"oci://{registry}/charts", *plain, remedy="Log in with `helm registry login`.")
    install = [
        "helm install wheel-operator",
        f"oci://{registry}/charts/{chart['name']}",
        f"--version {chart['version']}",
    ]
    click.echo(f"Pushed {image} and its chart. To install them:\n\n  {' '.join([*install, *plain])} \\")
    click.echo("    --namespace wheel-operator --create-namespace --set storage.embedded=true --wait")


def pinned_chart(folder: Path, repository: str, digest: str) -> Path:
    """Copy the chart into a folder, with an image as its default. The comments in its values stay."""
    copy = Path(shutil.copytree(CHART, folder / CHART.name))
    text = (copy / "values.yaml").read_text()
    for key, value in (("repository", repository), ("digest", digest)):
        text, count = re.subn(rf"^(image:\n(?:  .*\n)*?  {key}:).*", rf'\1 "{value}"', text, flags=re.MULTILINE)
        if count != 1:
            raise click.ClickException(f"The chart's values.yaml has no line for image.{key}. Restore it.")
    (copy / "values.yaml").write_text(text)
    return copy


def _push_image(engine: Sequence[str], image: str, scratch: Path, *, is_local: bool) -> str:
    """Push an image and return its digest in the registry."""
    remedy = f"Check that you are logged in to {image.partition('/')[0]} and may push there."
    if any(Path(word).name == "docker" for word in engine):
        answer = _run(*engine, "push", image, remedy=remedy, capture=True)
    else:
        plain = ["--tls-verify=false"] if is_local else []
        _run(*engine, "push", *plain, f"--digestfile={scratch / 'digest'}", image, remedy=remedy)
        answer = f"digest: {(scratch / 'digest').read_text()}"
    if not (found := re.search(f"digest: ({_DIGEST})", answer)):
        raise click.ClickException(f"{image} was pushed, but its digest was not reported. Try ENGINE=podman.")
    return found[1]


def _installed_engine() -> str:
    if engine := next(filter(shutil.which, _ENGINES), None):
        return engine
    raise click.ClickException(f"Building the image needs one of {', '.join(_ENGINES)}. Install one.")


def _run(*argv: Argument, remedy: str = "", capture: bool = False) -> str:
    """Run a command in the repository's root, with its progress shown."""
    try:
        result = subprocess.run(argv, cwd=REPOSITORY, stdout=subprocess.PIPE if capture else None, text=True)
    except OSError as error:
        raise click.ClickException(f"Cannot run {argv[0]}: {error.strerror}. Install it, or set ENGINE.") from error
    click.echo(result.stdout or "", nl=False)
    if result.returncode:
        raise click.ClickException(f"`{shlex.join(map(str, argv))}` failed. {remedy}".rstrip())
    return result.stdout or ""


if __name__ == "__main__":
    try:
        publish()
    except ClusterError as error:
        sys.exit(f"error: {error}")
