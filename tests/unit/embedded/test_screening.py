from urllib.parse import parse_qsl

import pytest

from wheel_operator.embedded.screening import refusal


def judged(line, headers=()):
    method, target = line.split()
    path, _, query = target.partition("?")
    return refusal(method, path, parse_qsl(query, keep_blank_values=True), headers)


@pytest.mark.parametrize(
    "line",
    [
        "GET /wheels?list-type=2&prefix=release/",
        "GET /wheels?uploads",
        "HEAD /wheels/release/.records/a..b?X-Amz-Signature=0",
        "PUT /wheels/builds/a%252E%252E/b",
        "PUT /wheels/release/project/",
        "POST /wheels/builds/a?uploads",
        "PUT /wheels/builds/a?uploadId=0a_1b&partNumber=1",
        "POST /wheels?delete",
    ],
)
def test_what_the_operator_the_agent_and_the_gateway_send_gets_through(line):
    assert judged(line) is None


@pytest.mark.parametrize(
    "line",
    [
        "POST /",
        "PUT /other/a",
        "PUT /wheels/builds/../release/a",
        "PUT /wheels/builds/%2e%2E%2frelease/a",
        "PUT /wheels/builds/..%5Crelease/a",
        "GET /wheels/builds/./a",
        "DELETE /wheels/builds/a?uploadId=0a/../../release",
        "GET /wheels/builds/a?versionId=..",
        "PUT /wheels/builds/a?acl",
        "PUT /wheels?policy&prefix=builds/",
        "POST /wheels?delete&prefix=builds/",
        "DELETE /wheels//",
        "POST /wheels",
    ],
)
def test_what_could_reach_beyond_a_prefix_does_not(line):
    assert judged(line)


def test_headers_are_screened_too():
    assert judged("PUT /wheels/release/a", [("X-Amz-Copy-Source", "wheels/builds/a%2Bb")]) is None
    for header in (("x-amz-copy-source", "wheels/builds/%2E%2E/a"), ("X-SeaweedFS-Principal", "admin")):
        assert judged("PUT /wheels/builds/a", [header])
