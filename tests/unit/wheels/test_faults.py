"""What becomes of an odd wheel. tests/integration/wheels holds these verdicts to what pip and uv do."""

import re

import pytest

from tests.support import resources
from tests.support.odd_wheels import FAULTY, ODD, REFUSED, SOUND, Odd
from tests.support.upstream import import_wheel
from tests.unit.index.memory import NOW, MemoryStore
from tests.unit.index.sets import RELEASE, served
from wheel_operator.agent.resolver import resolve
from wheel_operator.agent.wheels import upload_wheels
from wheel_operator.agent.workspace import WHEELS, Workspace
from wheel_operator.core.outcome import Failure
from wheel_operator.core.python import Python
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.core.wheels.target import Target
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.publish.release import release
from wheel_operator.policy import installability
from wheel_operator.policy.sets import judge

OUR_BUILD = re.compile(r"script|compiler|\bbuild it\b|repack|\bpack\b", re.IGNORECASE)


@pytest.mark.parametrize("name", sorted(SOUND | FAULTY))
def test_an_import_is_released_with_its_faults_as_warnings(tmp_path, name):
    store, path = MemoryStore(), ODD[name].write(tmp_path)
    imported = import_wheel(store, tmp_path / "pod", path, promote=True)
    warnings = judge(imported, resources.build().spec, [])
    assert [warning.split()[0] for warning in warnings] == [path.name] * (name in FAULTY)
    assert not OUR_BUILD.search(" ".join(warnings))

    wheels = [each.wheel for each in imported.wheels]
    listed = {"dep": [IndexLink("dep-2.0-py3-none-any.whl")]}
    assert installability.unmet_projects(wheels, installability.target_of(wheels, "3.12"), listed) == []
    release(store, RELEASE, WheelSet(id="run", created=NOW, wheels=imported.shipping), NOW)
    assert list(served(store, "lib")) == [path.name]


@pytest.mark.parametrize("name", [*sorted(REFUSED), "../x", "/x", "lib/./../../x", "lib\\x"])
def test_a_refused_import_is_named_and_no_script_is_blamed(tmp_path, name):
    path = ODD.get(name, Odd(files={name: ""})).write(tmp_path)
    with pytest.raises(Failure, match=re.escape(path.name.removeprefix("lib-1.0+"))) as raised:
        import_wheel(MemoryStore(), tmp_path / "pod", path)
    assert raised.value.reason is Reason.INVALID_WHEEL
    assert not OUR_BUILD.search(raised.value.reason.explain(str(raised.value)))


@pytest.mark.parametrize("name", sorted(FAULTY))
def test_a_built_wheels_fault_fails_the_build_unless_the_audit_only_warns(tmp_path, name):
    path = ODD[name].write(tmp_path / WHEELS)
    manifest = upload_wheels(MemoryStore(), "builds/run", Workspace(tmp_path), "3.12")
    refusal = judge(manifest.as_set("run", NOW), resources.build().spec, [])
    assert refusal.reason is Reason.INVALID_WHEEL
    assert path.name in refusal.cause
    assert "spec.audit to Warn" in refusal.cause
    (warning,) = judge(manifest.as_set("run", NOW), resources.build(audit="Warn").spec, [])
    assert warning.startswith(path.name)


def test_a_bad_requirement_in_an_indexs_metadata_is_the_wheels_fault():
    offers, target = [IndexLink("http://127.0.0.1/lib-1.0-py3-none-any.whl")], Target(Python(12), "x86_64")
    with pytest.raises(Failure, match="Ask for another version") as raised:
        resolve(["lib"], target, lambda _: offers, lambda _: b"Requires-Dist: dep>=1.*\n", with_dependencies=True)
    assert raised.value.reason is Reason.INVALID_WHEEL


def test_a_fault_does_not_hide_a_damaged_file(tmp_path):
    damaged = ODD["wrong CRC"]
    path = Odd(record=lambda _: b"", compression=damaged.compression, after=damaged.after).write(tmp_path)
    with pytest.raises(Failure, match="a damaged one"):
        import_wheel(MemoryStore(), tmp_path / "pod", path)
