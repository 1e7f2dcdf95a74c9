"""A round in which every story is told while everything goes wrong, and which then has to settle by itself."""

import threading
from dataclasses import dataclass

from tests.chaos.cluster import build_of, holds
from tests.chaos.faults import Faults
from tests.chaos.proxy import WatchFault
from tests.chaos.stories import STORIES
from tests.chaos.user import delete

_AT_ONCE = 12
# The wait before a retry grows fourfold each time, so one build takes only so many deletions.
_MOST_SETBACKS = 1


@dataclass(frozen=True)
class Weather:
    fault_rate: float
    operators: int
    kills: int
    restarts_api_server: bool
    restarts_minio: bool

    @classmethod
    def drawn(cls, rng):
        rate, operators, kills = rng.choice((0.01, 0.03, 0.06)), rng.choice((1, 2, 2)), rng.choice((0, 2, 5))
        return cls(rate, operators, kills, rng.random() < 0.4, rng.random() < 0.4)


EVERYTHING = Weather(fault_rate=0.02, operators=2, kills=2, restarts_api_server=True, restarts_minio=True)


def storm(stage, weather, stories=STORIES):
    site, rng, calm = stage.site, stage.random("storm"), threading.Event()
    site.operators.scale(weather.operators)
    stage.tally.add("Rounds", "two operators" if weather.operators == 2 else "one operator")
    site.api_proxy.choose = Faults("API", weather.fault_rate, stage.random("API"), stage.tally)
    site.s3_proxy.choose = Faults("S3", weather.fault_rate, stage.random("S3"), stage.tally)
    meddlers = [stage.crew.spawn(meddle, stage, calm) for meddle in (_delete_things, _disturb_watches)]

    # Blows fall between the starts of stories, and not by the clock, so a slow machine meets as many.
    blows = [_kill] * weather.kills + [_restart_api_server] * weather.restarts_api_server
    blows += [_restart_minio] * weather.restarts_minio
    moments = dict(zip(rng.sample(range(_AT_ONCE, len(stories)), len(blows)), blows, strict=True))
    for number, story in enumerate(rng.sample(stories, len(stories))):
        stage.crew.until(lambda: len(stage.open_stories()) < _AT_ONCE)
        stage.tell(story)
        if number in moments:
            stage.crew.pause(rng.uniform(0, 0.5))
            moments[number](stage, rng)
    stage.crew.until(lambda: len(stage.open_stories()) < _AT_ONCE // 2)

    calm.set()
    site.api_proxy.choose = site.s3_proxy.choose = lambda call: None
    for meddler in meddlers:
        meddler.join()
    stage.finish()


def _kill(stage, rng):
    stage.site.operators.kill(rng.randrange(2))
    stage.tally.add("Kills", "at random")


def _restart_api_server(stage, _):
    stage.site.restart_api_server()
    stage.tally.add("Restarts", "API server")


def _restart_minio(stage, _):
    stage.site.restart_minio()
    stage.tally.add("Restarts", "MinIO")


def _delete_things(stage, calm):
    rng = stage.random("deletions")
    while not calm.is_set():
        stage.crew.pause(rng.uniform(0.5, 2))
        victims = [
            found
            for found in stage.mirror.all(rng.choice(("Pod", "Job", "WheelTest")))
            if stage.ledger.setbacks[build := build_of(found)] < _MOST_SETBACKS
            and not holds(stage.mirror.get("WheelBuild", build) or {}, "Finished")
        ]
        if victims:
            delete(stage, rng.choice(victims))


def _disturb_watches(stage, calm):
    rng, proxy, deck = stage.random("watches"), stage.site.api_proxy, []
    while not calm.is_set():
        stage.crew.pause(rng.uniform(0.5, 2))
        if watches := list(proxy.watches):
            deck = deck or rng.sample(list(WatchFault), len(WatchFault))
            fault = deck.pop()
            proxy.disturb(rng.choice(watches), fault, silence=rng.uniform(0, 2))
            stage.tally.add("Watch faults", fault.value)
