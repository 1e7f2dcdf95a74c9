"""Say what a shell's spec must be: that of its test, with nothing of the user's choice but the shard and the time."""

from datetime import timedelta

from wheel_operator.api.wheeltest import Shell, TestStep, WheelTest, WheelTestSpec


def shell_spec(test: WheelTest, shard: int, duration: timedelta) -> WheelTestSpec:
    step = {field: getattr(test.spec, field) for field in TestStep.model_fields}
    own = {"shell": Shell(test=test.metadata.name, shard=shard), "timeout": duration, "shards": 1, "retries": 0}
    return WheelTestSpec.model_validate(step | own | {"control": False})


def objection(shell: WheelTestSpec, test: WheelTest) -> str | None:
    """Say why a shell may not start. A spec of the user's own could send any Git Secret to any server."""
    assert shell.shell, "only a shell is checked"
    if shell.shell.shard >= test.spec.shards:
        return f"WheelTest {test.metadata.name} has no shard {shell.shell.shard}"
    wanted = shell_spec(test, shell.shell.shard, shell.timeout).to_json()
    given = shell.but(cancel=False).to_json()
    differing = sorted(field for field in wanted.keys() | given.keys() if wanted.get(field) != given.get(field))
    return f"spec.{differing[0]} is not what `kubectl wheel shell {test.metadata.name}` gives it" if differing else None
