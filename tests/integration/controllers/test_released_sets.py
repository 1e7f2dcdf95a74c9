"""WheelTests of a released set, and `kubectl wheel bisect`, which searches with them."""

# ruff: noqa: F811

import signal
import time

import pytest

from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.world import plan_of
from tests.support.api import Refused, eventually, ready
from wheel_operator.index.runs import read_manifest

SOURCE = {"git": {"url": "https://git.example.com/demo.git", "ref": "main", "secretRef": {"name": "git"}}}
CHECK = {"image": "tester", "script": "check"}


def forget(world, build):
    """Leave only the release, as a pipeline's history limit and retention do. Return the Promotion's name."""
    name, run = build["metadata"]["name"], build["status"]["run"]
    world.delete("WheelBuild", name)
    world.delete("WheelTest", f"{name}-smoke")
    for key in world.keys(f"builds/{run}"):
        world.store.delete(key)
    return build["status"]["promotion"]


def variables(job):
    return {each["name"]: each.get("value") for each in job["spec"]["template"]["spec"]["containers"][0]["env"]}


def test_a_set_is_tested_as_it_was_built_when_only_its_release_is_left(world):
    wheel = world.wheel(requires=["demo-core"])
    world.build(wheels=[wheel, world.wheel("demo-core")], sources=[SOURCE], rocm={"version": "7.2.0"})
    first = world.open_job("WheelTest", "demo-smoke")
    wheels = world.to_install(first)
    world.run_test()
    promotion = forget(world, world.finished("WheelBuild", "demo", "Promoted"))
    history = world.keys("builds/_history")

    world.create("WheelTest", "later", spec={**CHECK, "promotion": promotion})
    job = world.open_job("WheelTest", "later")
    plan, then = plan_of(job, "fetch"), plan_of(first, "fetch")
    assert (plan.sources, plan.python, plan.gpu_targets) == (then.sources, then.python, then.gpu_targets)
    assert (plan.sources[0].git.ref, variables(job)) == ("c" * 40, variables(first))
    stored = {each.wheel.name: each for each in read_manifest(world.store, plan.install.manifest).wheels}
    assert {each.wheel for each in stored.values()} == set(wheels)
    assert stored["demo"].key.startswith("builds/")
    assert world.read(stored["demo"].key) == wheel.read_bytes()

    world.run_pod(job)
    assert "history" not in world.finished("WheelTest", "later", "Passed")["status"]
    assert world.keys("builds/_history") == history != []
    world.delete("Promotion", promotion)
    world.annotate("WheelTest", "later", retry="again")
    assert world.until("WheelTest", "later", observedRetry="again")["status"]["phase"] == "Passed"


def test_its_pass_is_no_evidence_for_a_build_that_requires_a_test_of_its_name(world):
    promotion = world.release()["status"]["promotion"]
    world.create("WheelTest", "extra", spec={**CHECK, "promotion": promotion})
    world.run_test("extra")
    world.finished("WheelTest", "extra", "Passed")
    world.build("next", requiredTests=["extra"])
    world.run_test("next-smoke")
    world.finished("WheelTest", "next-smoke", "Passed")
    assert (
        "extra does not belong to this build"
        in ready(world.until("WheelBuild", "next", reason="TestMissing"))["message"]
    )


def test_a_set_that_cannot_be_had_is_an_error_and_no_failure(world):
    promotion = forget(world, world.release())
    (key,) = (each for each in world.keys("release") if each.endswith(".whl"))
    world.store.delete(key)
    world.create("WheelTest", "lost", spec={**CHECK, "promotion": promotion})
    world.create("WheelTest", "typo", spec={**CHECK, "promotion": "nowhere"})
    lost = world.finished("WheelTest", "lost", "Error", "SetUnavailable")
    assert "demo-1.0-py3-none-any.whl is no longer in the release index" in ready(lost)["message"]
    assert "attempts" not in lost["status"]
    world.until("WheelTest", "typo", reason="PromotionNotFound")
    for subjects in ({}, {"build": "demo", "promotion": promotion}):
        with pytest.raises(Refused, match="give one of build, promotion and shell"):
            world.create("WheelTest", "both", spec=CHECK | subjects)


def release_nights(world, count):
    """Release versions 1 to `count`, each from an archive of its own, and leave nothing else of them."""
    names = [f"night{night:02}" for night in range(1, count + 1)]
    for night, name in enumerate(names, 1):
        source = {"archive": {"url": "https://example.com/demo.tar.gz", "sha256": f"{night:02}" * 32}}
        world.build(name, [world.wheel(version=str(night))], sources=[source])
        world.run_test(f"{name}-smoke")
    return [forget(world, world.finished("WheelBuild", name, "Promoted")) for name in names]


