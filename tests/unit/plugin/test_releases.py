"""`releases --url`, against servers that answer as hosts of an index do."""

import base64
import json
from contextlib import contextmanager
from urllib.parse import unquote

import pytest
from click.testing import CliRunner

from tests.support.catalogue import made_up, nightlies
from tests.support.web import Reply, serve
from tests.unit.index.memory import MemoryStore
from wheel_operator.index.catalogue.writer import enter
from wheel_operator.plugin import grammar
from wheel_operator.plugin.terminal import Problem


@contextmanager
def hosted(releases, missing=404, login=None):
    enter(store := MemoryStore(), "v2", releases)

    def respond(request):
        if login and request.headers.get("Authorization") != f"Basic {base64.b64encode(login.encode()).decode()}":
            return Reply(401)
        found = store.contents.get(unquote(request.path[1:]))
        return Reply(200, found[0]) if found else Reply(missing)

    with serve(respond) as url:
        yield f"{url}/v2"


def releases(url, flags=""):
    return CliRunner().invoke(grammar.wheel, f"releases --url {url} {flags}", catch_exceptions=False)


@pytest.mark.parametrize("missing", [404, 403])
def test_the_url_that_pip_is_given_lists_its_family(missing):
    with hosted(nightlies(12), missing) as url:
        found = json.loads(releases(f"{url}/gfx950-dcgpu/", "--python 3.13.1 --limit 2 -o json").stdout)
    assert [(each["family"], each["version"]) for each in found["releases"]] == [
        ("gfx950-dcgpu", "1.0"),
        ("gfx950-dcgpu", "1.1"),
    ]
    assert (found["more"], found["releases"][0]["releaseUrl"]) == (True, f"{url}/gfx950-dcgpu/")


def test_a_row_shows_all_that_sets_a_release_apart_and_no_control_code():
    marked = made_up("one", yanked="", held=True, caveats=("Waived",), index="dev\x1b]0;title\x07")
    with hosted([marked, made_up("gone", expired=True)]) as url:
        _, row = releases(url).stdout.splitlines()
        assert "Expired" in releases(url, "--expired").stdout
    assert row == "lib==1.0  dev    gfx94X-dcgpu  3.12    2026-03-01 00:00  ! Yanked (waived, held)  one"


@pytest.mark.parametrize(
    ("flags", "advice"),
    [("--project lbi", "Try lib."), ("--family gfx1151", "gfx950"), ("--python 3.14t", "Try 3.13 or 3.12.")],
)
def test_a_flag_that_matches_nothing_gets_the_values_that_do(flags, advice):
    with hosted(nightlies(4)) as url:
        result = releases(url, flags)
    assert (result.exit_code, result.stdout, advice in result.stderr) == (0, "", True)


def test_a_login_comes_from_netrc_or_the_url_and_is_never_shown(tmp_path, monkeypatch):
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    with hosted(nightlies(1), login="me:secret") as url:
        with pytest.raises(Problem, match=r"HTTP 401\. If the index has a login, put it in ~/\.netrc") as refusal:
            releases(url.replace("//", "//me:wrong@"))
        assert "wrong" not in str(refusal.value)
        assert "secret" not in releases(url.replace("//", "//me:secret@"), "-o json").stdout
        (tmp_path / "netrc").write_text("machine 127.0.0.1 login me password secret\n")
        assert "lib==1.0" in releases(url).stdout


@pytest.mark.parametrize(
    ("reply", "complaint"),
    [
        (Reply(404), "There is no catalogue at"),
        (Reply(403), "HTTP 403"),
        (Reply(200, b"<html>Sign in</html>"), "not a record of a catalogue"),
        (Reply(200, b'{"format":9}'), "Upgrade wheel-operator"),
    ],
)
def test_a_server_that_has_no_catalogue_is_told_from_an_empty_one(reply, complaint):
    with serve(lambda _: reply) as url, pytest.raises(Problem, match=complaint):
        releases(f"{url}/v2")


@pytest.mark.parametrize("flags", ["--python 3", "--project lib==1.0", "--limit 0", "--url s3://wheels/v2"])
def test_bad_flags_are_refused_before_any_request(flags):
    with serve(pytest.fail) as url:
        assert releases(url, flags).exit_code == 2
