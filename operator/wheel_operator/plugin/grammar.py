"""The commands, their flags and their help.

Each command imports its code only when it runs. Help and the completion of flags then need not load the models.
"""

import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import fields
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar
from urllib.parse import urlsplit

import click

from wheel_operator.core.durations import parse_duration
from wheel_operator.plugin import options
from wheel_operator.plugin.options import Nouns, Options

if TYPE_CHECKING:
    from wheel_operator.plugin.cluster import Cluster

F = TypeVar("F", bound=Callable[..., Any])
P = ParamSpec("P")

_MANYLINUX = "quay.io/pypa/manylinux_2_28_x86_64"
_AXES = ("pipeline", "test", "outcome")


class _Group(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Move the command to the front, since kubectl takes flags on either side of it."""
        flags = [each for command in self.commands.values() for each in command.params]
        valued = {name for each in flags if isinstance(each, click.Option) and not each.is_flag for name in each.opts}
        args, position = list(_with_plain_values(args, valued)), 0
        while position < len(args) and args[position].startswith("-"):
            position += 2 if args[position] in valued else 1
        if position < len(args):
            args = [args[position], *args[:position], *args[position + 1 :]]
        return super().parse_args(ctx, args)


def _with_plain_values(args: list[str], valued: set[str]) -> Iterator[str]:
    """Split -o=json into -o json, as kubectl does. click would take the = for part of the value."""
    words = iter(args)
    for word in words:
        flag, equals, value = word.partition("=")
        if word == "--":
            yield from (word, *words)
        elif flag in valued and len(flag) == 2 and equals:
            yield from (flag, value)
        else:
            yield from (word, *islice(words, word in valued))


def _execute(
    flags: dict[str, Any],
    command: Callable[Concatenate["Cluster", P], Awaitable[bool | None]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Connect as the flags say and run a command. Exit with 1 if it returns False."""
    import asyncio

    from wheel_operator.plugin.cluster import Cluster

    async def connected() -> bool | None:
        async with Cluster.open(Options(**flags)) as cluster:
            return await command(cluster, *args, **kwargs)

    if asyncio.run(connected()) is False:
        raise SystemExit(1)


def _name(nouns: Nouns, parameter: str = "name", **settings: Any) -> Callable[[F], F]:
    """Declare an argument that completes to the names of some kinds."""

    def complete(ctx: click.Context, _: click.Parameter, word: str) -> list[str]:
        import asyncio

        from wheel_operator.plugin.cluster import complete_name

        flags = {each.name: ctx.params[each.name] for each in fields(Options) if each.name in ctx.params}
        return asyncio.run(complete_name(Options(**flags), nouns, word))

    return click.argument(parameter, shell_complete=complete, **settings)


def _names(nouns: Nouns) -> Callable[[F], F]:
    return _name(nouns, "names", metavar="[NAME]...", nargs=-1)


def _duration(_: click.Context, __: click.Parameter, text: str | None) -> timedelta | None:
    try:
        return None if text is None or text == "0" else parse_duration(text)
    except ValueError:
        raise click.BadParameter("write it like 90s, 20m or 1h30m.") from None


def _period(_: click.Context, __: click.Parameter, text: str | None) -> timedelta | None:
    if days := re.fullmatch(r"(\d{1,4})d", (text or "").strip().lower()):
        return timedelta(days=int(days[1]))
    try:
        return None if text is None else parse_duration(text)
    except ValueError:
        raise click.BadParameter("write it like 7d, 12h or 90m.") from None


def _axes(_: click.Context, __: click.Parameter, text: str) -> tuple[str, ...]:
    axes = tuple(dict.fromkeys(text.lower().replace(",", " ").split()))
    if not axes or not set(axes) <= set(_AXES):
        raise click.BadParameter(f"give one or more of {', '.join(_AXES)}, with commas between them.")
    return axes


def _expiry(_: click.Context, __: click.Parameter, text: str) -> datetime:
    now = datetime.now(UTC)
    try:
        if match := re.fullmatch(r"(\d{1,4})([dh])", text.lower()):
            time = now + timedelta(hours=int(match[1]) * (24 if match[2] == "d" else 1))
        else:
            time = datetime.fromisoformat(text)
    except ValueError:
        raise click.BadParameter("write it like 14d, 36h, 2027-01-31 or 2027-01-31T18:00:00Z.") from None
    time = time if time.tzinfo else time.replace(tzinfo=UTC)
    if time <= now:
        raise click.BadParameter(f"{text} is not in the future.")
    return time


def _text(most: int) -> Callable[[click.Context, click.Parameter, Any], Any]:
    """Return a check that a flag's values are not blank, and fit their field."""

    def check(_: click.Context, __: click.Parameter, value: str | tuple[str, ...] | None) -> Any:
        for text in (value,) if isinstance(value, str) else value or ():
            if not text.strip() or len(text) > most:
                raise click.BadParameter(f"it takes 1 to {most} characters.")
        return value

    return check


def _python(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    from wheel_operator.core.python import Python

    try:
        return None if text is None else str(Python.parse(text.strip()))
    except ValueError:
        raise click.BadParameter("write it like 3.12 or 3.13t.") from None


def _project(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    from packaging.utils import canonicalize_name

    try:
        return None if text is None else canonicalize_name(text.strip(), validate=True)
    except ValueError:
        raise click.BadParameter("give a project's name alone. For one version: status PROJECT==VERSION.") from None


def _url(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    with suppress(ValueError):
        parts = urlsplit(text or "")
        if text is None or (
            parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment)
        ):
            return text
    raise click.BadParameter("write it like https://wheels.example.com/release.")


def _narrowing(command: F) -> F:
    python, family = "Only the sets for this Python.", "Only the sets for this GPU family or gfx target."
    click.option("--python", metavar="VERSION", callback=_python, help=python)(command)
    return click.option("--family", metavar="NAME", callback=_text(64), help=family)(command)


def _check_timeout(watch: bool, limit: timedelta | None) -> None:
    if limit and not watch:
        raise click.UsageError("--timeout needs --watch.")


def _connection(command: F) -> F:
    click.option("--kubeconfig", metavar="FILE", help="The kubeconfig to use.")(command)
    click.option("--context", metavar="NAME", help="The kubeconfig's context to use.")(command)
    return click.option("-n", "--namespace", metavar="NAME", help="Default: the context's.")(command)


_everywhere = click.option("-A", "--all-namespaces", is_flag=True, help="Look in every namespace.")
_selector = click.option("-l", "--selector", metavar="LABELS", help="Choose by label, not by name.")
_output = click.option("-o", "--output", type=click.Choice(["json"]), help="Print for a program.")
_run = click.option(
    "--run", metavar="RUN", help="A pipeline's run, or pr/N for a pull request's newest. Default: the latest."
)
_watch = click.option("-w", "--watch", is_flag=True, help="Then watch, and exit with 0 only on success.")
_yes = click.option("-y", "--yes", is_flag=True, help="Take a part of a name without asking.")
_every = click.option("--all", "every", is_flag=True, help="Every set that has the version, the file or the digest.")
_timeout = click.option(
    "--timeout", "limit", metavar="DURATION", callback=_duration, help="Stop watching after this long, such as 4h."
)


@click.group(cls=_Group, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wheel-operator")
def wheel() -> None:
    """See and steer wheel-operator's builds, tests and releases.

    \b
    A NAME is bare, or has its kind in front: build/ (wb/), pipeline/ (wp/),
    test/ (wt/) or promotion/ (wpromo/). Any unambiguous part will do.
    status, why, download, yank, hold and promote also take PROJECT==VERSION,
    a file's name, or the start of its digest.
    Start with:
      kubectl wheel status
    """


@wheel.command()
@_name(options.ANY_KIND, required=False)
@_run
@_everywhere
@_selector
@_output
@_narrowing
@_connection
def status(name: str | None, run: str | None, **flags: Any) -> None:
    """Show what shipped, and what did not.

    Without a name: each pipeline's latest run, the other builds, and what needs attention.
    A build is shown as a tree, and a pipeline as a grid.
    """
    from wheel_operator.plugin.commands import status

    _execute(flags, status.status, name, run)


@wheel.command()
@_name(options.ANY_KIND, required=False)
@_run
@_everywhere
@_selector
@_output
@_narrowing
@_connection
def why(name: str | None, run: str | None, **flags: Any) -> None:
    """Explain what holds something up, and how to fix it.

    Without a name: everything that needs attention.
    """
    from wheel_operator.plugin.commands import status

    _execute(flags, status.why, name, run)


@wheel.command()
@click.option("--index", metavar="NAME", help="Only this WheelIndex's.")
@click.option("--project", metavar="NAME", callback=_project, help="Only the sets that have this project.")
@_narrowing
@click.option("--expired", is_flag=True, help="Also those that retention has removed.")
@click.option("--limit", type=click.IntRange(1, 100_000), metavar="N", default=20, show_default=True)
@click.option("--url", metavar="URL", callback=_url, help="Read an index at this address, with no cluster.")
@_output
@_connection
def releases(
    index: str | None,
    project: str | None,
    family: str | None,
    python: str | None,
    expired: bool,
    limit: int,
    url: str | None,
    **flags: Any,
) -> None:
    """List what is released, newest first.

    It reads each index's catalogue through its URL, so it needs no key to the bucket, and no build or Promotion.
    """
    import asyncio

    from wheel_operator.index.catalogue.reader import Filter
    from wheel_operator.plugin.commands import releases

    wanted = Filter(index=index, family=family, python=python, project=project, expired=expired)
    if url is None:
        _execute(flags, releases.releases, wanted, limit)
    elif not asyncio.run(releases.releases_at(url, wanted, limit, flags["output"])):
        raise SystemExit(1)


@wheel.command()
@click.option(
    "--by",
    "axes",
    metavar="AXES",
    default=",".join(_AXES),
    show_default=True,
    callback=_axes,
    help="What to add up by.",
)
@click.option("--since", metavar="DURATION", callback=_period, help="Only what ended in this time, such as 7d or 12h.")
@_everywhere
@_selector
@_output
@_connection
def usage(axes: tuple[str, ...], since: timedelta | None, **flags: Any) -> None:
    """Show where the GPU hours went, and how much was held outside scripts.

    It counts the builds and tests that still exist. The dashboard keeps longer.
    """
    from wheel_operator.plugin.commands import usage

    _execute(flags, usage.usage, axes, since)


@wheel.command()
@_name(options.COMPARABLE, "first", metavar="A")
@_name(options.COMPARABLE, "second", metavar="[B]", required=False)
@click.option("--of", metavar="NAME", help="The test or build whose history has the runs.")
@_output
@_connection
def diff(first: str, second: str | None, of: str | None, **flags: Any) -> None:
    """Compare two runs: their cases, commits, packages, image and node.

    A and B are tests, builds, pipelines, or runs in history. With A alone, it is compared with its baseline.
    """
    from wheel_operator.plugin.commands import diff

    _execute(flags, diff.diff, first, second, of)


@wheel.command()
@_name(options.ANY_KIND)
@_run
@_timeout
@click.option("-o", "--output", type=click.Choice(["json", "markdown"]), help="Print for a program, or a job summary.")
@_connection
def watch(name: str, run: str | None, limit: timedelta | None, **flags: Any) -> None:
    """Follow a build or a pipeline's run to its outcome.

    Exits with 0 only on success. It is safe straight after apply, run or retry.
    """
    from wheel_operator.plugin.commands import watch

    _execute(flags, watch.watch, name, run, limit)


@wheel.command()
@_name(options.WITH_LOGS)
@click.option("-f", "--follow", is_flag=True, help="Wait for the script, and stream its output.")
@click.option("--shard", type=click.IntRange(0), metavar="N", help="Default: the first that did not pass.")
@click.option("--attempt", type=click.IntRange(1), metavar="N", help="Default: the latest.")
@click.option("--tail", type=click.IntRange(0), metavar="N", help="Only the last N lines.")
@click.option("-c", "--container", type=click.Choice(["script", "fetch", "publish"]), default="script")
@click.option("--stored", is_flag=True, help="Read the bucket's copy, even while the pod exists.")
@_connection
def logs(
    name: str,
    follow: bool,
    shard: int | None,
    attempt: int | None,
    tail: int | None,
    container: str,
    stored: bool,
    **flags: Any,
) -> None:
    """Print the log of a build or a test.

    It comes from the pod, or from the bucket once the pod is gone.
    """
    from wheel_operator.plugin.commands import logs

    _execute(flags, logs.logs, name, follow, shard, attempt, tail, container, stored)


@wheel.command()
@_name(options.WITH_FILES)
@click.option("--to", "folder", type=click.Path(file_okay=False, path_type=Path), help="Default: one with its name.")
@click.option("--only", type=click.Choice(["wheels", "reports"]), help="Reports come with logs and package lists.")
@_narrowing
@_connection
def download(name: str, folder: Path | None, only: str | None, **flags: Any) -> None:
    """Fetch wheels, logs, reports and package lists.

    Name a build, a test or a Promotion, or give PROJECT==VERSION, a file's name or its digest.
    Every digest is checked, and no file is replaced.
    """
    from wheel_operator.plugin.commands import download

    _execute(flags, download.download, name, folder, only)


@wheel.command()
@_name(options.WITH_TESTS)
@click.argument("command", metavar="[-- COMMAND...]", nargs=-1)
@click.option("--for", "duration", metavar="DURATION", default="1h", callback=_duration, help="Default: 1h; up to 8h.")
@click.option("--shard", type=click.IntRange(0), metavar="N", help="Default: the first that did not pass.")
@_run
@_connection
def shell(
    name: str, command: tuple[str, ...], duration: timedelta | None, shard: int | None, run: str | None, **flags: Any
) -> None:
    """Open a shell in a failed test's environment, on a GPU.

    Name the test, or a build or pipeline with one failed test. Nothing done there counts as evidence.
    """
    from wheel_operator.plugin.commands import shell

    _execute(flags, shell.shell, name, run, shard, duration or timedelta(), command)


@wheel.command()
@click.option("--good", metavar="VERSION", required=True, help="A release that worked, or its Promotion.")
@click.option("--bad", metavar="VERSION", required=True, help="A later one that does not.")
@click.option("--test", metavar="NAME", help="A WheelTest to run on each set.")
@click.option("--script", type=click.Path(dir_okay=False, path_type=Path), help="Or a script. Status 125 skips a set.")
@click.option("--image", metavar="IMAGE", help="Default: the test's.")
@click.option("--gpus", type=click.IntRange(0, 64), metavar="N", help="Default: the test's, or 1.")
@click.option(
    "--case", "cases", metavar="PATTERN", multiple=True, callback=_text(300), help="Only these cases make a set bad."
)
@click.option("--keep", is_flag=True, help="Leave the WheelTests at the end.")
@_connection
def bisect(
    good: str,
    bad: str,
    test: str | None,
    script: Path | None,
    image: str | None,
    gpus: int | None,
    cases: tuple[str, ...],
    keep: bool,
    **flags: Any,
) -> None:
    """Find the first released set that fails a test.

    After an interruption, the same command resumes.
    """
    from wheel_operator.plugin.commands import bisect

    if not (test or (script and image)):
        raise click.UsageError("Give --test, or --script and --image.")
    _execute(flags, bisect.bisect, good, bad, bisect.Check(test, script, image, gpus, cases), keep)


@wheel.command()
@_name(options.RUNNABLE)
@click.option("--ref", metavar="REF", callback=_text(255), help="A branch, a tag or a commit of the first source.")
@click.option(
    "--family", metavar="FAMILY", multiple=True, callback=_text(1024), help="A GPU family. It can be repeated."
)
@click.option("--python", metavar="VERSION", multiple=True, callback=_text(1024), help="A Python. It can be repeated.")
@click.option("--rocm", metavar="VERSION", callback=_text(80), help="A ROCm version, or latest.")
@click.option(
    "--publish",
    type=click.Choice(["Release", "Staging", "None"], case_sensitive=False),
    metavar="Release|Staging|None",
    help="How far the wheels go.",
)
@click.option("--force", is_flag=True, help="Build in spite of skipIfUnchanged.")
@click.option("--pull-request", type=click.IntRange(1), metavar="N", help="Check that pull request again.")
@click.option("--push", metavar="BRANCH", help="Run the head of a followed branch again, as if it were pushed.")
@_watch
@_timeout
@_yes
@_connection
def run(name: str, watch: bool, limit: timedelta | None, **flags: Any) -> None:
    """Start a run of a pipeline.

    The flags replace the pipeline's values for this run alone. With a --ref that the pipeline does not build by
    itself, the wheels go no further than staging, unless --publish says so.
    """
    from wheel_operator.plugin.commands import run

    _check_timeout(watch, limit)
    inputs = {key: flags.pop(key) for key in ("ref", "rocm", "publish", "force", "pull_request", "push")}
    inputs |= {key: ",".join(flags.pop(key)) for key in ("family", "python")}
    _execute(flags, run.run, name, inputs, watch, limit)


@wheel.command()
@_names(options.RETRYABLE)
@_run
@_watch
@_timeout
@_selector
@_yes
@_connection
def retry(names: tuple[str, ...], run: str | None, watch: bool, limit: timedelta | None, **flags: Any) -> None:
    """Repeat what did not pass, or resume what was cancelled."""
    from wheel_operator.plugin.commands import work

    _check_timeout(watch, limit)
    _execute(flags, work.retry, names, run, watch, limit)


@wheel.command()
@_names(options.CANCELLABLE)
@_run
@_selector
@_yes
@_connection
def cancel(names: tuple[str, ...], run: str | None, **flags: Any) -> None:
    """Stop a build, or the builds of a pipeline's run."""
    from wheel_operator.plugin.commands import work

    _execute(flags, work.cancel, names, run)


@wheel.command()
@_names(options.MOVABLE)
@click.option("--to", metavar="INDEX", required=True, callback=_text(253), help="The WheelIndex to move to.")
@_run
@click.option("--partial", is_flag=True, help="Move what a pipeline's run released, even if some builds did not.")
@click.option("--approve", is_flag=True, help="Approve the release too, in your own name.")
@_watch
@_timeout
@_selector
@_yes
@_narrowing
@_every
@_connection
def promote(
    names: tuple[str, ...],
    to: str,
    run: str | None,
    partial: bool,
    approve: bool,
    watch: bool,
    limit: timedelta | None,
    **flags: Any,
) -> None:
    """Move a released set to another index, without a rebuild.

    Name the Promotion or its build, or give PROJECT==VERSION, a file's name or its digest.
    A pipeline stands for all the sets of its run.
    """
    from wheel_operator.plugin.commands import promote

    _check_timeout(watch, limit)
    _execute(flags, promote.promote, names, to, run, partial, approve, watch, limit)


@wheel.command()
@_names(options.APPROVABLE)
@_run
@click.option("--pull-request", type=click.IntRange(1), metavar="N", help="A pull request from a fork.")
@click.option("--commit", metavar="ID", help="The whole id of its commit that you reviewed.")
@_selector
@_yes
@_connection
def approve(
    names: tuple[str, ...], run: str | None, pull_request: int | None, commit: str | None, **flags: Any
) -> None:
    """Approve a release, or a fork's commit, in your own name.

    Name the Promotion or its build. A pipeline stands for all that await approval in its run.
    With --pull-request and --commit, name the pipeline that is to check the fork.
    """
    if pull_request or commit:
        if not pull_request or len(names) != 1 or run or flags["selector"]:
            raise click.UsageError("To approve a fork's commit, give one pipeline, --pull-request and --commit.")
        from wheel_operator.plugin.commands.run import approve

        _execute(flags, approve, names[0], pull_request, commit)
        return
    from wheel_operator.plugin.commands import release

    _execute(flags, release.approve, names, run)


@wheel.command()
@_names(options.YANKABLE)
@click.option("--reason", help="What installers tell their users.")
@click.option("--undo", is_flag=True, help="Restore a yanked release.")
@click.option("--index", "indexes", metavar="INDEX", multiple=True, help="Only there. Default: all that it reached.")
@_selector
@_yes
@_narrowing
@_every
@_connection
def yank(names: tuple[str, ...], reason: str | None, undo: bool, indexes: tuple[str, ...], **flags: Any) -> None:
    """Withdraw a release from all but exact pins.

    Name the Promotion or its build, or give PROJECT==VERSION, a file's name or its digest.
    """
    from wheel_operator.plugin.commands import yank

    _execute(flags, yank.yank, names, reason, undo, indexes)


@wheel.command()
@_names(options.YANKABLE)
@click.option("--undo", is_flag=True, help="Leave it to retention again.")
@click.option("--index", metavar="NAME", help="Only in this WheelIndex.")
@_selector
@_yes
@_narrowing
@_every
@_connection
def hold(names: tuple[str, ...], undo: bool, index: str | None, **flags: Any) -> None:
    """Keep a release from retention.

    Name the Promotion or its build, or give PROJECT==VERSION, a file's name or its digest.
    """
    from wheel_operator.plugin.commands import hold

    _execute(flags, hold.hold, names, undo, index)


@wheel.command()
@_name(options.WAIVABLE)
@click.option("--reason", required=True, callback=_text(256), help="Why the failure is acceptable.")
@click.option("--owner", metavar="NAME", callback=_text(128), help="Who will fix it. Default: you.")
@click.option(
    "--expires", metavar="WHEN", default="14d", show_default=True, callback=_expiry, help="Days, hours or a UTC date."
)
@click.option(
    "--case",
    "patterns",
    metavar="PATTERN",
    multiple=True,
    callback=_text(300),
    help="A JUnit name or a pytest id, with * and ?. Repeat it for more. Default: the cases that block.",
)
@click.option("--whole-test", is_flag=True, help="The test need not pass, or even finish.")
@click.option("--all-builds", is_flag=True, help="Not only for the family, Python and pipeline that failed.")
@click.option("--print", "only_print", is_flag=True, help="Change nothing, and print it for Git.")
@_run
@_yes
@_connection
def waive(
    name: str,
    reason: str,
    owner: str | None,
    expires: datetime,
    patterns: tuple[str, ...],
    whole_test: bool,
    all_builds: bool,
    only_print: bool,
    run: str | None,
    **flags: Any,
) -> None:
    """Let a known failure through, until a date.

    Name the test, or the build or pipeline that it holds up. The waiver goes into the WheelIndex's policy.
    """
    from wheel_operator.plugin.commands import waive

    _execute(flags, waive.waive, name, run, reason, owner, expires, patterns, whole_test, all_builds, only_print)


@wheel.command()
@click.argument("folder", type=click.Path(path_type=Path), default=".")
@click.option("--pipeline", is_flag=True, help="Write a nightly WheelPipeline, not one WheelBuild.")
@click.option("--python", "pythons", metavar="VERSION", multiple=True, help="Repeat it for a pipeline's matrix.")
@click.option("--image", metavar="IMAGE", default=_MANYLINUX, show_default=True, help="Builds and tests.")
@click.option("--index", metavar="NAME", default="dev", show_default=True, help="The WheelIndex to release to.")
@click.option("--url", metavar="URL", help="The Git repository. Default: the folder's remote.")
@click.option("--ref", metavar="REF", help="Default: the folder's branch; with --url, that repository's HEAD.")
@click.option("-n", "--namespace", metavar="NAME", help="Default: none, so the one that it is applied to.")
def init(folder: Path, **choices: Any) -> None:
    """Print a manifest that builds, tests and releases a project.

    It reads the folder's pyproject.toml or setup.py and its Git remote, runs none of its code, and needs no cluster.
    """
    from wheel_operator.plugin.commands import init

    init.init(folder, **choices)


@wheel.command()
@click.option("--buckets", is_flag=True, help="Also check how each bucket is set up, with your own AWS credentials.")
@_output
@_connection
def doctor(buckets: bool, **flags: Any) -> None:
    """Check the CRDs, the operator, the indexes, their credentials and the GPU nodes."""
    from wheel_operator.plugin.commands import doctor

    _execute(flags, doctor.doctor, buckets)
