"""Every bound of the CRDs, at its value and one past it, on the real API server."""

import pytest

from tests.integration.controllers.bounds import Sample, bounds
from tests.integration.controllers.test_validation import STEP, TEST, VALID, apply, step
from tests.support.api import Refused
from wheel_operator.api.crds import RESOURCES, openapi_schema


def each_kind(test):
    return pytest.mark.parametrize("resource", RESOURCES, ids=lambda resource: resource.KIND.name)(test)


def try_each_bound(resource, part, write):
    """`write` gives a dry run of the part, and returns the whole resource."""
    schema = openapi_schema(resource)["properties"][part]
    found = list(bounds(schema))
    assert found
    for bound in found:
        with pytest.raises(Refused) as refusal:
            write(Sample(schema, bound.path, bound.beyond).value)
        field = next(name for name in reversed(bound.path) if name != "[]")
        assert bound.complaint in str(refusal.value), bound
        assert field in str(refusal.value), bound

        sample = Sample(schema, bound.path, bound.limit)
        if sample.is_meaningful:
            # The operator writes what it has read, into its status and into the resources that it creates.
            read = resource.model_validate(write(sample.value))
            written = getattr(read, part).to_json()
            if written != sample.value:
                assert getattr(resource.model_validate(write(written)), part) == getattr(read, part), bound
        else:
            with pytest.raises(Refused) as refusal:
                write(sample.value)
            assert bound.complaint not in str(refusal.value), bound


@each_kind
def test_each_bound_of_a_spec(api, resource):
    def write(spec):
        try:
            return api.create(resource.KIND.name, "limits", spec=spec, dry_run=True)
        except Refused as refusal:
            # The admission policy is asked only about what the schema has accepted.
            if "approvedBy must be your own user name" not in str(refusal):
                raise
            return {"metadata": {"name": "limits"}, "spec": spec}

    try_each_bound(resource, "spec", write)


@each_kind
def test_each_bound_of_a_status(api, resource):
    kind = resource.KIND.name
    # An operator that is running finds no such Secret, and so leaves the bucket alone.
    offline = {"endpoint": "http://127.0.0.1:0", "credentials": {"secretRef": {"name": "absent"}}}
    api.create(kind, "limits", spec=VALID[kind] | (offline if kind == "WheelIndex" else {}))

    def write(status):
        patch = [{"op": "add", "path": "/status", "value": status}]
        return api.request(
            "PATCH", f"{api.path(kind, 'limits')}/status?dryRun=All", patch, "application/json-patch+json"
        )

    try:
        try_each_bound(resource, "status", write)
    finally:
        api.delete(kind, "limits")


def many_tests(count):
    matrix = {"gpus": [*range(1, 8)], "image": [*"abcdefgh"]}
    return {"tests": [{**TEST, "matrix": matrix}, *({"name": f"t{number}", **STEP} for number in range(count - 56))]}


def cells(families, pythons):
    return {"matrix": {"amdgpuFamily": ["gfx1151"] * families, "pythonVersion": ["3.12"] * pythons}}


@pytest.mark.parametrize(
    ("kind", "within", "beyond", "sentence"),
    [
        *(
            ("WheelBuild", step(**{field: within}), step(**{field: beyond}), "from 1s to 168h")
            for field in ("timeout", "queueTimeout", "startTimeout")
            for within, beyond in (("1s", "0s"), ("168h", "168h1s"), ("10080m", "10081m"), ("604800s", "604801s"))
        ),
        ("WheelBuild", {"pythonVersion": "3.10"}, {"pythonVersion": "3.9"}, "3.10 or later"),
        ("WheelBuild", {"pythonVersion": "cp399"}, {"pythonVersion": "cp3100"}, "3.10 or later"),
        ("WheelBuild", step(shmSize=0), step(shmSize=-1), "must not be negative"),
        ("WheelBuild", many_tests(64), many_tests(65), "more than 64 WheelTests"),
        ("WheelPipeline", cells(10, 10), cells(17, 6), "more than 100 cells"),
        ("WheelIndex", {"bucket": "abc"}, {"bucket": "ab"}, "bucket's bare name"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_bound_of_a_rule(api, kind, within, beyond, sentence):
    (resource,) = (each for each in RESOURCES if kind == each.KIND.name)
    assert apply(api, kind, resource.model_validate(apply(api, kind, within)).spec.to_json())
    with pytest.raises(Refused, match=sentence):
        apply(api, kind, beyond)
