"""Properties of the generated CRDs and of the names that the operator makes."""

import json
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.chart import ROOT
from wheel_operator.api.crds import RESOURCES, definition, openapi_schema
from wheel_operator.api.names import label_value, unique_label
from wheel_operator.core.reasons import Fault, Reason


def nodes(schema, path):
    yield path, schema
    for name, child in schema.get("properties", {}).items():
        yield from nodes(child, f"{path}.{name}")
    for key in ("items", "additionalProperties"):
        if key in schema:
            yield from nodes(schema[key], f"{path}[]")


@pytest.mark.parametrize("resource", RESOURCES)
def test_every_field_is_described_and_bounded(resource):
    properties = openapi_schema(resource)["properties"]
    for path, schema in (*nodes(properties["spec"], "spec"), *nodes(properties["status"], "status")):
        assert path.endswith("[]") or schema.get("description"), path
        if schema.get("type") in ("string", "array") or "additionalProperties" in schema:
            assert schema.keys() & {"maxLength", "maxItems", "maxProperties", "enum"}, path


@pytest.mark.parametrize("resource", RESOURCES)
def test_a_crd_fits_the_annotation_of_client_side_apply(resource):
    assert len(json.dumps(definition(resource))) < 262_144


def test_every_reason_is_documented_and_every_fault_has_a_remedy():
    manual = (ROOT / "docs/reference/reasons.md").read_text()
    for reason in Reason:
        assert re.fullmatch("([A-Z][a-z]+)+", reason.word)
        assert f"| `{reason.word}` | {reason.wait} | {reason.meaning} | {reason.remedy} |" in manual
        assert reason.remedy or reason.fault is Fault.NOBODY


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.from_regex(r"[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?", fullmatch=True))
def test_any_name_gives_legal_and_distinct_labels(name):
    assert re.fullmatch(r"[a-z0-9]([-a-z0-9]{0,49}[a-z0-9])?", unique_label(name, "uid"))
    assert re.fullmatch(r"[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?", label_value(name))
    assert label_value(name) != label_value(f"{name}x")


def test_the_source_folder_does_not_shadow_the_standard_library():
    result = subprocess.run(
        [sys.executable, "-c", "import operator; print(operator.add(1, 2))"], cwd=ROOT, capture_output=True
    )
    assert result.stdout == b"3\n"
