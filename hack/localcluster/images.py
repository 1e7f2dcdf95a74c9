"""The project's images: built with buildah, and named in the cache by a hash of their inputs."""

import hashlib
import re
import shutil
import ssl
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from localcluster import tools
from localcluster.cache import REPOSITORY, cache_dir, locked
from localcluster.network import REGISTRY_ADDRESS, REGISTRY_HOST
from localcluster.processes import Argument, run
from localcluster.progress import step


@dataclass(frozen=True)
class Image:
    name: str
    containerfile: str
    base: "Image | None" = None
    inputs: Sequence[str] = ()
    """Files and folders of the repository that make up the build context."""
    generate: Callable[[Path], object] | None = None
    """Adds to the context what the repository does not hold."""
    generated_from: str = ""
    """Stands for the generated files in the hash."""
    cache_steps: bool = False
    root: Path = REPOSITORY
    """The work tree that it is built from."""

    @property
    def repository(self) -> str:
        return f"{REGISTRY_HOST}/{self.name}"

    @property
    def dev_reference(self) -> str:
        return f"{self.repository}:dev"

    def files(self, root: Path = REPOSITORY) -> list[Path]:
        """Return the build context, relative to `root`."""
        found = [root / self.containerfile]
        for path in (root / name for name in self.inputs):
            found += filter(Path.is_file, path.rglob("*")) if path.is_dir() else [path]
        relative = (path.relative_to(root) for path in found)
        return sorted(path for path in relative if "__pycache__" not in path.parts)

    def content_hash(self, root: Path = REPOSITORY) -> str:
        parts = [self.generated_from, self.base.content_hash(root) if self.base else ""]
        for path in self.files(root):
            parts += [str(path), hashlib.sha256((root / path).read_bytes()).hexdigest()]
        return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


def _bootstrap_debian(context: Path) -> None:
    run(context / "images/local/base.sh", context / "rootfs.tar")


def _install_python(context: Path) -> None:
    tools.install(f"python=={tools.PYTHON_VERSION}", context / "python", runs_from=Path("/opt/python"))


BASE = Image("base", "images/local/base.Containerfile", inputs=["images/local/base.sh"], generate=_bootstrap_debian)
PAUSE = Image("pause", "images/local/pause.Containerfile", BASE)
PYTHONS = Image(
    "pythons",
    "images/local/pythons.Containerfile",
    BASE,
    generate=_install_python,
    generated_from=tools.PYTHON_VERSION,
)
BUILDER = Image(
    "builder", "images/local/builder.Containerfile", PYTHONS, ["images/local/pip.conf", "locks/builder.txt"]
)
TESTER = Image("tester", "images/local/tester.Containerfile", PYTHONS, ["images/local/pip.conf"])
PYTHON = Image("python", "images/local/python.Containerfile", PYTHONS)
OPERATOR = Image(
    "wheel-operator",
    "images/operator/Containerfile",
    PYTHON,
    ["LICENSE", "README.md", "locks/build.txt", "locks/runtime.txt", "operator", "pyproject.toml"],
    cache_steps=True,
)


def build(image: Image) -> str:
    """Build an image unless the cache holds it, and return its content hash."""
    base = _cached_name(image.base, build(image.base)) if image.base else None
    with locked(f"image-{image.name}"), tempfile.TemporaryDirectory(dir=cache_dir("tmp")) as scratch:
        # Hashing a copy keeps the tag true even if the work tree is edited during the build.
        context = Path(scratch)
        for each in _with_ancestors(image):
            for path in each.files(each.root):
                (context / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(each.root / path, context / path)
        tag = image.content_hash(context)
        name = _cached_name(image, tag)
        if name not in _buildah("images", "--format={{.Name}}:{{.Tag}}").split():
            with step(f"Building the {image.name} image"):
                if image.generate:
                    image.generate(context)
                _buildah("build", f"--tag={name}", *_build_options(image, base, context), context)
    return tag


def push(image: Image, enter_network: Sequence[str], *, tag: str | None = None) -> str:
    """Build an image and push it to a cluster's registry. Return the tag, by default its content hash."""
    content_hash = build(image)
    tag = tag or content_hash
    _push(_cached_name(image, content_hash), f"{image.name}:{tag}", enter_network)
    return tag


def copy(source: str, enter_network: Sequence[str]) -> str:
    """Copy an image from a registry or a saved file to a cluster's registry. Return its reference there."""
    is_file = Path(source).is_file()
    name = Path(source).name.partition(".")[0] if is_file else re.split("[:@]", source.rpartition("/")[2])[0]
    name = "-".join(re.findall("[a-z0-9]+", name.lower())) or "image"
    identity = _buildah("pull", "--quiet", f"docker-archive:{source}" if is_file else source).split()[-1]
    # The node keeps a tag's first image, so the tag follows the content.
    reference = f"{name}:{identity[:16]}"
    _push(identity, reference, enter_network)
    return f"{REGISTRY_HOST}/{reference}"


def _push(image: str, reference: str, enter_network: Sequence[str]) -> None:
    options = ["--tls-verify=false", "--format=oci", "--compression-format=zstd", "--compression-level=1"]
    _buildah("push", *options, image, f"docker://{REGISTRY_ADDRESS}/{reference}", prefix=enter_network)


def _with_ancestors(image: Image) -> list[Image]:
    return [image, *(_with_ancestors(image.base) if image.base else [])]


def _cached_name(image: Image, tag: str) -> str:
    return f"localhost/{image.name}:{tag}"


def _build_options(image: Image, base: str | None, context: Path) -> list[str]:
    options = [f"--file={context / image.containerfile}", "--isolation=chroot", "--pull-never"]
    if base:
        options.append(f"--build-arg=BASE_IMAGE={base}")
    if image.cache_steps:
        options.append("--layers")
    # The host may reach its package index through a mirror whose CA only the host knows.
    for bundle in (ssl.get_default_verify_paths().cafile, "/etc/ssl/certs/ca-certificates.crt"):
        if bundle and Path(bundle).exists():
            return [*options, f"--secret=id=ca-bundle,src={bundle}"]
    return options


def buildah_command() -> list[str]:
    """Return the command that runs buildah on the cache's images."""
    # A mount namespace of its own takes buildah's mounts with it, however it ends.
    store = cache_dir("images")
    storage = [f"--root={store / 'layers'}", f"--runroot={store / 'run'}", "--storage-driver=overlay"]
    return ["unshare", "--mount", "buildah", *storage]


def _buildah(*args: Argument, prefix: Sequence[str] = ()) -> str:
    return run(*prefix, *buildah_command(), *args)
