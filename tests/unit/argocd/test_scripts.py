"""What the real operator does not hold still for. The integration tests cover its phases."""

import pytest
import yaml
from lupa import lua51

from argocd import render
from tests.support import chart
from tests.unit.argocd.engine import ARGOCD, SETTINGS, act, evaluate, health, offered
from wheel_operator.api.names import shorten

KINDS = ["WheelIndex", "WheelBuild", "WheelTest", "Promotion", "WheelPipeline"]


def resource(kind, holding="Ready", generation=1, annotations=None, **status):
    values = {"Ready": "False", holding: "True"}
    conditions = [{"type": name, "status": each, "reason": "Why", "message": "So."} for name, each in values.items()]
    metadata = {"generation": generation, "resourceVersion": "7"}
    if annotations:
        metadata["annotations"] = {f"wheel-operator.dev/{key}": value for key, value in annotations.items()}
    status = {"observedGeneration": 1, "conditions": conditions, **status}
    return {"kind": kind, "metadata": metadata, "spec": {}, "status": status}


def test_the_generated_files_are_up_to_date_and_agree():
    for path, text in render.files().items():
        assert path.read_text() == text, "run .venv/bin/python argocd/render.py"
    assert yaml.safe_load((ARGOCD / "helm-values.yaml").read_text()) == {"configs": {"cm": SETTINGS}}


def test_the_chart_takes_the_values_of_the_example_application():
    source = yaml.safe_load((ARGOCD / "examples/operator.yaml").read_text())["spec"]["source"]
    assert chart.ROOT / source["path"] == chart.CHART
    pod = chart.only(chart.render(**source["helm"]["valuesObject"]), "Deployment")["spec"]["template"]["spec"]
    assert pod["containers"][0]["image"].startswith("registry.example.com/wheel-operator:")


@pytest.mark.parametrize("call", ['string.len("x")', '("x"):len()', "math.floor(1)", 'require("string")', "os.clock()"])
def test_the_engine_lacks_what_argo_cd_lacks(call):
    assert evaluate("return _VERSION", {}) == "Lua 5.1"
    with pytest.raises(lua51.LuaError):
        evaluate(f"return {call}", {})


@pytest.mark.parametrize("kind", KINDS)
def test_what_the_operator_has_not_seen_is_progressing(kind):
    seen = resource(kind)
    assert health(seen) == {"status": "Healthy", "message": "So."}
    bare = {key: value for key, value in seen.items() if key != "status"}
    edited = [resource(kind, holding, generation=2) for holding in ("Ready", "Stalled")]
    for unseen in (bare, {**bare, "status": {"observedGeneration": -1}}, *edited):
        assert health(unseen)["status"] == "Progressing"
    assert "approve" not in offered(bare)


@pytest.mark.parametrize(
    ("kind", "key", "echo"),
    [*((kind, "retry", "observedRetry") for kind in KINDS[:3]), ("WheelPipeline", "run", "observedRun")],
)
def test_a_request_is_progressing_until_it_is_echoed(kind, key, echo):
    def after(asked, echoed):
        return health(resource(kind, annotations={key: asked}, **{echo: echoed}))["status"]

    long = "x" * 2000
    assert after("2", "1") == after("1", None) == after(long, "1") == "Progressing"
    assert after("2", "2") == after("", "1") == after(long, shorten(long, 1024)) == "Healthy"


@pytest.mark.parametrize(("kind", "key"), [("Promotion", "retry"), ("WheelPipeline", "retry"), ("WheelBuild", "run")])
def test_an_annotation_that_a_kind_ignores_is_not_waited_for(kind, key):
    assert health(resource(kind, annotations={key: "1"}))["status"] == "Healthy"


@pytest.mark.parametrize(("kind", "key"), [("WheelIndex", "retry"), ("WheelPipeline", "run")])
def test_a_request_that_cannot_be_taken_hides_no_fault(kind, key):
    assert health(resource(kind, "Stalled", annotations={key: "1"})) == {"status": "Degraded", "message": "Why: So."}


def test_a_run_is_suspended_once_only_approvals_are_left():
    def with_other(phase):
        cells = [{"phase": "Promoting", "reason": "AwaitingApproval"}, {"phase": phase}]
        run = {"name": "n-1", "phase": "Running", "message": "So far.", "cells": cells}
        return health(resource("WheelPipeline", runs=[run]))["status"]

    assert (with_other("Testing"), with_other("Promoted")) == ("Progressing", "Suspended")


@pytest.mark.parametrize("others", [None, {"waiting": "true"}])
@pytest.mark.parametrize(("kind", "action", "key"), [("WheelBuild", "retry", "retry"), (KINDS[4], "run-now", "run")])
def test_a_request_changes_one_annotation_and_no_spec(kind, action, key, others):
    patch = act(action, resource(kind, annotations=others))
    assert patch == {"metadata": {"annotations": {f"wheel-operator.dev/{key}": "argocd-7"}}}


@pytest.mark.parametrize(
    ("inputs", "shown"), [({"ref": "fix"}, "Degraded"), ({}, "Degraded"), ({"force": True}, "Healthy")]
)
def test_a_one_off_does_not_speak_for_a_pipeline_that_has_a_run_of_its_own(inputs, shown):
    nightly = {"name": "r", "phase": "Failed", "message": "So.", "finishedAt": "then"}
    asked = {**nightly, "phase": "Succeeded", "trigger": {"type": "Request", "inputs": inputs}}
    assert health(resource("WheelPipeline", runs=[asked, nightly]))["status"] == shown
    assert health(resource("WheelPipeline", runs=[asked]))["status"] == "Healthy"
