"""The client of forges against the mock of GitHub: App tokens, ETags, paging, rate limits and answers that mislead."""

import asyncio
import gzip
import json
import threading
import time
import traceback
from dataclasses import replace
from datetime import UTC, datetime
from itertools import pairwise

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.github import GitHub, app_key, error, json_reply, pem
from tests.support.web import Reply, forward, serve
from wheel_operator.api.forge import CommitStatus
from wheel_operator.api.settings import ForgeKind, ForgeSettings
from wheel_operator.clients.forge import session, transport
from wheel_operator.clients.forge.credentials import Token, read_credential
from wheel_operator.clients.forge.repository import Repository
from wheel_operator.clients.forge.session import Session
from wheel_operator.core.forge import Poll, PullRequest, Watch
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason

A, B, C = "a" * 40, "b" * 40, "c" * 40
EVERYTHING = Watch(("main",), pull_requests=True)
GREEN = CommitStatus(commit=A, state="success", description="Fine.", run="checks-1")
LINK = "https://wheels.invalid/status/runs/ci/checks/checks-1"


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(session, "WRITE_PAUSE_SECONDS", 0)
    with GitHub() as running:
        yield running


@pytest.fixture
def repo(hub):
    created = hub.repository("org/demo")
    created.push("main", A)
    return created


def credential(kind=ForgeKind.GITHUB, **keys):
    return read_credential("forge", {name: value.encode() for name, value in keys.items()}, kind)


class Client:
    def __init__(self, hub, name="org/demo", **keys):
        login = credential(**keys or {"token": hub.token})
        self.session = Session(
            ForgeSettings(**hub.settings), login, clock=lambda: datetime.fromtimestamp(hub.now(), UTC)
        )
        self.repository = Repository(self.session, name)

    def poll(self, watch=EVERYTHING):
        return asyncio.run(self.repository.poll(watch))

    def set(self, status=GREEN, link=LINK):
        return asyncio.run(self.repository.set_status(status, "ours", link))


def failure(call, reason):
    with pytest.raises(Failure) as caught:
        call()
    assert caught.value.reason is reason, caught.value
    return str(caught.value)


def test_a_poll_finds_exact_branches_and_open_pull_requests(hub, repo):
    odd, title = "fix/50%2f#1+é&x", "$(id) <b>{0}</b> 🐛"
    repo.push("main-old", B)
    repo.push(odd, C)
    repo.close(repo.open("done", B))
    repo.open(odd, C, title=title, draft=True)
    repo.open("main", B, base="main-old", fork=True)
    repo.open("x", B, head={"ref": "x", "sha": B, "repo": None}, user=None)

    found = Client(hub).poll(Watch(("main", odd, "mai"), pull_requests=True))

    assert found.heads == {"main": A, odd: C}
    assert [(each.number, each.base, each.is_fork) for each in found.pull_requests] == [
        (4, "main", True),
        (3, "main-old", True),
        (2, "main", False),
    ]
    assert found.pull_requests[2] == PullRequest(
        2, title, "member", C, odd, "main", False, True, repo.pulls[2]["html_url"]
    )
    assert [found.is_closed(number) for number in (1, 2)] == [True, False]


def test_an_empty_repository_has_no_heads(hub):
    hub.repository("org/demo")
    assert Client(hub).poll() == Poll()


@pytest.mark.parametrize("pulls", [0, 50, 120])
@pytest.mark.parametrize("is_app", [False, True])
def test_polls_that_find_nothing_new_cost_no_quota(hub, repo, pulls, is_app):
    for number in range(pulls):
        repo.open(f"change-{number}", B)
    client, watch = Client(hub, **hub.app if is_app else {}), Watch(("main", "missing"), pull_requests=True)
    first = client.poll(watch)
    assert len(first.pull_requests) == pulls
    used = hub.used.total()

    assert [client.poll(watch) for _ in range(3)] == [first] * 3
    assert hub.used.total() == used

    repo.push("main", B)
    assert (client.poll(watch).heads, hub.used.total()) == ({"main": B}, used + 1)


def test_a_pull_request_that_is_reopened_behind_a_full_page_is_found(hub, repo):
    for number in range(51):
        repo.open(f"change-{number}", B)
    repo.close(1)
    client = Client(hub)
    assert client.poll().is_closed(1)
    repo.pulls[1]["state"] = "open"
    assert not client.poll().is_closed(1)


