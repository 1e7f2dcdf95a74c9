"""Whose turn it is at the GPUs."""

import random
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support import pods, resources
from tests.support.resources import NOW, node
from wheel_operator.api.meta import BUILD_LABEL
from wheel_operator.jobs.line import PLACE_ANNOTATION, Claim, Place, Rank, held_back
from wheel_operator.jobs.objects import Pod
from wheel_operator.runtime.line import ABSENT_SECONDS, IDLE_SECONDS, Line

NO_GPUS = "0/1 nodes are available: 1 Insufficient amd.com/gpu."
NODES = [node("a")]


def body(name, gpus, second=0, rank=Rank.REQUIRED, *, on=None, says=None, priority=0, family="gfx94X-dcgpu", **step):
    """A pod of a real Job: at its gate, unless it is `on` a node or the scheduler `says` why not."""
    job = resources.job(resources.build({"gpus": gpus, **step}, amdgpuFamily=family))
    pod = pods.of_job(job, node=on, pod_status=says and pods.unschedulable(says))
    pod["metadata"] |= {"name": name, "labels": {BUILD_LABEL: name}}
    if PLACE_ANNOTATION in pod["metadata"]["annotations"]:
        pod["metadata"]["annotations"][PLACE_ANNOTATION] = str(Place(rank, NOW + timedelta(seconds=second)))
    pod["spec"] |= {"priority": priority, **({"schedulingGates": []} if says else {})}
    return pod


def claim(*arguments, **fields):
    return Claim.of(Pod.model_validate(body(*arguments, **fields)))


def held(*claims, nodes=NODES, idle=()):
    return {key.name: ahead.key.name for key, ahead in held_back(claims, nodes, idle).items()}


RUNNING = claim("running", 2, on="a")


@pytest.mark.parametrize("says", [None, NO_GPUS])
def test_a_later_small_pod_waits_behind_a_large_one_that_has_no_room(says):
    assert held(RUNNING, claim("large", 8, says=says), claim("small", 1, 1)) == {"small": "large"}


def test_all_that_fit_go_at_once_and_then_the_first_that_does_not_is_shown_to_the_scheduler():
    waiting = [claim(f"p{n}", 2, n) for n in range(5)]
    assert held(RUNNING, *waiting) == {"p3": "p2", "p4": "p3"}
    assert held(RUNNING, *(replace(each, node="a") for each in waiting[:3]), *waiting[3:]) == {"p4": "p3"}


def test_the_order_is_priority_then_rank_then_age_then_size():
    claims = [
        claim("urgent", 1, 9, Rank.ADVISORY, priority=10),
        claim("old", 1, 1),
        claim("large", 1, 2),
        claim("advisory", 1, 0, Rank.ADVISORY),
        claim("pull", 1, 0, Rank.PULL_REQUEST),
        claim("control", 1, 0, Rank.CONTROL_RUN),
    ]
    names = [each.key.name for each in claims]
    assert held(claim("full", 8, on="a"), *reversed(claims)) == dict(zip(names[1:], names, strict=False))
    assert held(RUNNING, claim("a-small", 1), claim("large", 8)) == {"a-small": "large"}


@pytest.mark.parametrize(
    "first",
    [
        claim("first", 16, says=NO_GPUS),
        claim("first", 8, says=NO_GPUS, family="gfx1151"),
        claim("first", 8, says=NO_GPUS, nodeSelector={"pool": "other"}),
        claim("first", 8, says=NO_GPUS, resources={"requests": {"memory": "1Ti"}}),
        claim("first", 8, says='0/1 nodes are available: persistentvolumeclaim "cache" not found.'),
        claim("first", 8, says=NO_GPUS, queueName="gpus"),
    ],
)
def test_a_request_that_free_gpus_would_not_meet_holds_nobody_up_nor_does_kueues(first):
    assert held(RUNNING, first, claim("small", 1, 1)) == {}


def test_gpus_that_others_hold_are_not_waited_for():
    claims = claim("large", 8, says=NO_GPUS), claim("small", 1, 1)
    assert (held(*claims), held(*claims, idle={"a"})) == ({"small": "large"}, {})


def test_a_pod_goes_if_the_only_room_for_it_is_on_a_node_that_nobody_waits_for():
    nodes = [node("a"), node("b", **{"amd.com/gpu": "2"})]
    waiting = claim("large", 8, says=NO_GPUS), claim("small", 1, 1)
    assert held(claim("full", 8, on="a"), *waiting, nodes=nodes) == {}
    assert held(RUNNING, *waiting, nodes=nodes) == {"small": "large"}


