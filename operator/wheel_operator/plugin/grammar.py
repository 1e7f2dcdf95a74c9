"""The commands, their flags and their help. What they do is imported only when it runs, to keep help quick."""

import re
from collections.abc import Callable, Iterator
from dataclasses import fields
from datetime import timedelta
from importlib import import_module
from itertools import islice
from typing import Any, TypeVar

import click

from wheel_operator.plugin.options import Options

F = TypeVar("F", bound=Callable[..., Any])


class _Group(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Move the command to the front, since kubectl takes flags on either side of it."""
        options = [each for command in self.commands.values() for each in command.params]
        valued = {name for each in options if isinstance(each, click.Option) and not each.is_flag for name in each.opts}
        args, position = list(_with_plain_values(args, valued)), 0
        while position < len(args) and args[position].startswith("-"):
            position += 2 if args[position] in valued else 1
        if position < len(args):
            args = [args[position], *args[:position], *args[position + 1 :]]
        return super().parse_args(ctx, args)


def _with_plain_values(args: list[str], valued: set[str]) -> Iterator[str]:
    """kubectl reads -o=json as -o json, where click would take the = for part of the value."""
    words = iter(args)
    for word in words:
        flag, equals, value = word.partition("=")
        if flag in valued and len(flag) == 2 and equals:
            yield from (flag, value)
        else:
            yield from (word, *islice(words, word in valued))


def _options(values: dict[str, Any]) -> Options:
    return Options(**{each.name: values.pop(each.name) for each in fields(Options) if each.name in values})


def _execute(module: str, function: str, values: dict[str, Any]) -> None:
    if values.get("limit") and values.get("watch") is False:
        raise click.UsageError("--timeout needs --watch.")

    import asyncio

    from wheel_operator.plugin.cluster import Cluster

    command = getattr(import_module(f"{__package__}.commands.{module}"), function)

    async def connected() -> object:
        async with Cluster.open(_options(values)) as cluster:
            return await command(cluster, **values)

    if asyncio.run(connected()) is False:
        raise SystemExit(1)


def _complete(ctx: click.Context, _: click.Parameter, word: str) -> list[str]:
    import asyncio

    from wheel_operator.plugin.completion import names

    return asyncio.run(names(_options(dict(ctx.params)), ctx.command.name or "", word))


def _duration(_: click.Context, __: click.Parameter, text: str | None) -> timedelta | None:
    if text in (None, "0"):
        return None
    if not (text and (match := re.fullmatch(r"(?:(\d{1,5})h)?(?:(\d{1,6})m)?(?:(\d{1,7})s)?", text.lower()))):
        raise click.BadParameter("write it like 90s, 20m or 1h30m.")
    hours, minutes, seconds = (int(part or 0) for part in match.groups())
    return timedelta(hours=hours, minutes=minutes, seconds=seconds)


def _connection(command: F) -> F:
    click.option("--kubeconfig", metavar="FILE", help="The kubeconfig to use.")(command)
    click.option("--context", metavar="NAME", help="The kubeconfig's context to use.")(command)
    return click.option("-n", "--namespace", metavar="NAME", help="Default: the context's.")(command)


_name = click.argument("name", shell_complete=_complete)
_optional_name = click.argument("name", required=False, shell_complete=_complete)
_names = click.argument("names", metavar="[NAME]...", nargs=-1, shell_complete=_complete)
_everywhere = click.option("-A", "--all-namespaces", is_flag=True, help="Look in every namespace.")
_selector = click.option("-l", "--selector", metavar="LABELS", help="Choose by label, not by name.")
_output = click.option("-o", "--output", type=click.Choice(["json"]), help="Print for a program.")
_run = click.option("--run", metavar="RUN", help="A pipeline's run. Default: the latest.")
_watch = click.option("-w", "--watch", is_flag=True, help="Then watch, and exit with 0 only on success.")
_timeout = click.option(
    "--timeout", "limit", metavar="DURATION", callback=_duration, help="Stop watching after this long, such as 4h."
)


@click.group(cls=_Group, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wheel-operator")
def wheel() -> None:
    """See and steer wheel-operator's builds, tests and releases.

    \b
    A NAME is bare, or has its kind in front: build/ (wb/), pipeline/ (wp/),
    test/ (wt/) or promotion/ (wpromo/). Start with:
      kubectl wheel status
    """


@wheel.command()
@_optional_name
@_run
@_everywhere
@_selector
@_output
@_connection
def status(**values: Any) -> None:
    """Show what shipped, and what did not.

    Without a name: each pipeline's latest run, the other builds, and what needs attention.
    A build is shown as a tree, and a pipeline as a grid.
    """
    _execute("status", "status", values)


@wheel.command()
@_optional_name
@_run
@_everywhere
@_selector
@_output
@_connection
def why(**values: Any) -> None:
    """Explain what holds something up, and how to fix it.

    Without a name: everything that needs attention.
    """
    _execute("why", "why", values)


@wheel.command()
@_name
@_run
@_timeout
@_output
@_connection
def watch(**values: Any) -> None:
    """Follow a build or a pipeline's run to its outcome.

    Exits with 0 only on success. It is safe straight after apply, run or retry.
    """
    _execute("watch", "watch", values)


@wheel.command()
@_name
@click.option("-f", "--follow", is_flag=True, help="Wait for the script, and stream its output.")
@click.option("--shard", type=click.IntRange(0), metavar="N", help="Default: the first that did not pass.")
@click.option("--attempt", type=click.IntRange(1), metavar="N", help="Default: the latest.")
@click.option("--tail", type=click.IntRange(0), metavar="N", help="Only the last N lines.")
@click.option("-c", "--container", type=click.Choice(["script", "fetch", "publish"]), default="script")
@click.option("--stored", is_flag=True, help="Read the bucket's copy, even while the pod exists.")
@_connection
def logs(**values: Any) -> None:
    """Print the log of a build or a test.

    It comes from the pod, or from the bucket once the pod is gone.
    """
    _execute("logs", "logs", values)


@wheel.command()
@_name
@_watch
@_timeout
@_connection
def run(**values: Any) -> None:
    """Start a run of a pipeline now."""
    _execute("work", "run", values)


@wheel.command()
@_names
@_run
@_watch
@_timeout
@_selector
@_connection
def retry(**values: Any) -> None:
    """Repeat what did not pass, or resume what was cancelled."""
    _execute("work", "retry", values)


@wheel.command()
@_names
@_run
@_selector
@_connection
def cancel(**values: Any) -> None:
    """Stop a build, or the builds of a pipeline's run."""
    _execute("work", "cancel", values)


@wheel.command()
@_names
@_run
@_selector
@_connection
def approve(**values: Any) -> None:
    """Approve a release, in your own name.

    Name the Promotion or its build. A pipeline stands for all that await approval in its run.
    """
    _execute("release", "approve", values)


@wheel.command()
@_names
@click.option("--reason", help="What installers tell their users.")
@click.option("--undo", is_flag=True, help="Restore a yanked release.")
@_selector
@_connection
def yank(**values: Any) -> None:
    """Withdraw a release from all but exact pins.

    Name the Promotion or its build.
    """
    _execute("release", "yank", values)


@wheel.command()
@_output
@_connection
def doctor(**values: Any) -> None:
    """Check the CRDs, the operator, the indexes and the GPU nodes."""
    _execute("doctor", "doctor", values)