def test_one_that_closes_between_two_pages_hides_no_other(hub, repo):
    for number in range(60):
        repo.open(f"change-{number}", B)
    hub.intercept = lambda request: repo.close(60) if "page=2" in request.path else None
    found = Client(hub).poll()
    assert not any(found.is_closed(number) for number in range(1, 60))


@pytest.mark.parametrize(("pulls", "is_complete"), [(1000, True), (1100, False)])
def test_a_flood_of_pull_requests_is_cut_at_the_newest_thousand(hub, repo, pulls, is_complete):
    for number in range(pulls + 1):
        repo.open(f"change-{number}", B)
    repo.close(pulls)
    found = Client(hub).poll()
    assert (len(found.pull_requests), found.pull_requests[0].number, found.is_complete) == (
        1000,
        pulls + 1,
        is_complete,
    )
    assert (found.is_closed(1), found.is_closed(pulls)) == (False, True)
    assert not any("page=22" in request.path for request in hub.requests)


def test_an_apps_token_is_kept_renewed_before_it_expires_and_replaced_when_revoked(hub, repo):
    def issued():
        return [token for token in hub.tokens if token.startswith("ghs_")]

    client = Client(hub, **hub.app)
    client.poll()
    hub.skew = 54 * 60
    client.poll()
    assert len(issued()) == 1

    hub.skew, seen = 56 * 60, len(hub.requests)
    client.poll()
    old, new = issued()
    assert not any(old in each.headers["Authorization"] for each in hub.requests[seen:])

    hub.tokens[new] = None, 0
    assert (client.poll().heads, len(issued())) == ({"main": A}, 3)


def test_a_right_that_is_granted_to_an_app_applies_within_minutes(hub, repo):
    hub.may_write, client = False, Client(hub, **hub.app)
    failure(client.set, Reason.FORGE_DENIED)
    hub.may_write, hub.skew = True, 6 * 60
    failure(client.set, Reason.FORGE_DENIED)
    assert client.set()


@pytest.mark.parametrize("seconds", [-50, 50])
def test_an_app_logs_in_with_a_clock_that_is_a_little_off(hub, repo, seconds):
    hub.skew = seconds
    opened = Repository(Session(ForgeSettings(**hub.settings), credential(**hub.app)), repo.name)
    assert asyncio.run(opened.poll(EVERYTHING)).heads == {"main": A}


def test_an_app_with_another_key_or_without_an_installation_says_so(hub, repo):
    failure(Client(hub, **hub.app | {"privateKey": pem(app_key(1))}).poll, Reason.FORGE_LOGIN_FAILED)
    repo.has_app = False
    assert "installed on no repository org/demo" in failure(Client(hub, **hub.app).poll, Reason.REPOSITORY_NOT_FOUND)


@pytest.mark.parametrize("watch", [Watch(), Watch(("main",)), Watch(pull_requests=True)])
def test_a_missing_repository_and_a_revoked_token_are_told_apart(hub, repo, watch):
    assert "org/other" in failure(lambda: Client(hub, "org/other").poll(watch), Reason.REPOSITORY_NOT_FOUND)
    assert "Bad credentials" in failure(lambda: Client(hub, token="x" * 40).poll(watch), Reason.FORGE_LOGIN_FAILED)


def assert_silent_for(hub, client, seconds, kind):
    sent, start = len(hub.requests), hub.skew
    hub.skew = start + seconds - 20
    assert kind in failure(client.poll, Reason.RATE_LIMITED)
    failure(client.set, Reason.RATE_LIMITED)
    assert len(hub.requests) == sent
    hub.skew = start + seconds + 1


@pytest.mark.parametrize("spent_by_others", [False, True])
def test_nothing_is_sent_between_the_end_of_the_quota_and_its_reset(hub, repo, spent_by_others):
    hub.limit = 1
    if spent_by_others:
        Client(hub).poll(Watch())
    client = Client(hub)
    failure(client.poll, Reason.RATE_LIMITED)
    assert len(hub.requests) == 1 + spent_by_others
    assert_silent_for(hub, client, 3600, "primary")
    hub.limit = 10
    assert client.poll().heads == {"main": A}


