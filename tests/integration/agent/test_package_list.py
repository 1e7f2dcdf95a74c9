"""The list of packages that the runner leaves for history."""

import hashlib

from tests.support.runner import VERSION, Pod
from tests.support.wheels import make_wheel
from wheel_operator.agent.surroundings import installed_packages
from wheel_operator.agent.workspace import PACKAGES, WHEELS, Workspace


def test_packages_are_listed_with_their_digests_and_with_those_that_the_script_added(tmp_path):
    pod = Pod(tmp_path, with_uv=True)
    needed = make_wheel(pod.index, "Needed_Thing", "2.0")
    make_wheel(pod.index, "later", "3.0")
    pod.fetch(requires=["needed-thing"])
    assert pod.stage("install") == ""
    pod.run(pod.python.with_name("pip"), "install", "later")
    assert pod.stage("verify") == ""
    demo, needed = (
        hashlib.sha256(each.read_bytes()).hexdigest() for each in (*(pod.workspace / WHEELS).iterdir(), needed)
    )
    assert [(each.name, each.version, each.sha256) for each in installed_packages(Workspace(pod.workspace))] == [
        ("demo", VERSION, demo),
        ("later", "3.0", None),
        ("needed-thing", "2.0", needed),
    ]


def test_a_list_that_the_script_made_a_link_is_not_read(tmp_path):
    workspace = Workspace(tmp_path)
    workspace.create()
    (tmp_path / "elsewhere").write_text('{"name": "a", "version": "1"}')
    (tmp_path / PACKAGES).symlink_to(tmp_path / "elsewhere")
    assert installed_packages(workspace) == ()
