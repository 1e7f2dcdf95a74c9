"""Two runs side by side, and the runs that a name stands for."""

from tests.support.mornings import PASSED, SKIPPED, morning, run_of
from wheel_operator.index.history.encoding import encode_run
from wheel_operator.views.difference import Recorded, difference, named, pairs
from wheel_operator.views.failures import grouped, window

OLD = {"broke": PASSED, "same": "off by 1", "other": "one error", "fixed": "no", "gone": PASSED, "skips": PASSED}
NEW = {"broke": "no", "same": "off by 2", "other": "another", "fixed": PASSED, "new": PASSED, "skips": SKIPPED}


def names(groups):
    return sorted(case.name for group in groups for case in group.cases)


def test_every_case_that_differs_is_in_one_list():
    found = difference(run_of("old", OLD), run_of("new", NEW))
    assert (names(found.new_failures), names(found.known_failures)) == (["broke", "other"], ["same"])
    assert (found.fixed, found.missing, found.added) == (["fixed"], ["gone", "skips"], ["new"])
    back = difference(run_of("new", NEW), run_of("old", OLD))
    assert (back.fixed, back.missing, back.added) == (["broke"], ["new"], ["gone", "skips"])


def test_a_run_whose_cases_were_not_all_recorded_lacks_none():
    whole = run_of("whole", OLD)
    partial = encode_run(whole.record.but(has_cases=False), whole.failures())
    for found in (difference(whole, partial), difference(partial, whole)):
        assert (found.is_partial, found.missing, found.added) == (True, [], [])


def test_pages_of_failures_hold_each_case_once_with_the_new_ones_first():
    before = run_of("old", {f"known_{n}": "old" for n in range(9)})
    run = run_of("new", {f"known_{n}": "old" for n in range(9)} | {"x": "new", "y": "new"}, previous=before)
    groups = grouped(run.failures(), "new")
    pages = [[case.name for group in window(groups, start, 4) for case in group.cases] for start in (0, 4, 8, 12)]
    assert [name for page in pages for name in page] == ["x", "y", *(f"known_{n}" for n in range(9))]
    assert list(map(len, pages)) == [4, 4, 3, 0]


def test_a_run_is_found_by_its_name_its_builds_or_a_part():
    _, test = morning(run_of("n-1-cell-abc", OLD), run_of("n-12-cell-def", NEW))
    for name, runs in {"n-1-cell-abc": 1, "n-1-cell": 1, "n-1": 1, "abc": 1, "cell": 2, "other": 0}.items():
        assert [each.run for each in named(name, [test])] == ["n-1-cell-abc", "n-12-cell-def"][:runs]


def test_runs_are_paired_by_series_then_by_name_and_never_by_guess():
    _, test = morning(None, run_of("run", NEW))

    def of(entry, series):
        status = test.status.but(history=test.status.history.but(series=f"{entry} of {series}"))
        return Recorded(test.but(metadata=test.metadata.but(name=f"demo-{entry}"), status=status), "run", None)

    a1, a2, a3, b1, b2 = of("a", 1), of("a", 2), of("a", 3), of("b", 1), of("b", 2)
    assert pairs([a1, a2], [a2, a1]) == [(a2, a2), (a1, a1)]
    assert pairs([a1, b1], [b2, a2]) == [(b1, b2), (a1, a2)]
    assert (pairs([a1], [b2]), pairs([a1, a2], [a3])) == ([(a1, b2)], [])
