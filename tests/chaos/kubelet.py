"""Stands in for the kubelet. Scripts are acted out; the upload is the real agent's."""

import hashlib
import json
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from tests.chaos.bucket import TARGET
from tests.chaos.cluster import Gone, build_of, name_of, uid_of
from tests.chaos.ledger import AWKWARD, Outcome, Run
from tests.chaos.scheduler import Scheduler
from tests.support import pods
from tests.support.wheels import make_wheel
from wheel_operator.agent.publish import Publisher
from wheel_operator.agent.runner.sequence import NEW, Trial, next_side
from wheel_operator.agent.workspace import EXIT_STATUS, LOG, REPORTS, WHEELS, Workspace
from wheel_operator.jobs.protocol import PLAN_VARIABLE, SCRIPT_VARIABLE, PublishPlan, Report

_ONE_CASE_FAILS = (Outcome.FAILS_ONE_CASE, Outcome.FLAKES)
_CASES = {
    Outcome.FAILS_IN_REPORT_ONLY: "<failure/>",
    Outcome.SKIPS_ALL: "<skipped/>",
    **dict.fromkeys(_ONE_CASE_FAILS, '<failure/></testcase><testcase name="b">'),
}
_NO_ROOM = "0/1 nodes are available: 1 Insufficient cpu."


def environment(container):
    """Kubernetes turns $$ into $, and $(NAME) into an earlier variable's value."""
    values = {}
    for variable in container.get("env", ()):
        values[variable["name"]] = re.sub(
            r"\$\$|\$\((\w+)\)",
            lambda match: values.get(match[1], match[0]) if match[1] else "$",
            variable.get("value", ""),
        )
    return values


