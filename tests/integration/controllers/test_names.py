"""Parts of names, with the real plugin."""

# ruff: noqa: F811

import os
import pty
import subprocess

from tests.integration.controllers.test_plugin import plugin  # noqa: F401


def answered(plugin, line, answer):
    """Run a command on a terminal, and return its exit status."""
    ours, theirs = pty.openpty()
    os.write(ours, f"{answer}\n".encode())
    command = ["kubectl-wheel", *line.split()]
    ended = subprocess.run(command, env=plugin.env, stdin=theirs, stdout=theirs, stderr=theirs, timeout=90)
    os.close(ours)
    os.close(theirs)
    return ended.returncode


def test_a_part_stands_for_the_one_resource_that_has_it(world, plugin):
    world.release("kernels-gfx942")
    world.apply_build("kernels")
    world.apply_build("kernels-gfx950")

    out, err = plugin.end(plugin.start("status GFX942"))
    assert "wb/kernels-gfx942  ✔ Promoted" in out
    assert err == "Taking GFX942 for wb/kernels-gfx942.\n"
    assert plugin.end(plugin.start("status wt/942"))[1] == "Taking 942 for wt/kernels-gfx942-smoke.\n"
    assert plugin.end(plugin.start("status kernels"))[1] == ""
    assert plugin.refuses("status gfx9") == "error: gfx9 is ambiguous: say wb/kernels-gfx950 or wb/kernels-gfx942."


def test_a_part_changes_nothing_until_it_is_confirmed(world, plugin):
    for name in ("first-build", "second-build"):
        world.apply_build(name)

    def cancelled():
        return {each["metadata"]["name"] for each in world.list("WheelBuild") if each["spec"].get("cancel")}

    assert "Say wb/second-build, or add --yes" in plugin.refuses("cancel first-build second")
    assert answered(plugin, "cancel first", "n") == 1
    assert cancelled() == set()
    assert answered(plugin, "cancel first", "y") == 0
    assert cancelled() == {"first-build"}
    assert plugin("cancel second --yes") == "wb/second-build: cancelled\n"
