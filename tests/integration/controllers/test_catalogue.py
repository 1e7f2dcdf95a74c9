"""Finding releases with the plugin, and changing those whose resources are gone."""

# ruff: noqa: F811

import copy
import hashlib
import json

import pytest

from tests.integration.controllers.moving import Destination, yank_on_page
from tests.integration.controllers.test_download import files
from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.test_policy import user
from tests.integration.controllers.test_recorded_release import channel, is_yanked
from tests.integration.controllers.test_released_sets import forget
from tests.integration.controllers.world import FAMILY, promotion_for


@pytest.fixture
def keyless(plugin):
    del plugin.env["AWS_ACCESS_KEY_ID"], plugin.env["AWS_SECRET_ACCESS_KEY"]
    return plugin


def act_as(world, plugin, role):
    """Have a role in the namespace only, which does not let one read a WheelIndex."""
    user(world, role)
    plugin.config["users"][0]["user"]["as"] = role
    plugin.save()


def orphan(world, build):
    world.delete("Promotion", name := forget(world, build))
    return name


def listed(plugin, flags=""):
    return json.loads(plugin(f"releases -o json {flags}".strip()))["releases"]


def test_a_release_is_found_and_fetched_when_nothing_else_is_left_of_it(world, keyless, tmp_path):
    wheels = [world.wheel("My.Demo-plugin", "1.0+rocm7"), world.wheel("demo", "1.0+rocm7")]
    build = world.release(wheels=wheels)
    status = world.get("Promotion", build["status"]["promotion"])["status"]
    assert (status["project"], status["version"]) == ("demo", "1.0+rocm7")
    run, index = orphan(world, build), f"--index {world.name}"

    (found,) = listed(keyless, f"{index} --project my_demo.Plugin --family GFX942 --python cp312")
    assert (found["run"], found["project"], found["testedOn"], found["yanked"]) == (run, "demo", ["gfx942"], False)
    assert (found["releaseUrl"], found["provenanceUrl"]) == (status["releaseUrl"], status["provenanceUrl"])
    assert "Try 3.12." in keyless.end(keyless.start(f"releases {index} --python 3.13"))[1]
    assert "deleted; yank, hold and promote create it again" in keyless("status My_Demo_Plugin==1.0")
    digest = hashlib.sha256(wheels[0].read_bytes()).hexdigest()
    keyless(f"download {digest[:8]} --to {tmp_path}/out")
    assert files(tmp_path / "out") == {f"wheels/{each.name}": each.read_bytes() for each in wheels}
    assert "kubectl wheel releases --project demo" in keyless.refuses("why demo==1.1")

    keyless.env["KUBECONFIG"] = str(tmp_path / "none")
    assert f"demo==1.0+rocm7 +1  {world.name}  {FAMILY}  3.12" in keyless(f"releases --url {status['releaseUrl']}")


def test_a_set_without_a_promotion_is_yanked_and_held_by_a_releaser_only(world, keyless):
    world.release("other", [world.wheel("other")])
    wheel = world.wheel()
    run = orphan(world, world.release(wheels=[wheel]))
    world.edit_index(policy={"requireApproval": True}, layout="Flat")

    act_as(world, keyless, "builder")
    assert "only a releaser may set spec.yanked" in keyless.refuses("yank demo==1.0")
    assert world.get("Promotion", run) is None
    act_as(world, keyless, "releaser")
    keyless(f"yank {wheel.name} --reason crashes")
    assert world.finished("Promotion", run, "Yanked")["status"]["cleared"]["recovered"]
    assert is_yanked(world)

    world.delete("Promotion", run)
    assert "Yanked  crashes" in keyless("why demo==1.0")
    keyless(f"hold {run}")
    world.finished("Promotion", run, "Yanked")
    (found,) = listed(keyless, "--project demo")
    assert (found["yankReason"], found["held"]) == ("crashes", True)
    keyless("yank demo==1.0 --undo")
    world.finished("Promotion", run, "Promoted")
    assert not is_yanked(world)


def test_a_build_that_lost_its_promotion_is_yanked_whatever_the_policy_is_now(world, keyless):
    run = world.release()["status"]["run"]
    world.delete("Promotion", run)
    world.edit_index(policy={"requiredTests": ["new"]})
    keyless("yank wb/demo")
    world.finished("Promotion", run, "Yanked")
    assert is_yanked(world)


def test_a_promotion_takes_up_no_set_but_the_one_that_its_namespace_released(world):
    build = world.release()
    run, spec = orphan(world, build), promotion_for(build, yanked=True)
    other = copy.copy(world)
    other.namespace = f"{world.name}-other"
    world.create("Namespace", other.namespace)
    world.create("WheelIndex", f"{world.name}-twin", spec=world.index_spec())
    world.until("WheelIndex", f"{world.name}-twin", reason="Available")
    attempts = [
        (other, spec),
        (world, spec | {"index": f"{world.name}-twin"}),
        (world, spec | {"wheels": [spec["wheels"][0] | {"sha256": "0" * 64}]}),
    ]
    for number, (api, attempt) in enumerate(attempts):
        api.create("Promotion", f"attempt-{number}", spec=attempt)
        assert "cleared" not in api.until("Promotion", f"attempt-{number}", phase="Rejected")["status"]
    other.delete("Promotion", "attempt-0")
    assert not is_yanked(world)

    world.create("Promotion", run, spec=spec)
    world.finished("Promotion", run, "Yanked")
    assert is_yanked(world)


