"""The pod's last container. It uploads the script's log, reports and wheels to the run's folder."""

import hashlib
import io
import os
import re
import signal
from contextlib import nullcontext
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import gettempdir
from typing import BinaryIO, cast

from wheel_operator.agent.bucket import has_mounted_keys, open_store, upload_manifest
from wheel_operator.agent.dealing import read_dealt
from wheel_operator.agent.dependencies import dependencies
from wheel_operator.agent.junit.cases import Tally
from wheel_operator.agent.junit.listing import Listing
from wheel_operator.agent.junit.reader import UnreadableReport, read_report
from wheel_operator.agent.prefetch import keep_dependencies
from wheel_operator.agent.rotation import wait_for_working_keys
from wheel_operator.agent.surroundings import gpu_driver, installed_packages
from wheel_operator.agent.waiting import Stop, publish_once, runner_held
from wheel_operator.agent.wheels import upload_wheels
from wheel_operator.agent.workspace import EXIT_STATUS, LOG, REPORTS, Unreadable, Workspace, printable
from wheel_operator.api.status import LOG_TAIL_LIMIT, MAX_FAILURES_KEPT, CaseResults, Pinned
from wheel_operator.api.step import CONTROL
from wheel_operator.clients.retry import BRIEF_PAUSES, PausesWithin, retry
from wheel_operator.clients.s3.errors import KeysRejected
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.cases import encode_cases
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import FIXED_WAITS, Reason, Wait
from wheel_operator.index.manifest import Manifest, TestOutput
from wheel_operator.jobs.protocol import LOG_FILE, PUBLISH_NOW_FILE, PublishPlan, Report

MAX_LOG_SIZE = 8 * 2**30
MAX_REPORT_FILES = 5000
MAX_REPORTS_SIZE = 8 * 2**30
MAX_REPORT_PATH = 512
# The kubelet kills the container at the end of the grace period. A last try and the report must fit in before that.
RETRY_SECONDS = FIXED_WAITS[Wait.UPLOAD].total_seconds() - 90

_TEXT = "text/plain; charset=utf-8"
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f]")


def run(plan: PublishPlan, pod: str, workspace: Workspace, control: Path = Path(CONTROL)) -> Report:
    """Wait for the script's end, and then upload."""
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM})
    work = partial(_wait_and_upload, plan, pod, workspace, control)
    return publish_once(work, word=Path(PUBLISH_NOW_FILE), record=Path(gettempdir(), f"{pod}.report.json"))


def _wait_and_upload(plan: PublishPlan, pod: str, workspace: Workspace, control: Path) -> Report:
    store, folder, stop = open_store(plan.bucket), f"{plan.run_folder}/{pod}", Stop()
    with runner_held(stop, workspace, control) if plan.is_early else nullcontext(stop.wait_unless) as wait_for_output:
        was_refused = has_mounted_keys() and wait_for_working_keys(store, folder, stop, workspace, control)
        wait_for_output()
        return Publisher(store, folder, workspace, was_refused=was_refused).publish(plan)