def test_a_pod_without_gpus_or_that_has_ended_claims_nothing():
    ended = body("ended", 1, on="a") | {"status": pods.ended()}
    assert (claim("cpu", 0), Claim.of(Pod.model_validate(ended))) == (None, None)


@pytest.mark.parametrize("seed", range(20))
def test_no_pod_is_overtaken_for_ever_whichever_the_scheduler_prefers(seed):
    """A stream of pods meets a scheduler that places the smallest first, as one does that has backed off the large."""
    dice, sizes = random.Random(seed), {gpus: claim("p", gpus) for gpus in (1, 4, 8)}
    claims, ends, order = {}, {}, []
    for tick in range(400):
        if tick < 60:
            like = sizes[dice.choice([1, 1, 1, 4, 8])]
            key = like.key._replace(name=str(tick))
            claims[key] = replace(like, key=key, place=Place(Rank.REQUIRED, NOW + timedelta(seconds=tick)))
        claims = {key: each for key, each in claims.items() if ends.get(key, tick + 1) > tick}
        waiting = held_back(list(claims.values()), NODES)
        for each in sorted((c for c in claims.values() if not c.node and c.key not in waiting), key=lambda c: c.gpus):
            fits = each.gpus + sum(other.gpus for other in claims.values() if other.node) <= 8
            claims[each.key] = replace(
                each, is_gated=False, node="a" if fits else "", lacks_gpus=None if fits else True
            )
            if fits:
                ends[each.key] = tick + dice.randint(1, 6)
                order.append((tick, int(each.key.name)))
    assert [number for _, number in sorted(order)] == list(range(60))


class Followed:
    def __init__(self, **options):
        self.now, self.pods = 0, {}
        self.line = Line(clock=lambda: self.now, **options)

    def see(self, *bodies):
        for each in bodies:
            self.pods[each["metadata"]["name"]] = pod = Pod.model_validate(each)
            self.line.note(pod.key, each)
        return self

    def woken(self, nodes=NODES):
        return {key.name for key in self.line.review(nodes)}

    def holds(self, name):
        return self.line.holds([self.pods[name]])


def test_a_pod_is_held_until_its_place_is_known_and_woken_only_by_news():
    seen = Followed().see(body("running", 2, on="a"), body("large", 8, says=NO_GPUS), body("small", 1, 1))
    assert seen.holds("small") == {"small": None}
    assert (seen.woken(), seen.woken()) == ({"small"}, set())
    assert seen.holds("small") == {"small": "WheelBuild ci/large, which needs 8 GPUs"}

    seen.now = 1000
    seen.line.forget(seen.pods["running"].key)
    seen.now += IDLE_SECONDS - 1
    assert seen.woken() == set()
    seen.now += 1
    assert (seen.woken(), seen.holds("small")) == ({"small"}, {})


def test_a_node_that_others_have_filled_is_no_way_around_the_line():
    nodes = [node("a"), node("full")]
    seen = Followed().see(body("running", 2, on="a"), body("large", 8, says=NO_GPUS), body("small", 1, 1))
    seen.now = IDLE_SECONDS
    seen.woken(nodes)
    assert seen.holds("small") == {"small": "WheelBuild ci/large, which needs 8 GPUs"}


def test_room_that_the_scheduler_did_not_find_is_relied_on_again_once_it_has_been_used():
    nodes = [node("a"), node("b", **{"amd.com/gpu": "2"})]
    seen = Followed().see(body("full", 8, on="a"), body("large", 8, says=NO_GPUS), body("first", 1, 1, says=NO_GPUS))
    seen.woken(nodes)
    seen.line.forget(seen.pods["first"].key)
    assert (seen.see(body("second", 1, 2)).woken(nodes), list(seen.holds("second"))) == ({"second"}, ["second"])
    assert (seen.see(body("other", 1, on="b")).woken(nodes), seen.holds("second")) == ({"second"}, {})


def test_a_pod_that_does_not_take_its_turn_is_passed_over():
    seen = Followed().see(body("running", 2, on="a"), body("orphan", 8), body("small", 1, 1))
    seen.woken()
    seen.now = ABSENT_SECONDS - 1
    assert seen.woken() == set()
    seen.now += 1
    assert (seen.woken(), seen.holds("small"), seen.holds("orphan")) == ({"small"}, {}, {})


def test_the_rule_can_be_switched_off():
    assert Followed(is_kept=False).see(body("large", 8, says=NO_GPUS), body("small", 1, 1)).holds("small") == {}