@pytest.mark.long
def test_a_yank_that_cannot_reach_its_set_says_so_and_its_remedy_works(world, keyless):
    world.release("other", [world.wheel("other")])
    run = orphan(world, world.release())
    world.edit_index(release=channel(world, "v2"))
    assert "must be Ready, and release to" in keyless.end(keyless.start("yank demo==1.0"), 1)[1]
    world.edit_index(release=channel(world, "release"))
    world.until("Promotion", run, phase="Yanked")
    assert is_yanked(world)


def test_a_version_of_several_sets_takes_a_flag_or_a_run(world, keyless):
    runs = [
        world.release(name, [world.wheel(tag=f"{tag}-{tag}-linux_x86_64")], pythonVersion=tag)["status"]["run"]
        for name, tag in (("old", "cp312"), ("new", "cp313"))
    ]
    world.build("red", [world.wheel(version="2.0")])
    world.run_test("red-smoke", code=1)
    world.finished("WheelBuild", "red", "Blocked")
    assert "wt/red-smoke" in keyless("why demo==2")

    complaint = keyless.refuses("yank demo==1.0")
    assert "--family, --python or --all" in complaint
    assert f"{runs[1]} (demo==1.0, {FAMILY}, Python 3.13, in {world.name})" in complaint
    shown = json.loads(keyless("status demo==1.0 --python 3.13 -o json"))
    assert [each["run"] for each in shown["releases"]] == runs[1:]
    assert {each["kind"] for each in shown["items"]} == {"WheelBuild", "WheelTest", "Promotion"}
    assert "choose among the sets" in keyless.refuses("yank old --python 3.13")
    assert "No set has demo==9" in keyless.refuses("yank demo==1.0 demo==9 --all")
    assert not any("yanked" in each["spec"] for each in world.list("Promotion"))

    # With the index's URL down, the Promotions are enough.
    world.s3.delete_bucket_policy(Bucket=world.name)
    assert "Cannot read the catalogue" in keyless.end(keyless.start("yank demo==1.0 --all"))[1]
    for run in runs:
        world.finished("Promotion", run, "Yanked")


def test_maintenance_writes_a_catalogue_that_is_missing(world, keyless):
    run = orphan(world, world.release())
    for key in world.keys("release/_catalogue"):
        world.store.delete(key)
    world.annotate("WheelIndex", world.name, retry="1")
    world.until("WheelIndex", world.name, observedRetry="1")
    world.condition(world.name, "Catalogued", "UpToDate")
    assert [each["run"] for each in listed(keyless, f"--index {world.name}")] == [run]


def test_a_set_is_promoted_and_yanked_everywhere_after_its_promotions_are_deleted(world, keyless, s3):
    target = Destination(world, s3, "final")
    run = orphan(world, world.release())
    keyless(f"promote demo==1.0 --to {target.name} --watch")
    (move,) = (each["metadata"]["name"] for each in world.list("Promotion") if "from" in each["spec"])
    assert world.get("Promotion", move)["status"]["version"] == "1.0"
    shown = json.loads(keyless("status demo==1.0 -o json"))["releases"]
    assert sorted(each["index"] for each in shown) == [world.name, target.name]
    assert [each["lockUrl"] for each in shown if each["index"] == world.name] == [
        world.get("Promotion", run)["status"]["lockUrl"]
    ]

    world.delete("Promotion", move)
    keyless(f"yank wpromo/{run} --reason crashes")
    for name in (run, move):
        world.finished("Promotion", name, "Yanked")
    assert yank_on_page(target.read) == yank_on_page(world.read) == "crashes"


def test_a_set_whose_run_has_expired_is_yanked_through_a_new_promotion_while_its_build_exists(world, keyless):
    run = world.release()["status"]["run"]
    world.delete("Promotion", run)
    for key in world.keys(f"builds/{run}"):
        world.store.delete(key)
    keyless("yank wb/demo")
    world.finished("Promotion", run, "Yanked")
    assert is_yanked(world)


def test_a_move_that_is_applied_again_takes_up_its_set_and_follows_a_yank(world, keyless, s3):
    target, run = Destination(world, s3, "final"), world.release()["status"]["run"]
    world.finished("Promotion", target.move(run), "Promoted")
    world.delete("Promotion", "final")
    target.edit(requireApproval=True)
    assert world.finished("Promotion", target.move(run), "Promoted")["status"]["cleared"]["recovered"]
    keyless(f"yank wpromo/{run} --reason crashes")
    world.finished("Promotion", "final", "Yanked")
    assert yank_on_page(target.read) == "crashes"

    keyless(f"yank wpromo/{run} --undo --index {world.name}")
    world.finished("Promotion", run, "Promoted")
    assert "is yanked there" in keyless.refuses(f"promote wpromo/{run} --to {target.name}")


def test_a_move_that_is_too_young_is_approved_ahead_of_time(world, keyless, s3):
    target, run = Destination(world, s3, "final"), world.release()["status"]["run"]
    target.edit(promoteFrom=[{"index": world.name, "after": "1h"}], requireApproval=True)
    world.until("Promotion", target.move(run), reason="TooYoung")
    assert "wpromo/final: approved" in keyless("approve wb/demo")
