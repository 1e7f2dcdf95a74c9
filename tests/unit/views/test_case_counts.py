from wheel_operator.api.status import CaseResults
from wheel_operator.views.build import case_counts


def test_flaky_cases_show_wherever_the_counts_do():
    results = CaseResults(passed=3, failed=1, skipped=2)
    assert case_counts(results) == "3 passed, 1 failed, 2 skipped"
    assert case_counts(results.but(flaky=4), with_failed=False) == "3 passed, 4 flaky, 2 skipped"
