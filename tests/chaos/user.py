"""What a story can do. Each deed goes into the ledger as well as to the cluster."""

from time import monotonic

from tests.chaos.bucket import FAMILY
from tests.chaos.checker.ending import has_ended
from tests.chaos.cluster import GROUP, build_of, current_status, name_of, uid_of
from tests.chaos.ledger import AWKWARD, Ending, Outcome, Recipe, Revision, Script

_PHASES = ("Pending", "Building", "Testing", "Promoting")


def delete(stage, found):
    stage.ledger.setbacks[build_of(found) or name_of(found)] += 1
    if was_there := stage.cluster.delete(found):
        stage.ledger.deleted[uid_of(found)] = monotonic()
        stage.tally.add("Deletions", found["kind"])
    return was_there


class User:
    def __init__(self, stage, name, rng):
        self.stage, self.name, self.rng, self.until = stage, name, rng, stage.crew.until
        self._cluster, self._ledger, self._steps = stage.cluster, stage.ledger, 0

    def wheel(self, project="lib", version="1.0+rocm7", **options):
        return Recipe(f"{self.name}-{project}", version, **options)

    def builder(self, *wheels, outcome=Outcome.PASSES, **fields):
        return self._step(outcome, wheels or (self.wheel(),), **fields)

    def test(self, name="smoke", outcome=Outcome.PASSES, **fields):
        return self._step(outcome, (), name=name, **fields)

    def script(self, step):
        return self._ledger.scripts[step["image"]]

    def spec(self, build=None, tests=None, **fields):
        return {
            "index": self._cluster.namespace,
            "amdgpuFamily": FAMILY,
            "pythonVersion": "3.12",
            "build": build or self.builder(),
            "tests": tests or [self.test()],
            **fields,
        }

    def apply(self, suffix="", metadata=None, **fields):
        name, spec = self.name + suffix, self.spec(**fields)
        self._ledger.revisions[name].append(Revision(spec))
        self._cluster.create("WheelBuild", name, metadata, spec=spec)
        return name

    def start_pipeline(self, **fields):
        template = self.spec()
        del template["pythonVersion"]
        self._ledger.revisions[self.name].append(Revision(template))
        spec = {"builds": [{"name": "all", "template": template}], **fields}
        self._cluster.create("WheelPipeline", self.name, {"annotations": {f"{GROUP}/run": AWKWARD}}, spec=spec)

    def edit(self, name, **changes):
        previous = self._ledger.revisions[name][-1]
        self._ledger.revisions[name].append(Revision(previous.spec | changes))
        self._ledger.setbacks[name] += changes.get("cancel", False)
        self.patch("WheelBuild", name, **changes)
        previous.superseded = monotonic()

    def patch(self, kind, name, **changes):
        self._ledger.endings.pop((kind, name), None)
        generation = self._cluster.patch(kind, name, spec=changes)["metadata"]["generation"]
        self.stage.tally.add("Edits", next(iter(changes)))
        self.until(lambda: self.get(kind, name)["metadata"]["generation"] >= generation)

    def retry(self, name):
        self._ledger.setbacks[name] += 1
        self._cluster.patch("WheelBuild", name, metadata={"annotations": {f"{GROUP}/retry": AWKWARD}})
        self.stage.tally.add("Edits", "retry")

    def delete(self, kind, name):
        self._ledger.endings.pop((kind, name), None)
        if found := self._cluster.get(kind, name):
            delete(self.stage, found)
            self.until(lambda: not self.stage.mirror.has(kind, name, uid_of(found)))

    def promote(self, name, forged=False):
        status = self.status("WheelBuild", name, having="wheels")
        wheels = [{key: wheel[key] for key in ("filename", "sha256")} for wheel in status["wheels"]]
        if forged:
            wheels[0]["sha256"] = "0" * 64
        else:
            self._ledger.promoted_by_hand.add(name)
        spec = {"build": name, "run": status["run"], "index": self._cluster.namespace, "amdgpuFamily": FAMILY}
        return name_of(self._cluster.create("Promotion", f"{name}-by-hand", spec=spec | {"wheels": wheels}))

    def get(self, kind, name):
        return self.stage.mirror.get(kind, name)

    def phase(self, kind, name):
        return current_status(self.get(kind, name)).get("phase")

    def status(self, kind, name, having):
        return self.until(lambda: having in (status := current_status(self.get(kind, name))) and status)

    def reach(self, kind, name, *phases):
        self.until(lambda: self.phase(kind, name) in phases)

    def some_time_into(self, name):
        earlier = (None, *_PHASES[: self.rng.randrange(1, len(_PHASES))])
        self.until(lambda: self.phase("WheelBuild", name) not in earlier)
        self.stage.crew.pause(self.rng.uniform(0, 0.5))

    def expect(self, name, phase, *reasons, kind="WheelBuild"):
        ending = self._ledger.endings[kind, name] = Ending(phase, reasons or (phase,))
        self.until(lambda: has_ended(self.get(kind, name), ending))

    def _step(self, outcome, wheels, held=False, env=(), **fields):
        self._steps += 1
        step = {
            "image": f"{self.name}:{self._steps}",
            "script": f"echo {AWKWARD}\n\t$(PYTHON_VERSION) \n",
            "env": [{"name": "X", "value": "x"}, {"name": "TEXT", "value": f"$(X) {AWKWARD}"}, *env],
            "retries": 10,
            **fields,
        }
        self._ledger.scripts[step["image"]] = Script(step, outcome, wheels, self.rng.uniform(0, 0.6), held)
        return step
