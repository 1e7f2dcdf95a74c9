import asyncio

from tests.support import resources
from wheel_operator.api.meta import WHEEL_BUILD, Key
from wheel_operator.clients.kube import ApiUnavailable
from wheel_operator.runtime import manager
from wheel_operator.runtime.election import Leadership
from wheel_operator.runtime.manager import Manager, Options
from wheel_operator.runtime.telemetry import Metrics


def test_new_changed_and_blocked_builds_get_a_pass_while_kopf_is_still_listing(monkeypatch):
    polls = [{"a": "1"}, None, {"a": "1", "b": "2"}, {"a": "3", "b": "2"}]
    passes, polled = [], asyncio.Event()

    class Cluster:
        async def items(self, kind, namespace, **query):
            if kind is not WHEEL_BUILD:
                return
            if query["fieldSelector"] == "status.phase=Blocked":
                yield {"metadata": {"namespace": "ci", "name": "x", "resourceVersion": "1"}}
                return
            assert "status.phase!=Promoted" in query["fieldSelector"]
            if not polls:
                polled.set()
            elif (versions := polls.pop(0)) is None:
                raise ApiUnavailable(503, "not now")
            else:
                for name, version in versions.items():
                    yield {"metadata": {"namespace": "ci", "name": name, "resourceVersion": version}}

        async def get(self, key):
            passes.append(key)

    async def never_ends_its_list(*arguments):
        await asyncio.wait_for(arguments[-2], 60)

    monkeypatch.setattr(manager, "watch", never_ends_its_list)
    monkeypatch.setattr(manager, "_POLL_SECONDS", 0.01)
    options = Options(
        workers=1, resync=600, watch_timeout=70, health_host="", health_port=None, lease=None, identity="test"
    )
    leadership = Leadership()
    leadership.take_up()
    asyncio.run(Manager(Cluster(), resources.settings(), Metrics(), options, leadership).run(polled, lambda: None))
    assert passes == [Key(WHEEL_BUILD, "ci", name) for name in "axba"]
