"""The script that a shell's pod runs, under real bash."""

import subprocess

from tests.support.resources import SMOKE, built, settings
from wheel_operator.api.step import WORKSPACE
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.jobs.spec.shell import RC_FILE, READY_LINE, shell_task
from wheel_operator.jobs.spec.task import wheel_test_task

SCRIPT = """cat <<'END'\n$HOME `x` \\n "é"\nEND\necho "$SHARD_INDEX of $SHARD_COUNT in ${PWD##*/}: $TEXT"; exit 3"""
TEXT = 'it\'s $(true)\nand "more"'


def test_a_later_process_gets_the_runners_environment_and_the_tests_script(tmp_path):
    spec = {"build": "demo", "image": SMOKE["image"], "script": SCRIPT, "shards": 4}
    test = WheelTest.model_validate({"metadata": {"name": "smoke"}, "spec": spec})
    script = shell_task(wheel_test_task(test, built(), settings().gpu), test, 2).step.script
    (tmp_path / "runner").mkdir()
    (folder := tmp_path / "a source").mkdir()
    command = ["bash", "-e", "-o", "pipefail", "-c", script.replace(WORKSPACE, str(tmp_path))]
    env = {"PATH": "/usr/bin:/bin", "TEXT": TEXT}
    with subprocess.Popen(command, cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as pod:
        try:
            assert pod.stdout.readline().decode() == f"{READY_LINE}\n"
            typed = f"source {RC_FILE.replace(WORKSPACE, str(tmp_path))} && export -f run-test && bash -c run-test"
            entered = subprocess.run(["bash", "-c", typed], env={}, capture_output=True, encoding="utf-8")
            assert pod.poll() is None
        finally:
            pod.kill()
    assert (entered.returncode, entered.stderr) == (3, "")
    assert entered.stdout == f'$HOME `x` \\n "é"\n2 of 4 in a source: {TEXT}\n'


def test_the_shell_of_a_dealt_shard_sees_the_whole_suite():
    spec = {"build": "demo", "image": SMOKE["image"], "script": SCRIPT, "shards": 4, "shardBy": "Duration"}
    test = WheelTest.model_validate({"metadata": {"name": "smoke"}, "spec": spec, "status": {"shardPlan": {}}})
    script = shell_task(wheel_test_task(test, built(), settings().gpu), test, 2).step.script
    assert script.startswith("export SHARD_INDEX=0 SHARD_COUNT=1\n")
