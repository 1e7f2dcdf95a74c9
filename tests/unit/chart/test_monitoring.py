"""The alert rules and the dashboard, checked by promtool."""

import json
import re
import subprocess
from pathlib import Path

import yaml

from tests.support.chart import CHART
from tests.support.downloads import debian_program
from wheel_operator.runtime.telemetry import Metrics

RULES = yaml.safe_load((CHART / "files/alerts.yaml").read_text())["groups"][0]["rules"]
QUERIES = [
    target["expr"]
    for panel in json.loads((CHART / "files/dashboard.json").read_text())["panels"]
    for target in panel["targets"]
]


def promtool(*arguments):
    result = subprocess.run([debian_program("prometheus", "promtool"), *arguments], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_each_alert_fires_when_it_should_and_not_before():
    cases = Path(__file__).with_name("alerts.test.yaml")
    promtool("test", "rules", cases)
    checks = [check for test in yaml.safe_load(cases.read_text())["tests"] for check in test["alert_rule_test"]]
    for fires in (True, False):
        assert {each["alertname"] for each in checks if ("exp_alerts" in each) == fires} == {
            rule["alert"] for rule in RULES
        }


def test_every_query_parses_and_names_only_metrics_that_exist(tmp_path):
    rules = [{"record": f"panel{number}", "expr": query} for number, query in enumerate(QUERIES)]
    (tmp_path / "rules.yaml").write_text(yaml.safe_dump({"groups": [{"name": "dashboard", "rules": rules}]}))
    promtool("check", "rules", tmp_path / "rules.yaml")
    suffixes = {"counter": "_total", "histogram": "_bucket"}
    exported = {family.name + suffixes.get(family.type, "") for family in Metrics().registry.collect()}
    assert set(re.findall(r"wheel_operator_\w+", str([QUERIES, RULES]))) <= exported
