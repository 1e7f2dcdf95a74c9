"""Red nights with known causes, on real pods with real pytest."""

import subprocess

import pytest

from tests.e2e.nights import start_night, with_verdict
from tests.support.wheels import make_wheel

SOUND = "def add(a, b): return a + b"
SUITE = """
    import os, pathlib, shutil
    import demo, pytest, {helper} as helper

    @pytest.mark.parametrize("pair", ["1::2", "0::0"])
    def test_add(pair):
        a, b = map(int, pair.split("::"))
        assert demo.add(a, b) == a + b

    def test_helper():
        assert helper.__version__ == "1.0"

    def test_compiler():
        assert shutil.which("gcc")

    def test_luck():
        if mark := os.environ.get("FAIL_ONCE"):
            pathlib.Path(mark).mkdir(exist_ok=True)
            pathlib.Path(mark, str(tries := len(os.listdir(mark)))).touch()
            assert tries
"""


def plugin(site, verb, name):
    command = ["kubectl", "wheel", verb, f"--namespace={site.name}", name]
    return subprocess.run(command, env=site.cluster.env, stdout=subprocess.PIPE, text=True).stdout


@pytest.mark.long
def test_five_red_nights_each_get_their_verdict_and_stay_blocked(site):
    cluster, helper = site.cluster, f"helper{site.name}"
    cluster.publish_wheels(["pytest"])
    cluster.sources.publish_wheel_file(make_wheel(site.folder(), helper, "1.0"))
    claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Mi"}}}
    site.create("PersistentVolumeClaim", "marks", spec=claim)
    files = {"test_demo.py": SUITE.format(helper=helper)}

    def night(name, version, more=(), module=SOUND, **changes):
        usual = {"image": cluster.builder_image, "requirements": ["pytest", f"{helper}<2"]}
        start_night(site, name, version, files | dict(more), module, **usual | changes)

    night("green", "1.0", requirements=["pytest", helper])
    site.finished("WheelBuild", "green", "Promoted")
    site.delete("WheelBuild", "green")
    cluster.sources.publish_wheel_file(make_wheel(site.folder(), helper, "2.0"))

    once = {"env": [{"name": "FAIL_ONCE", "value": f"/marks/{site.name}"}]}
    night("first", "1.1", module="def add(a, b): return a - b")
    night("second", "1.2", requirements=["pytest", helper])
    night("third", "1.3", caches=[{"claimName": "marks", "mountPath": "/marks"}], **once)
    night("fourth", "1.4", image=cluster.tester_image)
    night("fifth", "1.5", {"test_more.py": "def test_added(): assert False"})
    expected = {
        "first": ("Regression", "The new wheels break test_demo::test_add[1::2]"),
        "second": ("Dependency", f"{helper} from 1.0 to 2.0"),
        "third": ("Flaky", "test_demo::test_luck passed when it ran again"),
        "fourth": ("Environment", "the image changed from"),
        "fifth": ("Inconclusive", "test_more::test_added is new"),
    }
    found = {name: with_verdict(site, name) for name in expected}
    for name, (verdict, cause) in expected.items():
        control, said = found[name]["control"], plugin(site, "why", name)
        print(said, control)
        assert (control["verdict"], cause in control["message"]) == (verdict, True)
        assert (found[name]["phase"], site.get("WheelBuild", name)["status"]["phase"]) == ("Failed", "Blocked")
    for name, (verdict, cause) in expected.items():
        opening = " ".join(" ".join(plugin(site, "why", name).splitlines()[:5]).split())
        assert (verdict in opening, cause in opening) == (True, True), opening

    assert "test_demo::test_add[1::2]" in plugin(site, "diff", "wt/first-suite")
    ((pod,),) = (each["pods"] for each in found["first"]["control"]["pods"])
    assert pod["hardware"] == found["first"]["hardware"]
    assert site.download(found["first"]["control"]["logUrl"]).count(" 4 deselected in ") == 5
    assert "pods" not in found["fifth"]["control"]


@pytest.mark.long
@pytest.mark.exclusive
def test_a_control_run_gives_its_gpus_to_a_test(site):
    script = """
        if [[ -d /workspace/sides ]]; then echo holding the GPUs; sleep 1000; fi
        python -c 'import demo'
    """
    start_night(site, "green", "1.0", {}, script=script, requirements=[], gpus=8)
    site.finished("WheelBuild", "green", "Promoted")
    start_night(site, "red", "1.1", {}, "raise OSError", script=script, requirements=[], gpus=8)
    site.until("WheelTest", "red-suite", lambda status: "runs on node" in status.get("control", {}).get("message", ""))
    assert site.get("WheelBuild", "red")["status"]["phase"] == "Blocked"

    site.create("WheelTest", "urgent", spec={"build": "green", **site.step("true")})
    site.finished("WheelTest", "urgent", "Passed")
    (pod,) = site.get("WheelTest", "red-suite")["status"]["control"]["pods"]
    assert pod["attempts"][0]["reason"] == "Evicted"
