"""`make chaos`: rounds of faults until the time is up, then the counts."""

import argparse
import itertools
import math
import shutil
import signal
import sys
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import mkdtemp
from time import monotonic

from tests.chaos.crashes import crash_after_writes
from tests.chaos.retention_stories import RETENTION_STORIES
from tests.chaos.site import running_site
from tests.chaos.stage import Stage
from tests.chaos.stories import STORIES
from tests.chaos.storm import EVERYTHING, Weather, storm
from tests.chaos.tally import Tally
from tests.chaos.week_stories import WEEK_STORIES


def play(stage, number, deadline):
    if number == 2:
        crash_after_writes(stage, itertools.takewhile(lambda _: monotonic() < deadline, itertools.count(1)))
    else:
        weather = EVERYTHING if number == 1 else Weather.drawn(stage.random("weather"))
        storm(stage, weather, [*STORIES, *RETENTION_STORIES, *WEEK_STORIES])


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description="Run the fault campaign.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=15, help="start no round after this long")
    parser.add_argument("--first-round", type=int, default=1, help="skip the rounds before this one")
    options = parser.parse_args()
    # So that the servers are stopped too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    folder, tally, started = Path(mkdtemp(prefix="chaos-")), Tally(), monotonic()
    deadline = started + 60 * options.minutes
    print(f"Logs are in {folder / 'logs'}, and stay only after a failure.", file=sys.stderr)
    # The agent's code prints as it uploads.
    with (folder / "agent.log").open("w") as log, redirect_stdout(log), running_site(folder) as site:
        for number in itertools.count(options.first_round):
            stage = Stage(site, f"{options.seed}/{number}", tally)
            with stage.running():
                # A replay has no minutes, and must still play its round.
                play(stage, number, math.inf if number == options.first_round else deadline)
            print(f"Round {number} ended after {monotonic() - started:.0f} s.", file=sys.stderr)
            if stage.findings.violations or monotonic() > deadline:
                break
    print(f"Seed {options.seed}, {(monotonic() - started) / 60:.1f} minutes.\n\n{tally.table()}")
    if stage.findings.violations:
        replay = f"Replay with --seed={options.seed} --first-round={number}."
        sys.exit("\n".join((*map(str, stage.findings.violations), replay)))
    shutil.rmtree(folder)


main()
