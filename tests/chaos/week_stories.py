"""The rest of a release engineer's week: waivers, approval, control runs, moves, triggers and busy GPUs."""

import hashlib

from tests.chaos.bucket import MOVED
from tests.chaos.checker.findings import Promise
from tests.chaos.cluster import GROUP, build_of, condition, uid_of
from tests.chaos.ledger import AWKWARD, Outcome, Recipe, Revision
from tests.chaos.scheduler import GPUS, POOL

WEEK_STORIES = []
_MOVED = {"staging": f"{MOVED}-staging", "release": MOVED}


def story(function):
    WEEK_STORIES.append(function)
    return function


def _own_index(user, **policy):
    """Return an index with a policy of its own, and a wheel of a project that no other index admits."""
    name = f"{user.stage.name}-{user.name}"
    user.stage.create_index(name, f"week-{user.name}-*", policy=policy)
    return name, Recipe(f"week-{user.name}-lib", "1.0+rocm7")


def _failing_under_a_waiver(user, year):
    waiver = {"test": "smoke", "case": "a", "reason": AWKWARD, "owner": "us", "expires": f"{year}-01-01T00:00:00Z"}
    index, wheel = _own_index(user, waivers=[waiver])
    test = user.test(outcome=Outcome.FAILS_ONE_CASE)
    user.script(test).is_waived = year > 2100
    return user.apply(index=index, build=user.builder(wheel), tests=[test]), index, wheel


@story
def waived_failure(user):
    user.expect(_failing_under_a_waiver(user, 2999)[0], "Promoted")


@story
def expired_waiver(user):
    user.expect(_failing_under_a_waiver(user, 2001)[0], "Blocked", "TestsFailed")


@story
def approval(user):
    index, wheel = _own_index(user, requireApproval=True)
    user.stage.ledger.unapproved.add(wheel.filename)
    name = user.apply(index=index, build=user.builder(wheel))
    run = user.status("WheelBuild", name, having="promotion")["promotion"]
    user.reach("Promotion", run, "AwaitingApproval")
    user.stage.ledger.unapproved.remove(wheel.filename)
    user.patch("Promotion", run, approved=True)
    user.expect(name, "Promoted")


def _red_night(user, outcome):
    series = {"labels": {f"{GROUP}/series": user.name}}
    green = user.apply("-green", series)
    user.expect(green, "Promoted")
    # A test that was deleted just after the release is not run again, and there is then no baseline.
    user.until(
        lambda: not (test := user.get("WheelTest", f"{green}-smoke")) or "record" in test["status"].get("history", ())
    )
    test = user.test(outcome=outcome, control=True)
    red = user.apply("-red", series, build=user.builder(user.wheel(version="2.0")), tests=[test])
    user.expect(red, "Blocked", "TestsFailed")
    verdict = user.until(lambda: user.status("WheelTest", f"{red}-smoke", "control")["control"].get("verdict"))
    user.stage.tally.add("Verdicts", verdict)


@story
def regression(user):
    _red_night(user, Outcome.FAILS_ONE_CASE)


@story
def flake(user):
    _red_night(user, Outcome.FLAKES)


def _move(user, build, source, wheel):
    """Ask for the move before the set is released, as one does who applies a whole chain at once."""
    stage, index = user.stage, f"{source}-next"
    places = {each: {"prefix": prefix, "url": f"{stage.bucket.url}/{prefix}"} for each, prefix in _MOVED.items()}
    stage.create_index(index, wheel.project, **places, verified=None, policy={"promoteFrom": [{"index": source}]})
    run = user.status("WheelBuild", build, having="promotion")["promotion"]
    stage.ledger.movable.add(wheel.filename)
    stage.cluster.create("Promotion", f"{user.name}-move", spec={"from": run, "index": index})
    stage.tally.add("Moves", "asked for")
    user.expect(build, "Promoted")
    return run, f"{user.name}-move"


@story
def moved_and_yanked(user):
    index, wheel = _own_index(user)
    run, move = _move(user, user.apply(index=index, build=user.builder(wheel)), index, wheel)
    user.expect(move, "Promoted", kind="Promotion")
    user.stage.moves.check_listed(wheel)
    user.stage.ledger.endings.pop(("Promotion", move))
    user.patch("Promotion", run, yanked=True, yankReason=AWKWARD)
    for each in (run, move):
        user.expect(each, "Yanked", kind="Promotion")
    user.stage.moves.check_listed(wheel, AWKWARD)
    user.until(lambda: "Yanked" in user.get("WheelBuild", user.name)["status"].get("caveats", ()))


@story
def moved_without_its_waiver(user):
    _, move = _move(user, *_failing_under_a_waiver(user, 2999))
    user.expect(move, "Rejected", "TestsFailed", kind="Promotion")


