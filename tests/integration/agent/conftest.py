import pytest


@pytest.fixture(autouse=True)
def _no_pauses_or_proxies(monkeypatch):
    monkeypatch.setattr("wheel_operator.clients.retry.sleep", lambda _: None)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
