"""What the agent takes from the runner's notes, and the operator from people, at each limit and one past it."""

import hashlib
import json

import pytest

from wheel_operator.agent import dealing, dependencies
from wheel_operator.agent.junit.listing import Listing
from wheel_operator.agent.prefetch import keep_dependencies
from wheel_operator.agent.workspace import DEALT, ORIGINS, PREFETCHED, PREFETCHED_LIST, Workspace
from wheel_operator.api.settings import ForgeKind
from wheel_operator.clients.forge.credentials import MAX_VALUE_BYTES, read_credential
from wheel_operator.core.cases import Case, CaseOutcome
from wheel_operator.core.environment import MAX_PACKAGES, Package
from wheel_operator.core.outcome import Failure, InvalidSpec
from wheel_operator.policy.dealing import MAX_PLANNED_CLASSES, dealt
from wheel_operator.policy.requests import MAX_REQUEST_LENGTH, parse_request

NOTES = json.dumps({"taken": ["a"], "left": []})


def write(root, path, text):
    (root / path).parent.mkdir(parents=True, exist_ok=True)
    (root / path).write_text(text)


def test_the_calls_of_pytest_in_a_shard(tmp_path):
    for number in range(dealing.MAX_NOTES):
        write(tmp_path, f"{DEALT}/{number}", NOTES)
    assert dealing.read_dealt(Workspace(tmp_path), Listing()).taken == 1
    write(tmp_path, f"{DEALT}/more", NOTES)
    with pytest.raises(Failure, match="5000 calls of pytest"):
        dealing.read_dealt(Workspace(tmp_path), Listing())


def test_the_names_that_a_shard_has_found(tmp_path):
    write(tmp_path, f"{DEALT}/small", NOTES)
    write(tmp_path, f"{DEALT}/large", NOTES.ljust(dealing.MAX_NOTES_SIZE - len(NOTES)))
    assert dealing.read_dealt(Workspace(tmp_path), Listing()).taken == 1
    write(tmp_path, f"{DEALT}/small", f"{NOTES} ")
    with pytest.raises(Failure, match="128 MiB of names"):
        dealing.read_dealt(Workspace(tmp_path), Listing())


@pytest.mark.parametrize("more", [0, 1])
def test_the_classes_that_a_plan_names(more):
    cases = (Case(CaseOutcome.PASSED, f"t.C{n}::a", n + 1) for n in range(MAX_PLANNED_CLASSES + more))
    classes = dealt(cases, 2)[1]
    assert (len(classes), "C0" in classes) == (MAX_PLANNED_CLASSES, not more)


@pytest.mark.parametrize("more", [0, 1])
def test_the_dependencies_that_a_prefetch_keeps(tmp_path, more):
    name, digest = "a-1-py3-none-any.whl", hashlib.sha256(b"").hexdigest()
    files = [{"package": {"name": "a", "version": "1"}, "filename": name, "sha256": digest}] * (MAX_PACKAGES + more)
    write(tmp_path, f"{PREFETCHED}/{name}", "")
    write(tmp_path, PREFETCHED_LIST, json.dumps(files))
    kept = keep_dependencies(Workspace(tmp_path), None, tmp_path)
    assert len(kept or ()) == (0 if more else MAX_PACKAGES)


@pytest.mark.parametrize("more", [0, 1])
def test_the_requirements_that_a_lock_is_made_from(tmp_path, more):
    origins = json.dumps({"python": "3.12.1", "packages": {"a": {"is_given": True}}})
    write(tmp_path, ORIGINS, origins.rjust(dependencies.MAX_ORIGINS_SIZE + more))
    assert len(dependencies.dependencies(Workspace(tmp_path), (Package(name="a", version="1"),))) == 1 - more


def test_a_request_for_a_run():
    assert parse_request('{"ref": "v1"}'.ljust(MAX_REQUEST_LENGTH)).ref == "v1"
    with pytest.raises(InvalidSpec, match="the limit is 4096"):
        parse_request('{"ref": "v1"}'.ljust(MAX_REQUEST_LENGTH + 1))


def test_a_forges_token():
    assert len(read_credential("a", {"token": b"t" * MAX_VALUE_BYTES}, ForgeKind.GITEA).value) == MAX_VALUE_BYTES
    with pytest.raises(Failure, match="more than 8192 bytes"):
        read_credential("a", {"token": b"t" * (MAX_VALUE_BYTES + 1)}, ForgeKind.GITEA)