class _Repository:
    """A repository on the forge, and a pipeline that follows it."""

    def __init__(self, user, triggers, *, may_release):
        stage, self._user = user.stage, user
        self.forge = stage.site.forge.repository(f"{stage.name}/{user.name}")
        self.commit, token = hashlib.sha1(self.forge.name.encode()).hexdigest(), f"ghp_{stage.name}{user.name}"
        stage.site.forge.tokens[token] = self.forge.name, float("inf")
        stage.cluster.create("Secret", user.name, {"labels": {f"{GROUP}/forge": "hub"}}, stringData={"token": token})
        self.template = user.spec(sources=[{"git": {"url": f"https://git.invalid/{self.forge.name}", "ref": "main"}}])
        stage.ledger.revisions[user.name].append(Revision(self.template | ({} if may_release else {"publish": "None"})))
        self._spec = {
            "forge": {"name": "hub", "repository": self.forge.name, "secretRef": {"name": user.name}},
            "triggers": {"interval": "1s", **triggers},
            "builds": [{"name": "all", "template": self.template}],
        }

    def follow(self):
        self._user.stage.cluster.create("WheelPipeline", self._user.name, spec=self._spec)

    def expect(self, runs, phase):
        user = self._user
        cells = user.until(lambda: user.status("WheelPipeline", user.name, having=runs)[runs][0].get("cells"))
        user.expect(cells[0]["build"], phase)
        user.until(lambda: [each["state"] for each in self.forge.statuses(self.commit)][-1:] == ["success"])
        user.until(lambda: "writer" not in user.get("WheelPipeline", user.name)["status"]["forge"])
        states = [each["state"] for each in self.forge.statuses(self.commit)]
        user.stage.findings.require(
            Promise.CRASH, states.count("success") == 1, f"One commit got the statuses {states}"
        )
        user.stage.tally.add("Triggers", "push" if runs == "runs" else "pull request")


@story
def pushed_commit(user):
    repository = _Repository(user, {"push": {"branches": ["main"]}}, may_release=True)
    repository.forge.push("main", repository.commit)
    repository.follow()
    repository.expect("runs", "Promoted")


@story
def pull_request_from_a_fork(user):
    repository = _Repository(user, {"pullRequests": {"forks": "Approved"}}, may_release=False)
    script = user.script(repository.template["build"])
    script.awaits_review = True
    number = repository.forge.open("topic", repository.commit, fork=True, title=AWKWARD)
    repository.follow()
    user.status("WheelPipeline", user.name, having="waitingPullRequests")
    script.awaits_review = False
    approval = {"annotations": {f"approve.{GROUP}/{number}": repository.commit}}
    user.stage.cluster.patch("WheelPipeline", user.name, metadata=approval)
    repository.expect("pullRequestRuns", "Succeeded")


@story
def large_test_among_small_ones(user):
    stage, node = user.stage, f"{user.stage.name}-{user.name}"
    labels = {POOL: node, "amd.com/gpu.device-id": "74a1"}
    stage.cluster.create("Node", node, {"labels": labels}, status={"allocatable": {"amd.com/gpu": str(GPUS)}})
    # The taint keeps the other stories' pods out of this node's line.
    stage.cluster.patch("Node", node, spec={"taints": [{"key": node, "effect": "NoSchedule"}]})
    here = {"nodeSelector": {POOL: node}, "tolerations": [{"key": node, "operator": "Exists"}]}
    first, large, small = user.test(held=True, **here), user.test(gpus=GPUS, **here), user.test(**here)

    def apply(word, test):
        return user.apply(f"-{word}", build=user.builder(user.wheel(word)), tests=[test])

    def waiting_pod():
        found = (each for each in stage.mirror.all("Pod") if build_of(each) == f"{user.name}-large")
        return next((each for each in found if condition(each, "PodScheduled").get("reason") == "Unschedulable"), None)

    def says_that_it_waits():
        return "waits behind" in condition(user.get("WheelTest", f"{user.name}-small-smoke") or {}, "Ready").get(
            "message", ""
        )

    names = [apply("first", first)]
    user.until(lambda: user.script(first).has_started)
    # The operator's list of nodes may be five seconds old.
    stage.crew.pause(5)
    names.append(apply("large", large))
    # A deletion of the first test's pod lets the large one in.
    pod = user.until(lambda: waiting_pod() or user.script(large).has_started)
    user.script(small).comes_after = None if pod is True else uid_of(pod)
    names.append(apply("small", small))
    user.until(lambda: says_that_it_waits() or user.script(small).has_started)
    user.script(first).is_held = False
    for name in names:
        user.expect(name, "Promoted")