@pytest.mark.parametrize("status", [403, 429])
@pytest.mark.parametrize(
    ("headers", "waits"),
    [
        ({"Retry-After": 300}, [300, 300]),
        ({}, [60, 120, 240]),
        ({"Retry-After": "soon"}, [60]),
        ({"Retry-After": 10**30}, [3600]),
    ],
)
def test_a_secondary_limit_is_waited_out(hub, repo, status, headers, waits):
    client = Client(hub)
    for _ in range(2):
        hub.intercept = lambda _: error(status, "You have exceeded a secondary rate limit.", **headers)
        for seconds in waits:
            sent = len(hub.requests)
            failure(client.poll, Reason.RATE_LIMITED)
            assert len(hub.requests) == sent + 1
            assert_silent_for(hub, client, seconds, "secondary")
        hub.intercept = lambda _: None
        assert client.poll().heads == {"main": A}


def test_requests_of_one_quota_take_turns_and_writes_are_spaced(hub, repo, monkeypatch):
    monkeypatch.setattr(session, "WRITE_PAUSE_SECONDS", 0.2)
    spans = []

    def note(request):
        start = time.monotonic()
        time.sleep(0.01)
        spans.append((start, time.monotonic(), request.method))

    async def together():
        await asyncio.gather(*(Repository(shared, repo.name).set_status(GREEN, name, "") for name in "abc"))

    hub.intercept, shared = note, Client(hub).session
    asyncio.run(together())
    assert all(one[1] <= other[0] for one, other in pairwise(spans))
    writes = [start for start, _, method in spans if method == "POST"]
    assert [later - earlier >= 0.2 for earlier, later in pairwise(writes)] == [True, True]


def test_a_status_is_written_only_if_it_differs_also_behind_many_others(hub, repo):
    repo.written += [(A, {"context": f"other-{number}", "state": "success"}) for number in range(70)]
    client = Client(hub)
    assert [client.set(), client.set(), client.set(link=""), client.set(link="")] == [True, False, True, False]
    assert client.set(GREEN.but(state="failure"), link="")
    assert repo.statuses(A)[70] == {"context": "ours", "state": "success", "description": "Fine.", "target_url": LINK}


def test_a_status_that_cannot_be_written_says_why(hub, repo):
    client = Client(hub)
    failure(lambda: client.set(GREEN.but(commit=B)), Reason.STATUS_REFUSED)
    repo.written += [(A, {"context": "ours", "state": "pending"})] * 1000
    failure(client.set, Reason.STATUS_REFUSED)
    hub.may_write = False
    assert "statuses=write" in failure(client.set, Reason.FORGE_DENIED)
    failure(Client(hub, "org/other").set, Reason.REPOSITORY_NOT_FOUND)


def test_a_renamed_repository_is_followed(hub, repo):
    repo.rename("org/renamed")
    client = Client(hub)
    assert (client.poll().heads, client.set(), len(repo.statuses(A))) == ({"main": A}, True, 1)


def test_no_redirect_or_link_leads_to_another_server(hub, repo):
    repo.open("change", B)
    leaked = []
    with serve(lambda request: leaked.append(request) or Reply(200)) as other:
        for location in (f"{other}/x?key=1", other.removeprefix("http:"), hub.url.replace("http", "https")):
            hub.intercept = lambda _, location=location: Reply(307, headers={"Location": location})
            message = failure(Client(hub).poll, Reason.FORGE_UNAVAILABLE)
            assert "gets no credential" in message
            assert "key=1" not in message

        link = f'<{other}/pulls?state=open&page=1>; rel="next"'
        hub.intercept = lambda request: json_reply(200, [], Link=link) if "limit=" in request.path else None
        assert len(Client(hub).poll().pull_requests) == 1
    assert not leaked


def test_redirects_and_links_that_go_round_end(hub, repo):
    hub.intercept = lambda request: Reply(302, headers={"Location": request.path})
    assert "more than 3 times" in failure(Client(hub).poll, Reason.FORGE_UNAVAILABLE)
    hub.intercept = lambda request: json_reply(200, [], Link=f'<{hub.url}{request.path}>; rel="next"')
    assert "more than 100 pages" in failure(Client(hub).poll, Reason.FORGE_UNAVAILABLE)


@pytest.mark.parametrize(
    "answer",
    [
        lambda token: error(401, f"access token does not exist [sha: {token}]"),
        lambda token: error(500, "x" * 230 + token),
        lambda token: error(403, "No", X_Accepted_GitHub_Permissions=token),
        lambda token: Reply(200, f"<html>{token}</html>".encode()),
        lambda token: json_reply(200, [{"ref": "refs/heads/main", "object": {"sha": token}}]),
        lambda token: Reply(200, token.encode(), {"Content-Length": "1000"}),
        lambda token: Reply(200, token.encode(), {"Content-Encoding": "gzip"}),
        lambda token: Reply(302, headers={"Location": f"http://[{token}"}),
        lambda token: Reply(304),
    ],
)
def test_no_message_holds_the_token_whatever_the_server_says(hub, repo, answer):
    hub.intercept = lambda _: answer(hub.token)
    with pytest.raises(Failure) as caught:
        Client(hub).poll()
    assert hub.token[:12] not in "".join(traceback.format_exception(caught.value))


