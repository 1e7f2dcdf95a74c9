"""Fuzz the parsers. `make fuzz` runs this."""

import argparse
import sys
import time
from collections import Counter
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.fuzz.sandbox import Crash, Sandbox
from tests.fuzz.targets import TARGETS


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--target", action="append", choices=TARGETS, help="default: all")
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--seconds", type=float, default=60, help="shared among the targets (default: 60)")
    extent.add_argument("--cases", type=int, help="run this many for each target, however long that takes")
    extent.add_argument("--case", type=int, help="run only the case of this number")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="keep the input of each finding here")
    options = parser.parse_args()

    targets = [TARGETS[name] for name in options.target or TARGETS]
    print(f"{'target':<12}{'accepted':>10}{'refused':>10}{'findings':>10}")
    with TemporaryDirectory() as scratch:
        sandbox = Sandbox(Path(scratch) / "case")
        found = [fuzz(target, sandbox, case_numbers(options, len(targets)), options) for target in targets]
    return int(any(found))


def case_numbers(options, targets):
    if options.case is not None:
        yield options.case
    elif options.cases is not None:
        yield from range(options.cases)
    else:
        deadline = time.monotonic() + options.seconds / targets
        for number in count():
            if time.monotonic() > deadline:
                return
            yield number


def fuzz(target, sandbox, numbers, options) -> int:
    for seed in target.seeds:
        outcome = sandbox.run(target, seed)
        assert outcome is True, f"{target.name} does not accept its seed {seed[:80]}: {outcome}"
    outcomes, kinds = Counter(), Counter()
    for number in numbers:
        data = target.case(options.seed, number)
        outcome = sandbox.run(target, data)
        if not isinstance(outcome, Crash):
            outcomes[outcome] += 1
            continue
        kinds[outcome.kind] += 1
        if kinds[outcome.kind] == 1:
            again = f"--target {target.name} --seed {options.seed} --case {number}"
            print(f"\n{outcome.kind}. Repeat it with {again}\n{outcome.details}\n", file=sys.stderr)
            if options.save:
                options.save.mkdir(parents=True, exist_ok=True)
                (options.save / f"{target.name}-{options.seed}-{number}").write_bytes(data)
    print(f"{target.name:<12}{outcomes[True]:>10}{outcomes[False]:>10}{kinds.total():>10}", flush=True)
    return kinds.total()


if __name__ == "__main__":
    sys.exit(main())
