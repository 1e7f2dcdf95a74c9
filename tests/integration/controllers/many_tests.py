"""A build with many tests, each taken through every step by itself, so that no two changes share a pass."""

from tests.support import pods
from tests.support.api import eventually


def apply_with_tests(world, count, **changes):
    """Take a build as far as its tests, and return their names."""
    matrix = {"image": [f"tester{number}" for number in range(4)]}
    entries = [{"name": f"t{number}", "script": "true", "matrix": matrix} for number in range(count // 4)]
    world.build(tests=entries, **changes)
    status = world.until("WheelBuild", "demo", lambda status: len(status.get("tests", ())) == count)["status"]
    return [each["name"] for each in status["tests"]]


def pass_step_by_step(world, name):
    def until_the_build_says(phase):
        def says():
            return (name, phase) in (
                (t["name"], t["phase"]) for t in world.get("WheelBuild", "demo")["status"]["tests"]
            )

        eventually(says, f"the build to report {name} as {phase}")

    job = world.open_job("WheelTest", name)
    pod = world.set_pod(job, None, node=None)["metadata"]["name"]
    eventually(lambda: not world.get("Pod", pod)["spec"].get("schedulingGates"), "the pod's gate to be lifted")
    binding = {"metadata": {"name": pod}, "target": {"name": pods.NODE}}
    world.request("POST", f"{world.path('Pod', pod)}/binding", binding)
    world.set_pod(job, pods.status("Pending"))
    world.until("WheelTest", name, reason="Starting")
    world.set_pod(job, pods.underway())
    world.until("WheelTest", name, reason="Running")
    until_the_build_says("Running")
    world.run_pod(job)
    until_the_build_says("Passed")
