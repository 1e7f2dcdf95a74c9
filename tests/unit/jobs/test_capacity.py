import pytest

from tests.support.resources import build, job
from wheel_operator.api.status import MAX_WHEELS, ResolvedRocm, ResolvedSource
from wheel_operator.api.wheeltest import MAX_REQUIREMENTS
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.core.wheels.model import MAX_FILENAME_LENGTH
from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.index.manifest import Manifest
from wheel_operator.jobs.protocol import REPORT_LIMIT, Answers, Install, Report
from wheel_operator.jobs.spec.capacity import PLAN_LIMIT, plan_text

DIGEST = "a" * 64


def test_a_plan_is_refused_one_byte_past_its_limit():
    room = PLAN_LIMIT - len(plan_text(Answers(commits=[""])))
    assert len(plan_text(Answers(commits=["x" * room]))) == PLAN_LIMIT
    with pytest.raises(InvalidSpec, match="131,001 bytes, and a pod can be given 131,000"):
        plan_text(Answers(commits=["x" * (room - 1) + "é"]))


def test_a_test_of_the_largest_set_has_room_for_the_most_requirements():
    inputs = [f"{number}.whl".rjust(MAX_FILENAME_LENGTH, "a") for number in range(MAX_WHEELS)]
    assert len(plan_text(Install(inputs=inputs, requirements=["a" * 512] * MAX_REQUIREMENTS))) < PLAN_LIMIT * 3 // 4


def test_a_build_is_refused_exactly_when_its_report_would_not_fit():
    paths = [letter * 100 for letter in "abcd"]
    sources = [{"path": path, "archive": {"url": "https://example.com/a.tar", "sha256": DIGEST}} for path in paths]
    url = "https://example.com/"
    report = Report(
        sources=[ResolvedSource(path=path, sha256=DIGEST) for path in paths],
        rocm=ResolvedRocm(version="7.1.0", url=url, sha256=DIGEST),
    )
    url += "x" * (REPORT_LIMIT - len(report.encode()))
    assert job(build(sources=sources, rocm={"version": "7.1.0", "tarUrl": url}))
    with pytest.raises(InvalidSpec, match="URL of ROCm are together 1 bytes too long"):
        job(build(sources=sources, rocm={"version": "7.1.0", "tarUrl": f"{url}x"}))


def test_a_manifest_of_a_later_format_asks_for_an_upgrade_whatever_its_shape():
    body = b'{"formatVersion": 3, "wheels": {"by": "name"}}'
    with pytest.raises(UnreadableRecord, match=r"has format 3.*Upgrade wheel-operator"):
        Manifest.decode("k", body)
