"""The operator's own keys are rotated while a build is under way."""

from tests.support.api import Api, ready
from tests.support.identity import SECRET, Users


def test_a_build_waits_for_the_operators_new_keys_and_keeps_its_work(world, control_plane, s3, tmp_path):
    users = Users(s3.endpoint, s3.access_key, s3.secret_key, tmp_path)
    own, old, new = Api(control_plane.kubeconfig, "wheel-operator"), f"{world.name}-old", f"{world.name}-new"
    for name in (old, new):
        users.add(name, "readwrite")
    own.create("Secret", world.name, stringData={"AWS_ACCESS_KEY_ID": old, "AWS_SECRET_ACCESS_KEY": SECRET})
    world.edit_index(credentials={"secretRef": {"name": world.name}})
    world.apply_build()
    job = world.open_job("WheelBuild", "demo")

    users.revoke(old)
    world.run_pod(job, [world.wheel()])
    # The build meets the refusal itself, or hears of it from its index.
    world.until("WheelBuild", "demo", lambda status: "InvalidAccessKeyId" in ready({"status": status})["message"])
    own.patch("Secret", world.name, stringData={"AWS_ACCESS_KEY_ID": new})

    world.run_test()
    assert len(world.finished("WheelBuild", "demo", "Promoted")["status"]["attempts"]) == 1
