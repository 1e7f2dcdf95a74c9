"""The API server's rules for cron lines and version specifiers, against the libraries that read them later."""

import random
from datetime import UTC, datetime

import pytest
from packaging.specifiers import InvalidSpecifier, SpecifierSet

from tests.integration.controllers.test_validation import VALID, apply
from tests.support.api import Refused, eventually
from wheel_operator.api.schema import VALIDATIONS
from wheel_operator.controllers.wheelpipeline.schedule import next_time
from wheel_operator.core.outcome import InvalidSpec

VALUES = (
    ("0", "5", "07", "19", "30", "59"),
    ("0", "2", "09", "12", "20", "23"),
    ("1", "010", "15", "29", "30", "31"),
    ("1", "2", "04", "12", "jan", "FEB", "Jul", "nov"),
    ("0", "1", "06", "7", "sun", "MON", "Sat"),
)
STRAYS = (
    "0",
    "8",
    "13",
    "24",
    "32",
    "60",
    "100",
    "",
    "*",
    "l",
    "LW",
    "5L",
    "fril",
    "1#2",
    "fri#5",
    "1#6",
    "mon",
    "may",
)
WORKING = (
    *("@daily", " @Weekly ", "0\t2  * * *", "*/90 * * * *", "0 0 L * *", "0 0 lw/2 * *", "0 0 * * 5L", "0 0 * * fri#2"),
    *("0 0 29 2 *", "0 0 31 2 mon", "0 0 30,1 2 *", "0 0 31 2,3 *", "0 0 30 4 *", "0 0 31 2/2 *", "0 0 * * sun-7"),
    *("5-5 9-10 9-31 sep-oct 0-sat", "0 0 31 4-6 *", "0 0 31 1,11 *"),
)


def refusal(api, kind, **spec):
    try:
        apply(api, kind, spec)
    except Refused as error:
        return str(error)
    return None


def comes(line):
    try:
        return bool(next_time(line, "UTC", datetime(2026, 1, 1, tzinfo=UTC)))
    except InvalidSpec:
        return False


def random_line(dice):
    """One field is made up at random, so that about half of the lines are valid."""
    position = dice.randrange(5)

    def value():
        return dice.choice(STRAYS if dice.random() < 0.2 else VALUES[position])

    def term():
        base = dice.choice(["*", value(), value(), f"{value()}-{value()}", f"{value()}-{value()}"])
        return base + dice.choice([""] * 12 + ["/1", "/02", "/15", "/100", "/0", "/", "/2/2"])

    field = ",".join(term() for _ in range(dice.choice([1, 1, 2])))
    return " ".join(field if index == position else "*" for index in range(5))


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("60 * * * *", "minute must be from 0 to 59"),
        ("0 25 * * *", "hour must be from 0 to 23"),
        ("0 0 0 * *", "day of the month must be from 1 to 31"),
        ("0 0 * mon *", "month must be from 1 to 12"),
        ("0 0 * * monday", "day of the week must be from 0 to 7"),
        ("*/0 * * * *", "step of 1 or more"),
        ("0 22-2 * * *", "range that runs backwards"),
        ("0 0 * * sat-sun", "range that runs backwards"),
        ("0 0 30 feb *", "none of its months has"),
        ("0 0 31 4,jun,09 */2", "none of its months has"),
    ],
)
def test_an_impossible_schedule_is_refused(api, line, says):
    assert not comes(line)
    assert says in (refusal(api, "WheelPipeline", schedule=line) or "accepted")


@pytest.mark.parametrize("count", [150, pytest.param(4000, marks=pytest.mark.long)])
def test_a_schedule_is_accepted_exactly_if_it_comes(api, count):
    dice = random.Random(count)
    lines = {*WORKING, *(random_line(dice) for _ in range(count))}
    accepted = {line for line in lines if not refusal(api, "WheelPipeline", schedule=line)}
    assert accepted == set(filter(comes, lines))
    assert accepted >= set(WORKING)
    assert count / 5 < len(accepted) < len(lines) - count / 5


def test_every_backward_range_of_minutes_is_refused(api):
    for first in range(1, 60):
        assert "backwards" in (refusal(api, "WheelPipeline", schedule=f"{first}-{first - 1} * * * *") or "accepted")
    for first in range(0, 60, 6):
        forwards = ",".join(f"{each}-{each}" for each in range(first, first + 6))
        assert not refusal(api, "WheelPipeline", schedule=f"{forwards} * * * *")


def test_an_entry_of_packages_is_accepted_exactly_if_its_specifier_parses(api):
    def parses(specifier):
        try:
            return bool(SpecifierSet(specifier))
        except InvalidSpecifier:
            return False

    operators = ("==", " == ", "!=", "~=", ">=", "<", "===", "=", "=>")
    versions = ("6", "v6.1.0", "6.1.*", "1!2.0RC1", "1.0.post1.dev2", "1.0+rocm7.2", "1.0a1.*", "1.x", "1.0,<2", "1 2")
    for specifier in (operator + version for operator in operators for version in versions):
        message = refusal(api, "WheelBuild", packages=[f"jax-rocm*-plugin{specifier}"])
        assert (message is None) == parses(specifier), specifier
        assert message is None or "such as ujson==6.1.0" in message


@pytest.mark.parametrize("entry", ["==1.0", "ujson==", "ujson 6.1", "ujson[extra]==1", "ujson==1; os_name=='posix'"])
def test_an_entry_of_packages_is_a_name_and_a_specifier_and_no_more(api, entry):
    template = {**VALID["WheelPipeline"]["builds"][0]["template"], "packages": [entry]}
    assert "such as ujson==6.1.0" in refusal(api, "WheelPipeline", builds=[{"name": "all", "template": template}])


def test_a_stored_schedule_that_is_now_refused_blocks_no_other_write(api):
    """The same kind under another name stands for an upgrade: it has no rules at first, and gets them later."""
    definitions = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
    spec = api.request("GET", f"{definitions}/wheelpipelines.wheel-operator.dev")["spec"]
    spec |= {"group": "upgrade.example.com", "names": {"kind": "Upgraded", "plural": "upgradeds"}}
    field = spec["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["spec"]["properties"]["schedule"]
    rules, name = field.pop(VALIDATIONS), "upgradeds.upgrade.example.com"
    objects = "/apis/upgrade.example.com/v1beta1/namespaces/default/upgradeds"

    def patch(path, body):
        return api.request("PATCH", path, body, "application/merge-patch+json")

    def is_refused(schedule):
        try:
            return not patch(f"{objects}/old?dryRun=All", {"spec": {"schedule": schedule}})
        except Refused as error:
            return "hour must be" in str(error)

    api.request("POST", definitions, {"metadata": {"name": name}, "spec": spec})
    try:
        eventually(lambda: api.request("GET", objects), "the kind to be served")
        old = {"metadata": {"name": "old"}, "spec": {**VALID["WheelPipeline"], "schedule": "0 25 * * *"}}
        api.request("POST", objects, {"apiVersion": "upgrade.example.com/v1beta1", "kind": "Upgraded", **old})
        field[VALIDATIONS] = rules
        patch(f"{definitions}/{name}", {"spec": {"versions": spec["versions"]}})
        eventually(lambda: is_refused("0 26 * * *"), "the rules to apply")
        assert patch(f"{objects}/old/status", {"status": {"runNumber": 1}})["status"]["runNumber"] == 1
        assert patch(f"{objects}/old", {"spec": {"suspend": True}})["spec"]["suspend"]
    finally:
        api.request("DELETE", f"{definitions}/{name}")
