"""What planning retention costs, and the search by version that keeps it linear."""

from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from tests.unit.index.memory import NOW, MemoryStore, killed_at_every_request
from tests.unit.index.sets import Spec, versions
from tests.unit.index.test_retention import LATER, keep_last, publish, run
from wheel_operator.index.records.model import FileEntry, Membership, ProjectRecord
from wheel_operator.index.retention.matching import ByVersion
from wheel_operator.index.retention.outline import File, outline
from wheel_operator.index.retention.plan import IndexRule, KeepLast, plan

VERSIONS = [
    f"{release}{suffix}{label}"
    for release in ("0.9", "1", "1.0.0", "1.0.1", "1.1", "2", "1!1.0")
    for suffix in ("", ".dev0", "a1", "rc1.dev2", ".post1", ".post1.dev0")
    for label in ("", "+rocm7", "+rocm10.1")
]
FILES = [File("lib", version, None, (), (), True, False, False) for version in VERSIONS]
BY_VERSION = ByVersion(FILES)


@st.composite
def clauses(draw):
    operator, version = (
        draw(st.sampled_from(["==", "!=", "~=", "<", "<=", ">", ">=", "==="])),
        draw(st.sampled_from(VERSIONS)),
    )
    for text in (f"{operator}{version}{draw(st.sampled_from(['', '.*']))}", f"{operator}{Version(version).public}"):
        try:
            return str(SpecifierSet(text))
        except InvalidSpecifier:
            continue
    return "==1.*"


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(clauses(), max_size=2))
def test_the_search_finds_what_testing_every_version_finds(parts):
    specifier = SpecifierSet(",".join(parts))
    found = [file.version for file in BY_VERSION.matching(specifier)]
    assert sorted(found) == sorted(each for each in VERSIONS if specifier.contains(each, prereleases=True))
    assert found == sorted(found, key=Version, reverse=True)


def nightly(project, nights, requirement):
    files = {
        f"{project}-1.{night}+rocm7-py3-none-any.whl": FileEntry(
            version=f"1.{night}+rocm7",
            size=1,
            requires_dist=(requirement.format(f"1.{night}"),) if requirement else (),
            sets={f"{project}{night}": Membership(created=NOW + timedelta(days=night), listed=True)},
        )
        for night in range(nights)
    }
    return outline(project, ProjectRecord(files=files))


@pytest.mark.parametrize(
    "requirement", ["lib=={}+rocm7", "lib=={}", "lib>={0},<={0}", "lib>={}", "lib<={}", "lib~={}.0", "lib=={}.*", "lib"]
)
def test_four_times_the_nights_take_four_times_the_tests_of_a_version(monkeypatch, requirement):
    tests, contains = [], SpecifierSet.contains
    monkeypatch.setattr(
        SpecifierSet, "contains", lambda *each, **options: tests.append(1) or contains(*each, **options)
    )

    def cost(nights):
        tests.clear()
        outlines = {"app": nightly("app", nights, requirement), "lib": nightly("lib", nights, None)}
        marks = plan(outlines, [IndexRule(KeepLast(nights // 2), ("*",))], (), (), NOW).mark
        assert len(marks) == nights
        assert all(marks.index(f"app{night}") < marks.index(f"lib{night}") for night in range(nights // 2))
        return len(tests)

    assert 0 < cost(160) <= 4.2 * cost(40)


def requests_of_a_sweep(store, now):
    client = store.client(lambda _: None)
    run(client, now=now)
    return client.requests


def test_without_retention_a_sweep_reads_the_records_of_sets_only_the_first_time():
    def costs(nights):
        store = MemoryStore()
        publish(store, *([Spec("lib", str(night))] for night in range(nights)))
        return [requests_of_a_sweep(store, LATER) for _ in range(2)]

    (few_first, few), (many_first, many) = costs(2), costs(12)
    assert (many_first - few_first, many - few) == (10, 0)


def test_a_set_that_a_killed_sweep_marked_goes_although_retention_is_switched_off(store):
    publish(store, [Spec("lib", "1")], [Spec("lib", "2")])
    run(store)
    settled, outcomes = requests_of_a_sweep(store, LATER), set()
    for bucket in killed_at_every_request(store, lambda client: keep_last(client, 1)):
        is_marked = any(b'"expired":true' in body for body, _ in bucket.contents.values())
        for days in (2, 3):
            run(bucket, now=LATER + timedelta(days=days))
        assert versions(bucket, "lib") == (["2"] if is_marked else ["1", "2"])
        run(bucket, now=LATER + timedelta(days=4))
        assert requests_of_a_sweep(bucket, LATER + timedelta(days=5)) == settled
        outcomes.add(is_marked)
    assert outcomes == {False, True}
