"""A real Gitea: what the client makes of its answers, and its webhook at the real gateway with the chart's rights."""

import asyncio
import hmac
import json
import os
import subprocess
from urllib.parse import urlencode

import pytest

from tests.integration.controllers.gateway_process import GATEWAY, running_gateway
from tests.integration.controllers.installation import apply
from tests.support.api import Refused, eventually
from tests.support.chart import render
from tests.support.gitea import running_gitea
from tests.support.web import Request, forward
from wheel_operator.api.forge import CommitStatus
from wheel_operator.api.settings import ForgeSettings
from wheel_operator.clients.forge import repository
from wheel_operator.clients.forge.credentials import Token
from wheel_operator.clients.forge.session import Session
from wheel_operator.core.forge import Poll, Watch
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.web.webhook import MAX_PAYLOAD_BYTES

ODD = "fix/50%2f#1+é&x"
EVERYTHING = Watch(("main", ODD, "mai"), pull_requests=True)
SECRET = "only the forge knows"
POLL = "wheel-operator.dev/poll"


@pytest.fixture(scope="module")
def gitea(tmp_path_factory):
    """It links to a public address at which nothing answers, as it does to a client inside its cluster."""
    with running_gitea(tmp_path_factory.mktemp("gitea"), "http://git.invalid") as running:
        yield running


def opened(gitea, name, token=None):
    return repository.Repository(Session(ForgeSettings(kind="Gitea", url=gitea.url), Token(token or gitea.token)), name)


def reason_of(work):
    with pytest.raises(Failure) as caught:
        asyncio.run(work)
    return caught.value.reason


def push_for_review(gitea, repo, folder):
    """Open a pull request as someone who may only read, without a fork."""
    login = f"http.extraHeader=Authorization: token {gitea.stranger.new_token('write:repository')}"
    env = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    for arguments in (
        ("clone", f"{gitea.url}/{repo.name}", "."),
        ("-c", "user.name=x", "-c", "user.email=x@example.invalid", "commit", "--allow-empty", "--message=Review"),
        ("-c", login, "push", "origin", "HEAD:refs/for/main/topic"),
    ):
        subprocess.run(["git", *arguments], cwd=folder, env=env, check=True)


def test_a_poll_finds_heads_and_tells_a_members_pull_request_from_a_strangers(gitea, tmp_path, monkeypatch):
    repo, title = gitea.repository("polled"), "WIP: $(id) <b>🐛"
    own = repo.commit({"a": "1"}, ODD, start="main")
    repo.open(ODD, title=title)
    fork = repo.fork()
    forked = fork.commit({"a": "2"})
    repo.open("main", fork=fork)
    push_for_review(gitea, repo, tmp_path)
    monkeypatch.setattr(repository, "_PAGE_SIZE", {"per_page": 2, "limit": 2})

    found = asyncio.run(opened(gitea, repo.name).poll(EVERYTHING))

    assert found.heads == {"main": repo.head(), ODD: own}
    assert [(each.number, each.author, each.base, each.is_fork) for each in found.pull_requests] == [
        (3, "stranger", "main", True),
        (2, "stranger", "main", True),
        (1, "owner", "main", False),
    ]
    _, second, first = found.pull_requests
    assert (second.commit, first.commit, first.branch, first.title, first.is_draft) == (forked, own, ODD, title, True)
    repo.close(2)
    assert asyncio.run(opened(gitea, repo.name).poll(EVERYTHING)).is_closed(2)


def test_a_status_is_written_once_and_each_refusal_has_its_reason(gitea):
    repo = gitea.repository("written", private=True)
    status = CommitStatus(commit=repo.head(), state="error", description="<b>é & $(id)", run="checks-1")

    def write(token=None, what=status):
        return opened(gitea, "owner/written", token).set_status(what, "ours", "https://wheels.invalid/a?b=c")

    assert reason_of(write(what=status.but(commit="1" * 40))) is Reason.STATUS_REFUSED
    assert reason_of(write(gitea.stranger.new_token("all"))) is Reason.REPOSITORY_NOT_FOUND
    reader = gitea.owner.new_token("read:repository")
    assert reason_of(write(reader)) is Reason.FORGE_DENIED
    gitea.owner.revoke(reader)
    assert reason_of(write(reader)) is Reason.FORGE_LOGIN_FAILED

    repo.call("PATCH", "", {"name": "renamed", "has_pull_requests": False})
    repo.short_name = "renamed"
    assert [asyncio.run(write()) for _ in range(2)] == [True, False]
    assert [(each["state"], each["description"]) for each in repo.statuses(status.commit)] == [
        ("error", "<b>é & $(id)")
    ]
    assert reason_of(opened(gitea, repo.name).poll(EVERYTHING)) is Reason.FORGE_DENIED

    gitea.owner.call("POST", "/user/repos", {"name": "empty"})
    assert asyncio.run(opened(gitea, "owner/empty").poll(EVERYTHING)) == Poll()
    assert reason_of(opened(gitea, "owner/missing").poll(EVERYTHING)) is Reason.REPOSITORY_NOT_FOUND


