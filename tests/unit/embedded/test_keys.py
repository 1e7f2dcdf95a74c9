import json

import pytest
from click.testing import CliRunner

from wheel_operator.cli.store import store
from wheel_operator.embedded import keys


def prepare(path):
    return CliRunner().invoke(store, ["prepare", f"--keys={path}"])


def test_each_volume_and_each_user_has_its_own_keys_and_keeps_them(tmp_path):
    one, other = tmp_path / "one", tmp_path / "other"
    assert prepare(one).output == prepare(other).output == ""
    assert len({pair.secret_access_key for path in (one, other) for pair in keys.read(path).values()}) == 8
    first = one.read_text()
    widened = json.loads(first)
    for identity in widened["identities"]:
        identity["actions"] = ["Admin"]
    one.write_text(json.dumps(widened))
    prepare(one)
    assert one.read_text() == first


@pytest.mark.parametrize("text", ["", "[]", '{"identities": []}'])
def test_a_damaged_file_is_left_alone_and_stops_the_pod(tmp_path, text):
    """SeaweedFS would take a file without identities to mean that nobody needs keys."""
    (path := tmp_path / "keys").write_text(text)
    result = prepare(path)
    assert (result.exit_code, path.read_text()) == (1, text)
    assert "Delete it to get new keys" in result.output


def test_a_volume_that_cannot_be_written_is_named(tmp_path):
    assert "fsGroup" in prepare(tmp_path / "absent/keys").output


def test_the_admins_keys_go_into_no_secret():
    result = CliRunner().invoke(store, ["serve", "--keys=k", "--upstream=u", "--secret=admin=ci/s3"])
    assert "for operator, agent or gateway" in result.output
