"""What a person is told of a red night: by the webhook, by `why` and by `diff`."""

import json

from tests.integration.controllers.test_control_run import (
    GREEN,
    RED,
    _two_nodes,  # noqa: F401
    control_job,
    make_trials,
    run_test,
    verdict,
)
from tests.integration.controllers.test_history import night
from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.test_reporting import notify
from tests.integration.controllers.test_suggestions import suggested  # noqa: F401
from tests.integration.controllers.world import SMOKE
from tests.support.api import eventually
from tests.support.nights import PASS
from tests.support.web import Reply, serve
from wheel_operator.views.advice import Verb


def test_for_a_flake_whose_verdict_the_webhook_hears(world, control_plane, suggested):  # noqa: F811
    heard = []
    with serve(lambda request: heard.append(json.loads(request.body)) or Reply(200)) as url:
        notify(world, control_plane, url)
        world.edit_index(policy={"requireApproval": False})
        for version, (name, report) in enumerate({"green": GREEN, "red": RED}.items(), 1):
            metadata = {"labels": {"wheel-operator.dev/series": "main"}}
            tests = [SMOKE | {"control": True}]
            world.build(name, [world.wheel(version=str(version))], metadata=metadata, tests=tests)
            run_test(world, world.open_job("WheelTest", f"{name}-smoke"), report)
            world.finished("WheelBuild", name, "Promoted" if report is GREEN else "Blocked")
        eventually(lambda: "Blocked" in [each["event"] for each in heard], "the notification")
        make_trials(world, control_job(world), "NP BP")
        assert verdict(world)["control"]["verdict"] == "Flaky"
        eventually(lambda: "Verdict" in [each["event"] for each in heard], "the verdict")
    blocked, explained = (each for each in heard if each["event"] != "Promoted")
    assert "Cases: This one blocks: b\nChanged: " in blocked["text"]
    assert (explained["tests"][0]["verdict"], "Verdict: Flaky. " in explained["text"]) == ("Flaky", True)

    commands = suggested("red")
    assert list(commands) == [Verb.LOGS, Verb.DIFF, Verb.RETRY, Verb.WAIVE]
    assert "1 case: boom\n             b\n" in commands[Verb.DIFF]()
    commands[Verb.WAIVE]()
    world.until("WheelBuild", "red", phase="Promoted")


def test_for_a_pass_that_ran_too_few_cases(world, suggested):  # noqa: F811
    world.edit_index(policy={"maxMissingCases": 0})
    night(world, 1, {"kept": PASS, "lost": PASS}, "Promoted")
    night(world, 2, {"kept": PASS}, "Blocked")
    commands = suggested("night2")
    assert list(commands) == [Verb.DIFF]
    assert "  Missing  lost\n" in commands[Verb.DIFF]()


def test_diff_compares_runs_whose_builds_are_gone(world, plugin):  # noqa: F811
    reports = [{"a": PASS, "b": PASS}, {"a": "<b>no</b>", "b": PASS}, {"a": PASS, "c": PASS}]
    runs = [night(world, n, each, "Blocked" if n == 2 else "Promoted") for n, each in enumerate(reports, 1)]
    first, second, third = (build["run"] for build, _ in runs)
    assert "No baseline" in plugin.refuses("diff night1")
    for name in ("night1", "night2"):
        world.delete("WheelBuild", name)
        world.delete("WheelTest", f"{name}-smoke")

    def diff(words):
        (found,) = json.loads(plugin(f"diff {words} -o json"))["differences"]
        return found["from"], found["to"], found["newFailures"], found["fixed"], found["missing"], found["added"]

    assert diff("night3") == (first, third, [], [], ["b"], ["c"])
    assert diff(f"{second} wb/night3") == (second, third, [], ["a"], ["b"], ["c"])
    broke = (first, second, [{"error": "<b>no</b>", "count": 1, "cases": ["a"]}], [], [], [])
    assert diff("night1 night2") == broke

    history = runs[1][1]["history"]
    key = history["record"]["key"]
    world.store.put(key.replace(second, "last-year"), world.read(key), content_type="application/gzip")
    assert "--of" in plugin.refuses(f"diff last-year {first}")
    assert diff(f"{first} last-year --of night3") == broke
    assert f"Say {third}" in plugin.refuses("diff never night3")
    world.store.put(key, b"damaged", content_type="application/gzip")
    assert "is damaged" in plugin.refuses("diff night2 night3")
