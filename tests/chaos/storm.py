"""A round in which every story is told while everything goes wrong, and which then has to settle by itself."""

from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice

from tests.chaos.cluster import build_of, holds
from tests.chaos.faults import Faults
from tests.chaos.proxy import WatchFault
from tests.chaos.stories import STORIES
from tests.chaos.user import delete

_AT_ONCE = 14
_LULL_SECONDS = 15


@dataclass(frozen=True)
class Weather:
    fault_rate: float
    operators: int
    kills: int
    deletions: int
    watch_faults: int
    restarts_api_server: bool
    restarts_minio: bool

    @classmethod
    def drawn(cls, rng):
        amounts = map(rng.choice, ((0.01, 0.03, 0.06), (1, 2, 2), (0, 2, 6), (6, 18), (9, 45)))
        return cls(*amounts, rng.random() < 0.4, rng.random() < 0.4)

    def blows(self):
        return [
            *[_kill] * self.kills,
            *islice(cycle(partial(_delete, kind) for kind in ("Pod", "Job", "WheelTest")), self.deletions),
            *islice(cycle(partial(_disturb_a_watch, fault) for fault in WatchFault), self.watch_faults),
            *[_restart_api_server] * self.restarts_api_server,
            *[_restart_minio] * self.restarts_minio,
        ]


EVERYTHING = Weather(
    0.02, operators=2, kills=2, deletions=9, watch_faults=9, restarts_api_server=True, restarts_minio=True
)


def storm(stage, weather, stories=STORIES):
    site, crew, rng = stage.site, stage.crew, stage.random("storm")
    site.operators.scale(weather.operators)
    stage.tally.add("Rounds", "two operators" if weather.operators == 2 else "one operator")
    site.api_proxy.choose = Faults("API", weather.fault_rate, stage.random("API"), stage.tally)
    site.s3_proxy.choose = Faults("S3", weather.fault_rate, stage.random("S3"), stage.tally)

    # Blows follow the starts of stories, and not the clock, so a slow machine meets no more and no fewer.
    plan = [(rng.randrange(_AT_ONCE, len(stories)), blow) for blow in weather.blows()]
    striking = []
    for number, story in enumerate(rng.sample(stories, len(stories))):
        crew.until(lambda: len(stage.open_stories()) < _AT_ONCE)
        stage.tell(story)
        for blow in (blow for moment, blow in plan if moment == number):
            striking.append(crew.spawn(_strike, stage, blow, stage.random(f"blow {len(striking)}")))
    crew.until(lambda: not any(each.is_alive() for each in striking))
    # In the worst weather a sweep hardly ever gets through, and the stories that wait for one would never end.
    crew.until(lambda: len(stage.open_stories()) < _AT_ONCE // 3 or stage.quiet_seconds > _LULL_SECONDS)

    site.api_proxy.choose = site.s3_proxy.choose = lambda call: None
    stage.finish()


def _strike(stage, blow, rng):
    stage.crew.pause(rng.uniform(0, 3))
    blow(stage, rng)


def _kill(stage, rng):
    stage.site.operators.kill(rng.randrange(2))
    stage.tally.add("Kills", "at random")


def _restart_api_server(stage, _):
    stage.site.restart_api_server()
    stage.tally.add("Restarts", "API server")


def _restart_minio(stage, _):
    stage.site.restart_minio()
    stage.tally.add("Restarts", "MinIO")


def _delete(kind, stage, rng):
    # The wait before a retry grows fourfold each time, so a build that has had a setback is spared.
    victims = [
        found
        for found in stage.mirror.all(kind)
        if not stage.ledger.setbacks[build := build_of(found)]
        and not holds(stage.mirror.get("WheelBuild", build) or {}, "Finished")
    ]
    if victims:
        delete(stage, rng.choice(victims))


def _disturb_a_watch(fault, stage, rng):
    proxy = stage.site.api_proxy
    sound = stage.crew.until(lambda: [watch for watch in list(proxy.watches) if not watch.is_silent])
    proxy.disturb(rng.choice(sound), fault, silence=rng.uniform(0, 3))
    stage.tally.add("Watch faults", fault.value)