class Pods:
    """Ends the pod of each test of a search, with the exit status that its night calls for."""

    def __init__(self, world, status_of):
        self.world, self.status_of, self.nights, self.jobs = world, status_of, [], set()

    def waiting(self):
        searching = [each for each in self.world.list("Job") if each["metadata"]["name"].startswith("bisect-")]
        return next((each for each in searching if each["metadata"]["name"] not in self.jobs), None)

    def run(self, process, most=None):
        deadline = time.monotonic() + 300
        while process.poll() is None and len(self.nights) != most:
            assert time.monotonic() < deadline
            if job := self.waiting():
                self.jobs.add(job["metadata"]["name"])
                self.nights.append(int(self.world.to_install(job)[0].version))
                self.world.run_pod(job, code=self.status_of(self.nights[-1]))
            time.sleep(0.1)


@pytest.fixture
def script(tmp_path):
    (path := tmp_path / "check.sh").write_bytes(b"\xef\xbb\xbfcheck\r\n")
    return f"--script {path} --image tester"


@pytest.mark.long
def test_sixteen_nights_take_at_most_five_tests(world, plugin, script):
    promotions, pods = release_nights(world, 16), Pods(world, None)
    for first_bad in (2, 11, 16):
        pods.nights, pods.status_of = [], lambda night, first_bad=first_bad: int(night >= first_bad)
        pods.run(search := plugin.start(f"bisect --good 1 --bad 16 {script}"))
        assert f"First bad set: {first_bad} (wpromo/{promotions[first_bad - 1]})" in plugin.end(search)[0]
        assert {first_bad - 1, first_bad} <= set(pods.nights)
        assert len(pods.nights) <= 5


@pytest.mark.long
def test_a_search_skips_resumes_and_cleans_up(world, plugin, script):
    promotions = release_nights(world, 5)
    line = f"bisect --good 1 --bad night05 {script}"
    pods = Pods(world, {2: 0, 3: 125, 4: 1, 5: 1}.get)
    interrupted = plugin.start(line)
    pods.run(interrupted, most=1)
    job = eventually(pods.waiting, "the second test")
    assert (
        next(each for each in job["spec"]["template"]["spec"]["initContainers"][0]["env"] if "SCRIPT" in each["name"])[
            "value"
        ]
        == "check\n"
    )
    interrupted.send_signal(signal.SIGINT)
    assert "The same command resumes" in plugin.end(interrupted, 130)[1]

    pods.run(resumed := plugin.start(line))
    out = plugin.end(resumed, 1)[0]
    assert pods.nights == [3, 2, 4]
    assert f"is one of 2, since some could not be tested:\n  3 (wpromo/{promotions[2]})\n  4 (" in out
    assert "020202020202 → 040404040404" in out
    assert world.list("WheelTest") == []

    pods.status_of = lambda night: 1
    pods.run(always := plugin.start(f"bisect --good 4 --bad 5 {script}"))
    assert "The good set fails too: 4 " in plugin.end(always, 1)[0]
    assert "--good must be older than --bad" in plugin.refuses(f"bisect --good 5 --bad 1 {script}")
    assert "--bad night is ambiguous" in plugin.refuses(f"bisect --good 1 --bad night {script}")
    assert f"The newest is 5 (wpromo/{promotions[4]})" in plugin.refuses(f"bisect --good 1 --bad 6.0.1 {script}")


def test_a_search_takes_a_tests_spec(world, plugin):
    promotions = release_nights(world, 2)
    world.create("WheelTest", "accuracy", spec={**CHECK, "build": "gone", "requirements": ["pytest"]})
    Pods(world, lambda night: night - 1).run(search := plugin.start("bisect --good 1 --bad 2 --test accur --keep"))
    assert f"First bad set: 2 (wpromo/{promotions[1]})" in plugin.end(search)[0]
    kept = {each["spec"].get("promotion"): each for each in world.list("WheelTest")}
    assert [kept[name]["spec"]["requirements"] for name in promotions] == [["pytest"]] * 2
    assert plugin(f"logs {kept[promotions[1]]['metadata']['name']} --stored") == "first line\nlast line\n"


def test_a_promotion_from_before_the_record_gains_it_while_its_build_exists(world):
    promotion = world.release()["status"]["promotion"]
    recorded = world.get("Promotion", promotion)["status"]["cleared"]["built"]
    world.patch("Promotion", promotion, status={"cleared": {"built": None}})
    assert world.until("Promotion", promotion, lambda status: status["cleared"].get("built") == recorded)


@pytest.mark.parametrize("origin", ["Imported", "Built"])
def test_a_withheld_wheel_that_is_gone_is_pinned_only_if_it_was_imported(world, origin):
    promotion = forget(world, world.release())
    withheld = {"filename": "helper-2.0-py3-none-any.whl", "sha256": "a" * 64, "origin": origin}
    world.patch("Promotion", promotion, status={"cleared": {"built": {"otherWheels": [withheld]}}})
    world.create("WheelTest", "later", spec={**CHECK, "promotion": promotion})
    if origin == "Imported":
        assert plan_of(world.open_job("WheelTest", "later"), "fetch").install.requirements == ("helper==2.0",)
    else:
        assert "was withheld" in ready(world.finished("WheelTest", "later", "Error", "SetUnavailable"))["message"]
