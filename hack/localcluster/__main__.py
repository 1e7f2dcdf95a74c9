"""The command line: `PYTHONPATH=hack python -m localcluster --help`."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import click

from localcluster import adding, demo, deploy, tools
from localcluster.cache import REPOSITORY
from localcluster.cluster import Cluster
from localcluster.errors import ClusterError
from localcluster.progress import say
from localcluster.trial.run import try_project
from wheel_operator.plugin.terminal import Problem


@click.group()
@click.option(
    "--state-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=REPOSITORY / ".cluster",
    envvar="WHEEL_OPERATOR_CLUSTER",
    help="The cluster's state folder; WHEEL_OPERATOR_CLUSTER or .cluster by default.",
)
@click.pass_context
def cli(context: click.Context, state_dir: Path) -> None:
    """Run a one-node Kubernetes cluster with simulated AMD GPUs."""
    context.obj = Cluster(state_dir)


@cli.command()
@click.pass_obj
def up(cluster: Cluster) -> None:
    """Start the cluster, without the operator."""
    cluster.up()
    _say_how_to_use(cluster)


@cli.command("deploy")
@click.pass_obj
def deploy_command(cluster: Cluster) -> None:
    """Start the cluster if need be, and install or update the operator."""
    deploy.deploy(cluster)
    _say_how_to_use(cluster)


@cli.command("demo")
@click.pass_obj
def demo_command(cluster: Cluster) -> None:
    """Deploy, then build, test, release and install the example."""
    demo.demo(cluster)


@cli.command("try")
@click.argument("project")
@click.pass_obj
def try_command(cluster: Cluster, project: str) -> None:
    """Deploy if need be, then build, test and release PROJECT, a folder or an sdist."""
    try_project(cluster, project)


@cli.command("add-repo")
@click.argument("source")
@click.pass_obj
def add_repo(cluster: Cluster, source: str) -> None:
    """Serve a folder or a Git repository to pods, and print its address."""
    click.echo(adding.add_repository(cluster, source))


@cli.command("add-wheels")
@click.argument("wheels")
@click.pass_obj
def add_wheels(cluster: Cluster, wheels: str) -> None:
    """Serve requirements and wheel files to pods, and print the index's address."""
    click.echo(adding.add_wheels(cluster, wheels))


@cli.command("add-image")
@click.argument("source")
@click.pass_obj
def add_image(cluster: Cluster, source: str) -> None:
    """Copy an image to the cluster's registry, and print its reference."""
    click.echo(adding.add_image(cluster, source))


@cli.command()
@click.pass_obj
def down(cluster: Cluster) -> None:
    """Stop the cluster and delete its state, except for the logs."""
    cluster.down()


@cli.command("fill-cache")
def fill_cache() -> None:
    """Download the tools and build the images ahead of time."""
    deploy.fill_cache()


@cli.command("with-test-cluster", context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True)
def with_test_cluster(command: tuple[str, ...]) -> None:
    """Run COMMAND with WHEEL_OPERATOR_CLUSTER naming a fresh deployment, then remove that."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as after Ctrl-C
    with deploy.temporary_cluster() as cluster:
        code = subprocess.call(command, env={**os.environ, "WHEEL_OPERATOR_CLUSTER": str(cluster.state.path)})
    sys.exit(code)


@cli.command()
@click.argument("name")
def tool(name: str) -> None:
    """Print the path of a pinned program, installing it first if need be."""
    click.echo(tools.tool(name))


def _say_how_to_use(cluster: Cluster) -> None:
    say(f"The cluster is up. To use it from this shell: . {os.path.relpath(cluster.state.env_file)}")


if __name__ == "__main__":
    try:
        cli()
    except (ClusterError, Problem) as error:
        sys.exit(f"error: {error}")