class Kubelet:
    def __init__(self, stage, store, outages, on_start):
        self._cluster, self._mirror, self._ledger, self._crew = stage.cluster, stage.mirror, stage.ledger, stage.crew
        self._store, self._outages, self._on_start = store, outages, on_start
        self._scheduler = Scheduler(stage)

    def run(self, pod, index, owner):
        """Take a pod to its end, and return whether it succeeded."""
        script = self._ledger.scripts[pod["spec"]["containers"][0]["image"]]
        with suppress(Gone):
            self._wait(pod, lambda latest: not latest["spec"].get("schedulingGates"))
            if script.outcome is Outcome.IS_NEVER_SCHEDULED:
                self._cluster.set_status(pod, pods.unschedulable(_NO_ROOM))
                self._wait(pod, lambda _: False)
            with self._scheduler.node_for(pod, partial(self._wait, pod)) as node:
                binding = {"metadata": {"name": name_of(pod), "uid": uid_of(pod)}, "target": {"name": node}}
                self._cluster.post("Pod", name_of(pod), "binding", binding)
                status = self._execute(pod, script, index, owner)
                if "deletionTimestamp" in self._cluster.set_status(pod, status)["metadata"]:
                    self._cluster.delete(pod, gracePeriodSeconds=0)
            return status["phase"] == "Succeeded"
        return False

    def _wait(self, pod, test):
        def probe():
            latest = self._mirror.get("Pod", name_of(pod))
            if latest is None and self._cluster.get("Pod", name_of(pod)) is None:
                raise Gone
            return latest and test(latest) and latest

        return self._crew.until(probe)

    def _execute(self, pod, script, index, owner):
        env = {each["name"]: environment(each) for each in (*pod["spec"]["initContainers"], *pod["spec"]["containers"])}
        plan = json.loads(env["fetch"][PLAN_VARIABLE])
        manifest = plan.get("install", {}).get("manifest")
        listed = self._read(manifest["key"]) if manifest else b'{"wheels": []}'
        if manifest and hashlib.sha256(listed).hexdigest() != manifest["sha256"]:
            return pods.status("Failed", pods.terminated(1, Report(reason="ArtifactChanged", cause="Another set")))
        wanted = [{**each["wheel"], "key": each["key"]} for each in json.loads(listed)["wheels"]]
        installed = frozenset((wheel["filename"], self._digest(wheel["key"])) for wheel in wanted)
        if installed != {(wheel["filename"], wheel["sha256"]) for wheel in wanted}:
            return pods.status("Failed", pods.terminated(1, Report(reason="ArtifactChanged", cause="Other bytes")))

        self._on_start(pod, env["fetch"][SCRIPT_VARIABLE], env["script"], installed)
        self._cluster.set_status(pod, pods.underway())
        script.has_started, due = True, monotonic() + script.seconds
        latest = self._wait(
            pod, lambda now: "deletionTimestamp" in now["metadata"] or not (script.is_held or monotonic() < due)
        )
        if "deletionTimestamp" in latest["metadata"]:
            return pods.ended(143, "started=true\nreason=Interrupted\n")
        if script.outcome is Outcome.IS_EVICTED_ONCE:
            script.outcome = Outcome.PASSES
            self._ledger.setbacks[build_of(pod)] += 1
            return pods.ended(143, "started=true\nreason=Interrupted\n") | {"reason": "Evicted", "message": "Drained"}
        if "trials" in plan:
            return self._make_trials(pod, script, env)
        status = self._finish(pod, script, plan["shards"][index], env, owner, installed)
        fetched = Report(sources=[{"path": ".", "commit": each["git"]["ref"]} for each in plan.get("sources", ())])
        status["initContainerStatuses"][0]["state"] = pods.terminated(0, fetched)
        return status

    def _make_trials(self, pod, script, env):
        """The baseline's set always passes. A flake looks like a regression until its last trial."""
        trials = []
        while side := next_side(trials, can_pin=False):
            trials.append(Trial(side, "F" if side == NEW else "P"))
        if script.outcome is Outcome.FLAKES:
            trials.append(Trial(NEW, "P"))
        told = " ".join(each.side + each.results for each in trials)
        report = self._publish(pod, script, 0, "", env["publish"][PLAN_VARIABLE])
        return pods.ended(0, f"{pods.ONE_GPU}trials={told}\n", report)

    def _finish(self, pod, script, shard, env, owner, installed):
        outcome, container = script.outcome, pod["spec"]["containers"][0]
        if outcome is Outcome.FAILS_IN_LAST_SHARD:
            outcome = Outcome.FAILS if shard == script.step["shards"] - 1 else Outcome.PASSES
        code = int(outcome in (Outcome.FAILS, *_ONE_CASE_FAILS))
        gpus = (
            0
            if outcome is Outcome.FINDS_NO_GPU
            else int(container["resources"].get("limits", {}).get("amd.com/gpu", 0))
        )
        report = self._publish(pod, script, code, _CASES.get(outcome, ""), env["publish"][PLAN_VARIABLE])
        run = Run(
            container["image"],
            owner,
            shard,
            monotonic(),
            passed=outcome is Outcome.PASSES,
            is_to_blame=outcome is Outcome.FAILS or outcome in _CASES,
            on_gpu=gpus > 0 and env["script"].get("JAX_PLATFORMS") == "rocm",
            installed=installed,
        )
        self._ledger.runs[run.image].append(run)
        return pods.ended(code, "started=true\n" + (f"gpus={gpus}\ntargets={TARGET}\n" if gpus else ""), report)

    def _read(self, key):
        with self._outages.avoided():
            found = self._store.get(key, limit=2**20)
        return found.body if found else b""

    def _digest(self, key):
        return hashlib.sha256(self._read(key)).hexdigest()

    def _publish(self, pod, script, code, case, plan):
        plan = PublishPlan.model_validate_json(plan)
        with TemporaryDirectory() as scratch:
            workspace = Workspace(root := Path(scratch))
            workspace.create()
            (root / LOG).write_text(f"{AWKWARD}\n", encoding="utf-8")
            (root / EXIT_STATUS).write_text(f"{code}\n")
            if plan.is_test:
                (root / REPORTS / "junit.xml").write_text(
                    f'<testsuite><testcase name="a">{case}</testcase></testsuite>'
                )
            for recipe in () if code else script.wheels:
                self._make(recipe, root / WHEELS, uid_of(pod))
            with self._outages.avoided():
                return Publisher(self._store, f"{plan.run_folder}/{name_of(pod)}", workspace).publish(plan)

    def _make(self, recipe, folder, salt):
        requires = [f"{each.project}=={each.version}" for each in (*recipe.requires, *recipe.relies_on)]
        requires += [f'{recipe.extra}; extra == "all"'] if recipe.extra else []
        path = make_wheel(folder, recipe.project, recipe.version, requires=requires, files={"salt.txt": salt})
        self._ledger.built[path.name, hashlib.sha256(path.read_bytes()).hexdigest()] = recipe
