"""What a WheelIndex does for its bucket."""

from threading import Event
from urllib.request import urlopen

from tests.integration.controllers.world import FAMILY
from tests.support.api import Api, eventually, ready
from tests.support.web import Reply, serve


def sweep_now(world, token):
    world.annotate("WheelIndex", world.name, retry=token)
    return world.until("WheelIndex", world.name, observedRetry=token)


def test_a_cdn_that_forbids_unknown_projects_draws_a_warning_and_stops_nothing(world):
    world.condition(world.name, "Served", "UpToDate")

    def cdn(request):
        if "no-such" in request.path:
            return Reply(403)
        with urlopen(f"{world.endpoint}/{world.name}/release{request.path}") as reply:
            return Reply(200, reply.read())

    with serve(cdn) as url:
        world.edit_index(release={"url": url})
        assert "s3:ListBucket" in world.condition(world.name, "Served", "UnknownProjectsForbidden")
    assert ready(world.get("WheelIndex", world.name))["status"] == "True"

    world.edit_index(release={"probeUrl": f"{world.endpoint}/{world.name}/release"})
    world.condition(world.name, "Served", "UpToDate")


def test_an_edit_of_the_policy_neither_waits_for_maintenance_nor_starts_another(world):
    world.condition(world.name, "Served", "UpToDate")
    asked, answer, visits = Event(), Event(), []

    def slow_cdn(request):
        visits.append(request.path)
        asked.set()
        answer.wait()
        return Reply(401)

    def served(index):
        return next(each for each in index["status"]["conditions"] if each["type"] == "Served")

    with serve(slow_cdn) as url:
        try:
            world.edit_index(staging={"probeUrl": url})
            assert asked.wait(world.timeout)
            index = world.edit_index(policy={"untestedFamilies": ["gfx1151"]})
            assert (ready(index)["status"], served(index)["reason"]) == ("True", "UpToDate")
        finally:
            answer.set()
        world.condition(world.name, "Served", "AuthenticationRequired")
        index = world.edit_index(policy={"untestedFamilies": []})
        assert served(index)["observedGeneration"] == index["metadata"]["generation"]
    assert len(visits) == 1


def test_an_overwritten_page_is_restored(world):
    world.release()
    key = f"release/{FAMILY}/demo/index.html"
    page = world.read(key)
    world.store.put(key, b"<html></html>", content_type="text/html")
    sweep_now(world, "1")
    assert f"release/{FAMILY}/demo/" in world.condition(world.name, "Served", "UpToDate")
    assert b"demo-1.0-py3-none-any.whl#sha256=" in page
    assert b"demo-1.0-py3-none-any.whl#sha256=" in world.read(key)


def test_retention_spares_a_hold_and_takes_the_promotion_with_its_files(world):
    runs = [world.release(f"v{n}", [world.wheel(version=f"{n}.0")])["status"]["run"] for n in (1, 2, 3)]
    world.patch("Promotion", runs[0], spec={"hold": True})
    world.finished("Promotion", runs[0], "Promoted")

    world.edit_index(retention={"releaseKeepLast": 1, "dryRun": True})
    assert f"would have deleted released sets: 1 ({runs[1]})" in world.condition(world.name, "Pruned", "DryRun")
    assert len(world.published("release")) == len(world.list("Promotion")) == 3

    world.edit_index(retention={"dryRun": False})
    world.gone("Promotion", runs[1])
    assert world.published("release") == [f"{FAMILY}/demo-{n}.0-py3-none-any.whl" for n in (1, 3)]
    assert len(world.list("Promotion")) == 2

    world.patch("WheelBuild", "v2", spec={"build": {"retries": 3}})
    world.finished("WheelBuild", "v2", "Promoted")
    assert world.get("Promotion", runs[1]) is None


def test_a_mirror_job_that_is_deleted_is_made_again_and_its_failure_is_reported(world, control_plane):
    here = Api(control_plane.kubeconfig, "wheel-operator")
    world.edit_index(mirror={"requirements": ["nothing"], "pythonVersions": ["3.12"]})
    name = world.until("WheelIndex", world.name, lambda status: "mirror" in status)["status"]["mirror"]["chore"]["job"]
    first = eventually(lambda: here.get("Job", name), "the Job")
    here.delete("Job", name)
    job = eventually(
        lambda: (found := here.get("Job", name)) and found["metadata"]["uid"] != first["metadata"]["uid"] and found,
        "another Job",
    )

    owner = {"apiVersion": "batch/v1", "kind": "Job", "name": name, "uid": job["metadata"]["uid"], "controller": True}
    template = job["spec"]["template"]
    here.create(
        "Pod",
        name,
        metadata={"labels": template["metadata"]["labels"], "ownerReferences": [owner]},
        spec=template["spec"],
    )
    state = {
        "terminated": {"exitCode": 1, "message": '{"reason": "NoMatchingWheel", "cause": "No wheel meets nothing"}'}
    }
    container = {"name": "agent", "state": state, "image": "x", "imageID": "", "ready": False, "restartCount": 0}
    here.patch("Pod", name, status={"phase": "Failed", "containerStatuses": [container]})
    assert "No wheel meets nothing" in world.condition(world.name, "Mirrored", "NoMatchingWheel")
    eventually(lambda: here.get("Job", name) is None, "the Job to go")
    assert world.release()