def test_an_answer_is_bounded_in_time_and_in_unpacked_size(hub, repo, monkeypatch):
    packed = gzip.compress(b" " * (transport.MAX_REPLY_BYTES + 1), 1)
    hub.intercept = lambda _: Reply(200, packed, {"Content-Encoding": "gzip"})
    assert "more than 32 MiB" in failure(Client(hub).poll, Reason.FORGE_UNAVAILABLE)

    monkeypatch.setattr(transport, "TIMEOUT_SECONDS", 0.05)
    done = threading.Event()
    hub.intercept = lambda _: done.wait() and None
    try:
        assert "did not answer within" in failure(Client(hub).poll, Reason.FORGE_UNAVAILABLE)
    finally:
        done.set()


def test_the_largest_page_that_strangers_can_cause_is_read(hub, repo):
    for number in range(50):
        repo.open(f"change-{number}", B, fork=True, body="\x01" * 65_536, rest="x" * 40_000)
    assert len(json.dumps(list(repo.pulls.values()))) > 20 * 2**20
    assert len(Client(hub).poll().pull_requests) == 50


def test_requests_go_through_the_proxy_unless_it_is_bypassed(hub, repo, monkeypatch):
    proxied = []

    def proxy(request):
        proxied.append(request.path)
        return forward(hub.url, replace(request, path=request.path.removeprefix(hub.url)))

    with serve(proxy) as url:
        monkeypatch.setenv("http_proxy", url)
        for bypassed in ("", "127.0.0.1"):
            monkeypatch.setenv("no_proxy", bypassed)
            assert Client(hub).poll(Watch(("main",))).heads == {"main": A}
    assert len(proxied) == 1


@pytest.mark.parametrize(
    ("kind", "url", "api"),
    [
        ("GitHub", "https://github.com", "https://api.github.com"),
        ("github", "HTTPS://www.GitHub.com/", "https://api.github.com"),
        ("GitHub", "https://api.github.com", "https://api.github.com"),
        ("GitHub", "https://org.ghe.com", "https://api.org.ghe.com"),
        ("GitHub", "https://notgithub.com", "https://notgithub.com/api/v3"),
        ("GitHub", "https://git.invalid/api/v3/", "https://git.invalid/api/v3"),
        ("Gitea", "http://git.invalid:3000/gitea/", "http://git.invalid:3000/gitea/api/v1"),
        ("gitea", "https://git.invalid/api/v1", "https://git.invalid/api/v1"),
    ],
)
def test_a_forge_may_be_given_by_its_pages_or_its_api(kind, url, api):
    assert str(Session(ForgeSettings(kind=kind, url=url), Token("t")).api) == api


def test_a_credential_is_read_as_people_save_it():
    assert credential(token="\ufeffghp_abc\r\n") == Token("ghp_abc")
    app = credential(appId="4711\n", privateKey="\ufeff" + pem(app_key()).replace("\n", "\r\n"))
    assert (app.id, app.key.private_numbers()) == ("4711", app_key().private_numbers())


def other_key():
    formats = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    return ec.generate_private_key(ec.SECP256R1()).private_bytes(*formats).decode()


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ({"password": "hidden"}, "neither"),
        ({"appId": "1"}, "neither"),
        ({"token": "hidden", "appId": "1"}, "both"),
        ({"token": "hidden\r\nX-Header: 1"}, "a space"),
        ({"token": "hidden" * 2000}, "more than 8192 bytes"),
        ({"appId": "1", "privateKey": "hidden"}, ".pem file"),
        ({"appId": "1", "privateKey": other_key()}, ".pem file"),
        ({"kind": ForgeKind.GITEA, "appId": "1", "privateKey": "hidden"}, "only a token"),
    ],
    ids=range(8),
)
def test_a_secret_that_cannot_work_is_refused_without_its_values(keys, says):
    message = failure(lambda: credential(**keys), Reason.FORGE_SECRET_UNUSABLE)
    assert says in message
    assert "hidden" not in message
