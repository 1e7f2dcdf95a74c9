"""The first container: fill the workspace, and lay out the runner for the script's container."""

import os
import shlex
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import metadata, resources
from pathlib import Path

from wheel_operator.agent.archive import fetch_archive
from wheel_operator.agent.git import check_out
from wheel_operator.agent.rocm import provide_rocm
from wheel_operator.agent.workspace import SOURCES, Workspace
from wheel_operator.api.reasons import Reason
from wheel_operator.api.source import Source
from wheel_operator.api.status import Pinned, ResolvedSource
from wheel_operator.jobs.protocol import FetchPlan, Install, Report, git_secret_folder
from wheel_operator.remote.download import shown
from wheel_operator.remote.failure import BRIEF_PAUSES, Failure, persist
from wheel_operator.rocm.versions import LATEST, rocm_variables


def run(plan: FetchPlan, script: str, position: int, pod: str, workspace: Workspace, control: Path) -> Report:
    # Process 1 ignores a signal that it has no handler for.
    signal.signal(signal.SIGTERM, lambda number, _: os._exit(128 + number))
    os.umask(0o002)
    workspace.create()
    # Not a context manager, which would keep one failure waiting for gigabytes of the others.
    pool = ThreadPoolExecutor()
    wheels = pool.submit(_fetch_wheels, plan, pod, workspace)
    unpacking = pool.submit(provide_rocm, plan.rocm, workspace, plan.cache) if plan.rocm else None
    sources = fetch_sources(plan.sources, workspace)
    imported, rocm = wheels.result(), unpacking.result() if unpacking else None
    late = rocm_variables(rocm.version) if rocm and plan.rocm and plan.rocm.version == LATEST else {}
    _lay_out_runner(plan, script, plan.shards[position], late, workspace, control)
    return Report(sources=sources, rocm=rocm, manifest=imported)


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
    fetch_archive(source.archive.url, source.archive.sha256, folder)
    print(f"{path}: {shown(source.archive.url)}", flush=True)
    return ResolvedSource(path=path, sha256=source.archive.sha256)


def _fetch_wheels(plan: FetchPlan, pod: str, workspace: Workspace) -> Pinned | None:
    if not (plan.install or plan.needed or plan.imports):
        return None
    # Importing boto3 takes a good part of a plain build's fetch, which has no use for it.
    from wheel_operator.agent.inputs import fetch_inputs

    return fetch_inputs(plan, pod, workspace)


def _lay_out_runner(
    plan: FetchPlan, script: str, shard: int, variables: dict[str, str], workspace: Workspace, control: Path
) -> None:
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
        "python": plan.python if plan.install else "",
    }
    lines = [f"step_{name}={shlex.quote(str(value))}\n" for name, value in settings.items()]
    lines += [f"export {name}={shlex.quote(value)}\n" for name, value in variables.items()]
    (control / "step.sh").write_text("".join(lines))
    if plan.install:
        _lend_pip(plan.install, control)


def _lend_pip(install: Install, control: Path) -> None:
    """A test image needs no pip of its own. Bytecode comes along, and is used when the Pythons match."""
    (control / "install.json").write_text(install.model_dump_json())
    pip = metadata.distribution("pip")
    for name in ("pip", f"pip-{pip.version}.dist-info"):
        shutil.copytree(str(pip.locate_file(name)), control / "site-packages" / name)
