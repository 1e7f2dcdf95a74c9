import pytest
from click.testing import CliRunner

from wheel_operator.cli.gateway import gateway
from wheel_operator.web.routes import (
    HTML,
    JSON,
    SIMPLE_HTML,
    FileRoute,
    FolderRoute,
    PageRoute,
    acceptable,
    log_route,
    route,
)

PREFIXES = ["v2", "v2/nested", "v3/whl"]
WHEEL = "lib-1.0+rocm7-py3-none-any.whl"


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/v2/", PageRoute(("v2/",), canonical=True)),
        ("/v3/whl", PageRoute(("v3/whl/",), canonical=False)),
        ("/v2/gfx94X/My_Lib/", PageRoute(("v2/gfx94X/My_Lib/", "v2/gfx94X/my-lib/"), canonical=True)),
        ("/v2/nested/a/b/index.json", PageRoute(("v2/nested/a/b/",), canonical=True, filename="index.json")),
        (f"/v2/gfx94X/{WHEEL}", FileRoute(f"v2/gfx94X/{WHEEL}")),
        (f"/v2/lib/{WHEEL}", FileRoute(f"v2/lib/{WHEEL}")),
        ("/v2/gfx94X/lib/lib-1.0.tar.gz", FileRoute("v2/gfx94X/lib/lib-1.0.tar.gz")),
        (f"/v2/{WHEEL}.metadata", FileRoute(f"v2/{WHEEL}.metadata")),
    ],
)
def test_paths_map_to_pages_and_files(path, expected):
    assert route(path, PREFIXES) == expected


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/v3/",
        "/v2-staging/",
        "/v2/.records/",
        f"/v2/../{WHEEL}",
        "/v2//lib/",
        "/v2//",
        "/v2/a/b/c/",
        f"/v2/gfx94X/other/{WHEEL}",
        f"/v2/a/b/lib/{WHEEL}",
        "/v2/" + "a" * 300,
    ],
)
def test_nothing_else_is_routed(path):
    assert route(path, PREFIXES) is None


def test_of_the_builds_prefix_only_logs_and_reports_are_routed():
    for name in ("log.txt", "reports/junit.xml", "reports/.a/b é..txt"):
        assert log_route(f"/builds/run/pod/{name}", "builds") == FileRoute(f"builds/run/pod/{name}")
    for name in (
        f"wheels/{WHEEL}",
        "manifest.json",
        "reports/a/",
        "reports/../manifest.json",
        "reports/..\\a",
        "reports/\n",
    ):
        assert log_route(f"/builds/run/pod/{name}", "builds") is None
    assert log_route("/builds2/run/pod/log.txt", "builds") is log_route("/builds/../pod/log.txt", "builds") is None
    assert log_route("/builds/run/pod/reports/", "builds") == FolderRoute("builds/run/pod/reports/")
    assert log_route("/builds/_history/dev/ci/id/run-0a.jsonl.gz", "builds")
    assert log_route("/builds/_history/dev/ci/../run-0a.jsonl.gz", "builds") is None


@pytest.mark.parametrize(
    ("accept", "expected"),
    [
        (None, [HTML, JSON, SIMPLE_HTML]),
        (f"{JSON.content_type}, {SIMPLE_HTML.content_type}; q=0.1, text/html; q=0.01", [JSON, SIMPLE_HTML, HTML]),
        ("*/*, application/vnd.pypi.simple.latest+json", [JSON, HTML, SIMPLE_HTML]),
        ("TEXT/HTML;q=0, application/*", [JSON, SIMPLE_HTML]),
        ("text/html;q=high", []),
        ("image/png", []),
    ],
)
def test_formats_are_ranked_as_the_client_asks(accept, expected):
    assert acceptable(accept) == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--prefix", "/"], "whole bucket"),
        (["--prefix", "v2", "--username-file", "name"], "both"),
        (["--prefix", "v2", "--status-password-file", "word"], "both --status-username-file"),
        (["--prefix", "v2", "--status-username-file", "name", "--status-password-file", "word"], "guard nothing"),
        (["--prefix", "v2", "--url", "https://ci:secret@wheels.example.com"], "no login"),
        (["--prefix", "v2", "--username-file", "absent", "--password-file", "absent"], "absent cannot be read"),
    ],
)
def test_the_command_refuses_settings_that_would_serve_too_much(arguments, message):
    result = CliRunner().invoke(gateway, ["--bucket", "wheels", "--endpoint", "http://127.0.0.1:9", *arguments])
    assert result.exit_code != 0
    assert message in result.output


def test_only_the_manifests_of_script_pods_are_routed():
    pod = "builds/run/demo-0123456789-1-0-abcde"
    assert log_route(f"/{pod}/manifest.json", "builds") == FileRoute(f"{pod}/manifest.json")
    for folder in (f"{pod}-rocm", f"{pod}-imports", "builds/run/nightly-1-0123456789-abcde"):
        assert log_route(f"/{folder}/manifest.json", "builds") is None
