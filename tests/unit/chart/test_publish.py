"""What `make push` checks before it pushes, and what it changes in the chart."""

import pytest
import yaml
from click.testing import CliRunner

from publish import pinned_chart, publish
from tests.support.chart import CHART

DIGEST = f"sha256:{'0' * 64}"


def test_the_pushed_chart_differs_only_in_its_image(tmp_path):
    before = (CHART / "values.yaml").read_text()
    after = (pinned_chart(tmp_path, "localhost:5001/a/wheel-operator", DIGEST) / "values.yaml").read_text()
    expected = yaml.safe_load(before)
    expected["image"] |= {"repository": "localhost:5001/a/wheel-operator", "digest": DIGEST}
    assert yaml.safe_load(after) == expected
    assert after.count("#") == before.count("#")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--registry="], "make push REGISTRY="),
        (["--registry=https://example.com"], "without https://"),
        (["--registry=team"], "must be a host"),
        ([f"--registry=example.com/{'a' * 189}"], "at most 200"),
        (["--registry=example.com", "--expect-version=v99.0.0"], "not v99.0.0"),
        (["--registry=oci://Example.com/Team/"], "--tag=example.com/team/wheel-operator:"),
        (["--registry=example.com", "--engine=no-such-engine"], "set ENGINE"),
    ],
)
def test_a_push_that_cannot_work_says_why(arguments, words):
    result = CliRunner().invoke(publish, ["--engine=false", *arguments])
    assert result.exit_code == 1
    assert words in result.output