@pytest.fixture
def hooks(world, control_plane, s3, tmp_path):
    (folder := tmp_path / "webhooks").mkdir()
    (folder / "gitea").write_text(f"{SECRET}\n")
    values = {"enabled": True, "webhookSecret": "webhooks", "bucket": world.name, "prefixes": ["release"]}
    forges = {"gitea": {"kind": "Gitea", "url": "http://git.invalid"}}
    chart = render(gateway={**values, "endpoint": s3.endpoint}, forges=forges, watchNamespaces=[world.name])
    apply(control_plane, [each for each in chart if each["metadata"]["name"] == f"wheel-operator-{GATEWAY}"])
    with running_gateway(world, control_plane, s3, chart, tmp_path, mounts={"webhooks": folder}) as url:
        yield url


def add_pipeline(world, name, forge, repo):
    template = {"index": world.name, "build": {"image": "builder", "script": "make"}}
    spec = {"builds": [{"name": "all", "template": template}]}
    named = {"forge": {"name": forge, "repository": repo, "secretRef": {"name": "forge"}}} if forge else {}
    world.create("WheelPipeline", name, spec=spec | named)


def prompts(world):
    values = {each["metadata"]["name"]: each["metadata"].get("annotations", {}) for each in world.list("WheelPipeline")}
    return {name: annotations[POLL] for name, annotations in values.items() if POLL in annotations}


def deliver(url, body, secret=SECRET, path="/hooks/gitea", **headers):
    signature = (
        {"X-Hub-Signature-256": f"sha256={hmac.digest(secret.encode(), body, 'sha256').hex()}"} if secret else {}
    )
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return forward(url, Request("POST", path, signature | named, body)).status


def test_only_a_signed_delivery_prompts_and_only_the_pipelines_of_its_repository(gitea, hooks, world):
    repo = gitea.repository("hooked")
    add_pipeline(world, "ours", "gitea", "Owner/Hooked.git")
    add_pipeline(world, "other-repository", "gitea", "owner/other")
    add_pipeline(world, "other-forge", "github", repo.name)
    add_pipeline(world, "no-forge", None, None)

    other = json.dumps({"repository": {"full_name": "owner/other"}}).encode()
    assert [deliver(hooks, other, secret) for secret in ("", "a guess")] == [401, 401]
    assert deliver(hooks, other, X_Hub_Signature_256="é") == 401
    assert deliver(hooks, other, path="/hooks/github") == 404
    assert deliver(hooks, other.ljust(MAX_PAYLOAD_BYTES + 1)) == 413
    assert [deliver(hooks, body) for body in (b'{"zen": "ping"}', b"\xff", b"[" * 100_000)] == [200] * 3

    config = {"url": f"{hooks}/hooks/gitea", "content_type": "json", "secret": SECRET}
    repo.call("POST", "/hooks", {"type": "gitea", "active": True, "events": ["push"], "config": config})
    repo.commit({"a": "1"})
    assert eventually(lambda: prompts(world), "a prompt").keys() == {"ours"}

    form = urlencode({"payload": other}).encode().ljust(MAX_PAYLOAD_BYTES, b"+")
    assert deliver(hooks, form, Content_Type="application/x-www-form-urlencoded") == 202
    eventually(lambda: "other-repository" in prompts(world), "a prompt by a form")

    gateway = world.acting_as(f"system:serviceaccount:wheel-operator:{GATEWAY}")
    for change in (
        {"spec": {"suspend": True}},
        {"metadata": {"annotations": {"wheel-operator.dev/run": "now"}}},
        {"metadata": {"labels": {"a": "b"}}},
        {"metadata": {"finalizers": ["example.com/stay"]}},
    ):
        with pytest.raises(Refused, match=f"may change the annotation {POLL} only"):
            gateway.patch("WheelPipeline", "ours", **change)