class Publisher:
    def __init__(self, store: Store, folder: str, workspace: Workspace, *, was_refused: bool = False) -> None:
        self._store, self._folder, self._workspace = store, folder, workspace
        self._was_refused = was_refused
        self._files: list[Pinned] = []
        self._tally = Tally(listing=Listing())
        self._reports = 0
        # A pod that is being deleted should not keep its GPUs, or its namespace, waiting for a bucket that is down.
        is_unwanted = self._exit_status() == b"Interrupted" or not os.path.lexists(workspace.root / LOG)
        self._pauses = BRIEF_PAUSES if is_unwanted else PausesWithin(RETRY_SECONDS)

    def publish(self, plan: PublishPlan) -> Report:
        """Upload everything and return the report. The log goes first, since an evicted pod may have only seconds."""
        report, built = Report(), Manifest()
        try:
            report = report.but(log_tail=self._upload_log())
            try:
                self._upload_reports(is_test=plan.is_test)
                if plan.is_dealt and self._tally.listing is not None:
                    report = report.but(dealt=read_dealt(self._workspace, self._tally.listing))
                if plan.is_prefetch:
                    built = Manifest(prefetched=keep_dependencies(self._workspace, plan.cache_limit))
                if plan.wheels_for and self._exit_status() == b"0":
                    folder = f"{self._folder}/wheels"
                    built = upload_wheels(
                        self._store, folder, self._workspace, plan.wheels_for, self._pauses, sdists=plan.sdists
                    )
            except Failure as failure:
                if failure.reason in (Reason.BUCKET_UNAVAILABLE, Reason.BUCKET_REFUSED):
                    raise
                report = report.but(reason=failure.reason.word, cause=str(failure))
            manifest = self._upload_manifest(built.but(test=self._upload_for_history()) if plan.is_test else built)
        except Failure as failure:
            # Keys that were revoked in mid-upload cannot be replaced in this pod, but the next one mounts the new ones.
            is_revoked = isinstance(failure.__cause__, KeysRejected) and not self._was_refused
            return report.but(reason=(Reason.KEYS_REVOKED if is_revoked else failure.reason).word, cause=str(failure))
        print("All is uploaded", flush=True)
        return report.but(manifest=manifest, results=self._results(), reports=self._reports)

    def _exit_status(self) -> bytes:
        """Return the exit status that the runner wrote.

        The script could forge it, so it is used only to skip needless work. The operator reads the real one from the
        pod.
        """
        try:
            with self._workspace.open(EXIT_STATUS) as file:
                return file.read(32).strip()
        except Unreadable:
            return b""

    def _upload_log(self) -> str:
        key = f"{self._folder}/{LOG_FILE}"
        try:
            with self._workspace.open(LOG) as file:
                size = file.seek(0, os.SEEK_END)
                self._upload(key, file, _TEXT, start=max(0, size - MAX_LOG_SIZE))
                file.seek(max(0, size - 4 * LOG_TAIL_LIMIT))
                return last_lines(file.read(4 * LOG_TAIL_LIMIT))
        except Unreadable as error:
            retry(
                partial(self._store.put, key, f"There is no log: {error}.\n".encode(), content_type=_TEXT),
                self._pauses,
            )
            return ""

    def _upload_reports(self, *, is_test: bool) -> None:
        """Upload the files in $REPORT_DIR, and for a test count their cases.

        An unreadable report fails a test, because it might hold a failure. A build goes on without it.
        """
        problems, budget = [], MAX_REPORTS_SIZE
        try:
            paths = sorted(islice(self._workspace.files(REPORTS), MAX_REPORT_FILES + 1))
        except Unreadable as error:
            paths, problems = [], [str(error)]
        if len(paths) > MAX_REPORT_FILES:
            problems.append(f"There are more than {MAX_REPORT_FILES} files in $REPORT_DIR")
        for path in paths[:MAX_REPORT_FILES]:
            is_xml = path.lower().endswith(".xml")
            try:
                budget -= self._upload_report(path, budget, count_cases=is_test and is_xml)
            except (Unreadable, UnreadableReport) as error:
                problem = str(error) if isinstance(error, Unreadable) else f"{printable(path)}: {error}"
                print(problem, flush=True)
                problems += [problem] if is_xml else []
        if problems and is_test:
            raise Failure(Reason.REPORT_UNREADABLE, problems[0])

    def _upload_report(self, path: str, budget: int, *, count_cases: bool) -> int:
        name = printable(path)
        with self._workspace.open(path) as file:
            size = file.seek(0, os.SEEK_END)
            if size > budget:
                raise Unreadable(f"{name} takes the reports past {MAX_REPORTS_SIZE} bytes")
            if len(name.encode()) > MAX_REPORT_PATH or not name.isprintable() or "\\" in name:
                raise Unreadable(f"{name!r} has control characters or more than {MAX_REPORT_PATH} bytes in its path")
            # Never a type that a browser would run: the bucket's domain may serve the index too.
            is_text = name.lower().endswith((".xml", ".txt", ".log", ".json"))
            self._upload(f"{self._folder}/{name}", file, _TEXT if is_text else "application/octet-stream")
            self._reports += 1
            if count_cases:
                file.seek(0)
                read_report(file, self._tally)
        return size

    def _upload(self, key: str, file: BinaryIO, content_type: str, start: int = 0) -> None:
        def send() -> None:
            file.seek(start)
            self._store.upload(key, file, content_type=content_type)

        retry(send, self._pauses)
        file.seek(start)
        digest = hashlib.file_digest(cast("io.BufferedIOBase", file), "sha256")
        self._files.append(Pinned(key=key, sha256=digest.hexdigest()))

    def _upload_for_history(self) -> TestOutput:
        packages = installed_packages(self._workspace)
        output = TestOutput(
            packages=packages, dependencies=dependencies(self._workspace, packages), driver=gpu_driver()
        )
        if (listing := self._tally.listing) is None or not self._tally.reports:
            return output
        body, key = encode_cases(listing.in_order()), f"{self._folder}/cases.jsonl.gz"
        retry(partial(self._store.put, key, body, content_type="application/gzip"), self._pauses)
        cases = Pinned(key=key, sha256=hashlib.sha256(body).hexdigest())
        return output.but(cases=cases, case_count=len(listing), has_all_cases=listing.is_whole)

    def _upload_manifest(self, built: Manifest) -> Pinned:
        manifest = built.but(files=tuple(self._files), failed_cases=tuple(self._tally.failed_cases))
        return upload_manifest(self._store, self._folder, manifest, self._pauses)

    def _results(self) -> CaseResults | None:
        tally = self._tally
        if not tally.reports:
            return None
        failures = tuple(tally.failed_cases[:MAX_FAILURES_KEPT])
        return CaseResults(
            passed=tally.passed, failed=tally.failed, skipped=tally.skipped, flaky=tally.flaky, failures=failures
        )


def last_lines(data: bytes) -> str:
    """Return the end of a log as plain text for status."""
    text = _TERMINAL_CODES.sub("", data.decode(errors="replace").replace("\r\n", "\n").replace("\r", "\n"))
    return "\n".join(text.rstrip().split("\n")[-20:])[-LOG_TAIL_LIMIT:]
