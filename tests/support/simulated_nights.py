"""Red nights with known causes, put to the control run's own sequence and verdict.

Usage: python -m tests.support.simulated_nights [NIGHTS]
"""

import random
import sys
from collections import Counter
from typing import NamedTuple

from wheel_operator.agent.runner.sequence import AS_TESTED, NEW, Trial, next_side
from wheel_operator.api.control import Control, ControlCase, ControlPod, Verdict
from wheel_operator.policy.verdict import judged, needs_another_node, read_trials

SEED = 1
CAUSES = (Verdict.REGRESSION, Verdict.DEPENDENCY, Verdict.ENVIRONMENT, Verdict.NODE, Verdict.FLAKY)
NODES = ("node-a", "node-b")


class Case(NamedTuple):
    cause: Verdict
    flake_rate: float = 0

    def is_broken(self, side, node):
        return {
            Verdict.REGRESSION: side == NEW,
            Verdict.DEPENDENCY: side != AS_TESTED,
            Verdict.ENVIRONMENT: True,
            Verdict.NODE: node == NODES[0],
            Verdict.FLAKY: False,
        }[self.cause]


def pod_with(note, node=NODES[0], cases=None, reason="Passed", **fields):
    """Return a pod that ended with these trials, such as `NF BP`."""
    ended = {"shard": 0, "attempt": 1, "result": "Passed", "reason": reason, "message": "It was stopped."}
    trials = read_trials(note, cases or (len(note.split()[0]) - 1 if note else 1))
    return ControlPod(pods=[ended | {"hardware": {"node": node}}], trials=trials, **fields)


def control_of(*pods, cases=1, **fields):
    names = [ControlCase(name=f"case_{number}") for number in range(cases)]
    counts = {"failed_cases": cases, "comparable_cases": cases}
    return Control(message="", attempt=1, cases=names, pods=pods, **(counts | fields))


def run_pod(cases, node, have_packages_moved, chance):
    trials = []
    while side := next_side(trials, can_pin=have_packages_moved):
        fails = (case.is_broken(side, node) or chance.random() < case.flake_rate for case in cases)
        trials.append(Trial(side, "".join("F" if each else "P" for each in fails)))
    note = " ".join(trial.side + trial.results for trial in trials)
    return pod_with(note, node, moved="numpy from 1 to 2" if have_packages_moved else None)


def control_run(cases, have_packages_moved, chance):
    control = control_of(run_pod(cases, NODES[0], have_packages_moved, chance), cases=len(cases))
    if needs_another_node(control):
        control = control.but(pods=(*control.pods, run_pod(cases, NODES[1], have_packages_moved, chance)))
    return judged(control, ())


def _flake(chance):
    """Return a flaky case that failed tonight. The more often one fails, the likelier it is to be that one."""
    while chance.random() >= (rate := chance.uniform(0.01, 0.5)):
        pass
    return Case(Verdict.FLAKY, rate)


def _cases(cause, chance):
    if cause is Verdict.FLAKY:
        return [_flake(chance) for _ in range(chance.randint(1, 3))]
    rates = (chance.uniform(0.01, 0.5) if chance.random() < 0.25 else 0 for _ in range(chance.randint(1, 3)))
    return [*(Case(cause, rate) for rate in rates), *(_flake(chance) for _ in range(chance.randint(0, 2)))]


def simulate(nights=1000, seed=SEED):
    """Count the nights by cause and verdict, and the trials by cause."""
    chance, called, trials = random.Random(seed), Counter(), Counter()
    for night in range(nights):
        cause = CAUSES[night % len(CAUSES)]
        control = control_run(_cases(cause, chance), cause is Verdict.DEPENDENCY or chance.random() < 0.5, chance)
        called[cause, control.verdict] += 1
        trials[cause] += sum(len(pod.trials) for pod in control.pods)
    return called, trials


def table(called, trials):
    verdicts = (*CAUSES, Verdict.INCONCLUSIVE)
    lines = [f"| Cause | {' | '.join(verdicts)} | Trials a night |", "|---" * (len(verdicts) + 2) + "|"]
    for cause in CAUSES:
        row = [called[cause, verdict] for verdict in verdicts]
        lines.append(f"| {cause} | {' | '.join(map(str, row))} | {trials[cause] / sum(row):.1f} |")
    return "\n".join(lines)


if __name__ == "__main__":
    print(table(*simulate(*map(int, sys.argv[1:]))))
