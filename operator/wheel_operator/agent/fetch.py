"""The first container: fill the workspace, and lay out the runner for the script's container."""

import hashlib
import os
import shlex
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import metadata, resources
from pathlib import Path
from tempfile import TemporaryDirectory

from wheel_operator.agent.archive import unpack
from wheel_operator.agent.download import download, shown
from wheel_operator.agent.failure import BRIEF_PAUSES, LONG_PAUSES, Failure, persist
from wheel_operator.agent.git import check_out
from wheel_operator.agent.workspace import SOURCES, WHEELS, Workspace
from wheel_operator.api.reasons import Reason
from wheel_operator.api.source import Source
from wheel_operator.api.status import ResolvedSource
from wheel_operator.jobs.protocol import FetchPlan, Install, Report, WheelUnderTest, git_secret_folder


def run(plan: FetchPlan, script: str, position: int, workspace: Workspace, control: Path) -> Report:
    # Process 1 ignores a signal that it has no handler for.
    signal.signal(signal.SIGTERM, lambda number, _: os._exit(128 + number))
    os.umask(0o002)
    workspace.create()
    with ThreadPoolExecutor(1) as pool:
        wheels = pool.submit(_fetch_wheels, plan, workspace)
        sources = fetch_sources(plan.sources, workspace)
        _lay_out_runner(plan, script, plan.shards[position], workspace, control)
        wheels.result()
    return Report(sources=sources)


def fetch_sources(sources: tuple[Source, ...], workspace: Workspace) -> tuple[ResolvedSource, ...]:
    """An outer folder is filled before one inside it."""
    order = sorted(range(len(sources)), key=lambda position: len(sources[position].path or ""))
    resolved = {position: _fetch_source(sources[position], position, workspace) for position in order}
    return tuple(resolved[position] for position in range(len(sources)))


def _fetch_source(source: Source, position: int, workspace: Workspace) -> ResolvedSource:
    path = source.path or "."
    folder = workspace.root / SOURCES / path
    # An earlier source is not trusted: through a link it could have this one overwrite the runner, and
    # through a .git folder it could have Git run its commands, with this source's credentials.
    if folder.resolve() != workspace.root.resolve() / SOURCES / path or folder.is_file() or any(folder.glob("*")):
        raise Failure(Reason.INVALID_SPEC, f"An earlier source has already put something at the path {path}")
    if git := source.git:
        secret = Path(git_secret_folder(position)) if git.secret_ref else None
        commit = persist(partial(check_out, git, folder, secret), BRIEF_PAUSES)
        print(f"{path}: {git.url} at {commit}", flush=True)
        return ResolvedSource(path=path, commit=commit)
    assert source.archive, "a source is a repository or an archive"
    url = source.archive.url
    with TemporaryDirectory(dir=workspace.root) as scratch:
        file = Path(scratch, "archive")
        download(url, source.archive.sha256, file)
        unpack(file, folder, shown(url))
    print(f"{path}: {shown(url)}", flush=True)
    return ResolvedSource(path=path, sha256=source.archive.sha256)


def _fetch_wheels(plan: FetchPlan, workspace: Workspace) -> None:
    if plan.install is None:
        return
    # Importing boto3 takes a good part of a build's fetch, which has no use for it.
    from wheel_operator.agent.bucket import open_store

    store = open_store(plan.bucket)

    def fetch(wheel: WheelUnderTest) -> None:
        with (workspace.root / WHEELS / wheel.filename).open("w+b") as file:
            store.download(wheel.key, file)
            file.seek(0)
            found = hashlib.file_digest(file, "sha256").hexdigest()
        if found != wheel.sha256:
            raise Failure(
                Reason.ARTIFACT_CHANGED,
                f"{wheel.key} has the SHA-256 {found}, and was built with {wheel.sha256}",
            )

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda wheel: persist(partial(fetch, wheel), LONG_PAUSES[:6]), plan.install.wheels))


def _lay_out_runner(plan: FetchPlan, script: str, shard: int, workspace: Workspace, control: Path) -> None:
    for file in resources.files(__package__).joinpath("runner").iterdir():
        if file.is_file():
            (control / file.name).write_bytes(file.read_bytes())
    (control / "script.sh").write_bytes(os.fsencode(script))
    first = plan.sources[0].path if plan.sources else None
    settings = {
        "workspace": workspace.root,
        "directory": workspace.root / SOURCES / (first or ""),
        "shard": shard,
        "gpus": plan.gpus,
        "targets": ",".join(plan.gpu_targets),
        "timeout": plan.timeout_seconds,
        "python": plan.install.python if plan.install else "",
    }
    lines = (f"step_{name}={shlex.quote(str(value))}\n" for name, value in settings.items())
    (control / "step.sh").write_text("".join(lines))
    if plan.install:
        _lend_pip(plan.install, control)


def _lend_pip(install: Install, control: Path) -> None:
    """A test image needs no pip of its own. Bytecode comes along, and is used when the Pythons match."""
    (control / "install.json").write_text(install.model_dump_json())
    pip = metadata.distribution("pip")
    for name in ("pip", f"pip-{pip.version}.dist-info"):
        shutil.copytree(str(pip.locate_file(name)), control / "site-packages" / name)
