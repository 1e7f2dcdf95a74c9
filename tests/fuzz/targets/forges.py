"""A forge's list of pull requests, whose titles and branches anyone can choose."""

import json
from types import SimpleNamespace

from tests.fuzz.mutation import mutate_json
from tests.fuzz.target import Target, accepted
from wheel_operator.clients.forge.replies import Pulls, parse
from wheel_operator.core.outcome import Failure

_END = {"ref": "main", "sha": "c" * 40, "repo": {"id": 1}}
_PULL = {
    "number": 7,
    "title": "Fix it",
    "user": {"login": "ann"},
    "head": _END,
    "base": _END,
    "html_url": "https://a/7",
}
_PULLS = json.dumps([_PULL, _PULL | {"head": _END | {"repo": {"id": 2}}, "draft": True}]).encode()


def _read_pulls(data, _):
    pulls = parse(Pulls, SimpleNamespace(body=data)).root
    with accepted():
        for each in pulls:
            str(each.described()).encode()


TARGETS = (Target("pull-requests", _read_pulls, (Failure,), [_PULLS], lambda rng: mutate_json(rng, _PULLS)),)
