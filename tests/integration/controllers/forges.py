"""An operator whose chart names the mock of GitHub, and a pipeline that follows a repository there."""

import secrets
from contextlib import contextmanager

import pytest
import yaml

from tests.integration.controllers.operator_process import Operator
from tests.support.api import eventually
from tests.support.github import GitHub
from tests.support.nights import PASS, junit

PAGE = "https://wheels.invalid/status"
BOTH = {"interval": "1s", "push": {"branches": ["main"]}, "pullRequests": {"forks": "Approved"}}


@pytest.fixture(scope="module")
def hub():
    with GitHub() as running:
        yield running


@pytest.fixture(scope="module")
def forge_operator(operator, hub, tmp_path_factory):
    """Takes the place of the usual one, whose chart names no forge."""
    folder = tmp_path_factory.mktemp("forge-operator")
    settings = yaml.safe_load((operator.folder / "settings.yaml").read_text())
    forges = {"hub": hub.settings, "other": hub.settings}
    (folder / "settings.yaml").write_text(yaml.safe_dump(settings | {"forges": forges, "statusPageUrl": PAGE}))
    (folder / "kubeconfig").write_text((operator.folder / "kubeconfig").read_text())
    with operator.stopped(), Operator(folder) as running:
        yield running


class Checks:
    """The pipeline `checks`, on a repository and with a token of its own."""

    def __init__(self, world, hub):
        self.world, self.hub = world, hub
        self.repo = hub.repository(f"org/{world.name}")
        self.token = f"ghp_{secrets.token_hex(18)}"
        hub.tokens[self.token] = world.name, float("inf")
        labels = {"wheel-operator.dev/forge": "hub"}
        world.create("Secret", "forge", metadata={"labels": labels}, stringData={"token": f"{self.token}\n"})

    def apply(self, triggers=BOTH, tests=(), **spec):
        template = {
            "index": self.world.name,
            "publish": "None",
            "pythonVersion": "3.12",
            "sources": [{"git": {"url": f"https://git.invalid/{self.repo.name}", "ref": "main"}}],
            "build": {"image": "builder", "script": "make"},
            "tests": tests,
        }
        forge = {"name": "hub", "repository": self.repo.name, "secretRef": {"name": "forge"}}
        spec = {"forge": forge, "triggers": triggers, "builds": [{"name": "all", "template": template}], **spec}
        self.world.create("WheelPipeline", "checks", spec=spec)

    def until(self, test):
        return test(self.world.until("WheelPipeline", "checks", test)["status"])

    def condition(self, name, reason):
        wanted = (name, reason)
        return self.until(lambda s: next((c for c in s["conditions"] if (c["type"], c["reason"]) == wanted), None))

    def push(self):
        self.repo.push("main", commit := secrets.token_hex(20))
        return commit

    def open(self, **options):
        return self.repo.open("topic", commit := secrets.token_hex(20), **options), commit

    def run_of(self, commit, phase="Running"):
        def found(status):
            runs = (*status.get("runs", ()), *status.get("pullRequestRuns", ()))
            return next((run for run in runs if (run["trigger"].get("commit"), run["phase"]) == (commit, phase)), None)

        return self.until(found)

    def build(self, commit, code=0):
        name = self.run_of(commit)["cells"][0]["build"]
        self.world.run_pod(self.world.open_job("WheelBuild", name), [self.world.wheel()], code=code)
        return name

    def test(self, commit, **failures):
        report = junit({"fine": PASS, **failures})
        self.world.run_test(f"{self.build(commit)}-smoke", code=int(bool(failures)), reports={"r.xml": report})

    def shows(self, commit, state):
        """Wait for a commit's last status to be in a state, and return its description."""
        last = eventually(
            lambda: [each for each in self.repo.statuses(commit)[-1:] if each["state"] == state],
            lambda: f"{state}: {self.repo.statuses(commit)}\n{self.world.get('WheelPipeline', 'checks')['status']}",
        )
        return last[0]["description"]

    def states(self, commit):
        return [each["state"] for each in self.repo.statuses(commit)]

    def requests(self):
        return [each for each in list(self.hub.requests) if self.token in each.headers["Authorization"]]

    def after_polls(self, number):
        wanted = sum("matching-refs" in each.path for each in self.requests()) + number
        eventually(lambda: sum("matching-refs" in each.path for each in self.requests()) >= wanted, "more polls")

    def is_at_rest(self):
        return self.until(lambda status: "writer" not in status["forge"] and status["forge"]["statuses"])

    @contextmanager
    def intercepted(self, answer):
        self.hub.intercept = answer
        try:
            yield
        finally:
            self.hub.intercept = lambda request: None


@pytest.fixture
def checks(forge_operator, world, hub):
    offset, made = len(forge_operator.log()), Checks(world, hub)
    yield made
    log = forge_operator.log()[offset:]
    print(log)
    assert "Traceback" not in log
    assert made.token not in log + str(world.list("Event")) + str(world.list("WheelPipeline"))
