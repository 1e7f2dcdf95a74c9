"""What the publish container takes from a script, at each limit and one past it."""

import pytest

from tests.support.wheels import make_wheel
from tests.unit.index.memory import MemoryStore
from wheel_operator.agent import publish
from wheel_operator.agent.workspace import EXIT_STATUS, LOG, REPORTS, WHEELS, Workspace
from wheel_operator.api.status import LOG_TAIL_LIMIT, MAX_FAILURES_KEPT, MAX_WHEELS
from wheel_operator.jobs.protocol import PublishPlan


@pytest.fixture
def workspace(tmp_path):
    workspace = Workspace(tmp_path)
    workspace.create()
    (tmp_path / LOG).write_text("output\n")
    (tmp_path / EXIT_STATUS).write_text("0")
    return workspace


def published(workspace, store=None, **plan):
    plan = PublishPlan(bucket={"name": "wheels", "region": "r"}, run_folder="run", **(plan or {"is_test": True}))
    return publish.Publisher(store or MemoryStore(), "run/pod", workspace).publish(plan)


def test_wheels(workspace):
    for number in range(MAX_WHEELS):
        make_wheel(workspace.root / WHEELS, f"w{number}", "1")
    assert published(workspace, wheels_for="3.12").reason is None
    make_wheel(workspace.root / WHEELS, "more", "1")
    assert f"more than {MAX_WHEELS} wheels" in published(workspace, wheels_for="3.12").cause


def test_the_number_of_reports(workspace):
    for number in range(publish.MAX_REPORT_FILES):
        (workspace.root / REPORTS / str(number)).touch()
    report = published(workspace)
    assert (report.reports, report.reason) == (publish.MAX_REPORT_FILES, None)
    (workspace.root / REPORTS / "more").touch()
    assert f"more than {publish.MAX_REPORT_FILES} files" in published(workspace).cause


def test_the_size_of_reports(workspace, monkeypatch):
    monkeypatch.setattr(publish, "MAX_REPORTS_SIZE", 8)
    for name in ("a.xml", "b.xml"):
        (workspace.root / REPORTS / name).write_text("<a/>")
    assert published(workspace).reason is None
    (workspace.root / REPORTS / "b.xml").write_text("<ab/>")
    assert "past 8 bytes" in published(workspace).cause


def test_the_path_of_a_report(workspace):
    folder = f"{REPORTS}/{'a' * 200}/{'é' * 100}/"
    (workspace.root / folder).mkdir(parents=True)
    name = ".xml".rjust(publish.MAX_REPORT_PATH - len(folder.encode()), "a")
    (workspace.root / folder / name).write_text("<a/>")
    assert published(workspace).reason is None
    (workspace.root / folder / f"a{name}").write_text("<a/>")
    assert f"more than {publish.MAX_REPORT_PATH} bytes" in published(workspace).cause


@pytest.mark.parametrize("extra", ["", "0"])
def test_a_log_keeps_its_end(workspace, monkeypatch, extra):
    monkeypatch.setattr(publish, "MAX_LOG_SIZE", LOG_TAIL_LIMIT)
    end, store = "1".ljust(LOG_TAIL_LIMIT, "2"), MemoryStore()
    (workspace.root / LOG).write_text(extra + end)
    assert published(workspace, store).log_tail == end
    assert store.get("run/pod/log.txt", limit=0).body.decode() == end


@pytest.mark.parametrize("failed", [MAX_FAILURES_KEPT, MAX_FAILURES_KEPT + 1])
def test_the_failures_that_status_names(workspace, failed):
    cases = "<testcase><failure/></testcase>" * failed
    (workspace.root / REPORTS / "r.xml").write_text(f"<testsuite>{cases}</testsuite>")
    results = published(workspace).results
    assert (results.failed, len(results.failures)) == (failed, MAX_FAILURES_KEPT)
