import pytest


class Clock:
    """The time that retries go by. It passes only in their pauses, and at once."""

    def __init__(self):
        self.now = 0
        self.on_pause = lambda: None

    def sleep(self, seconds):
        self.now += seconds
        self.on_pause()


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("wheel_operator.clients.retry.sleep", clock.sleep)
    monkeypatch.setattr("wheel_operator.clients.retry.monotonic", lambda: clock.now)
    return clock


@pytest.fixture(autouse=True)
def _no_proxies(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
