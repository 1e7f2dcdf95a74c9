import pytest

from jax_testing.passes import Pass, run_passes

PYTEST, BAZEL = {"tests_failed": 1, "nothing_selected": 5}, {"tests_failed": 3, "nothing_selected": 4}


@pytest.mark.parametrize(
    ("tool", "single", "multi", "status"),
    [
        (PYTEST, 0, 1, 1),
        (BAZEL, 3, 4, 3),
        (PYTEST, 1, 137, 137),
        (PYTEST, 1, 3, 2),  # an internal error
        (BAZEL, 3, 1, 2),  # a test that did not compile
    ],
)
def test_only_a_run_in_which_all_tests_ran_ends_so_that_its_failures_can_be_waived(tool, single, multi, status):
    assert run_passes(2, {Pass.SINGLE: single, Pass.MULTI: multi}.get, **tool) == status
