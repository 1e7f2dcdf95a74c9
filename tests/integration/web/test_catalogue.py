import json

import pytest
from click.testing import CliRunner

from tests.support.catalogue import publish
from tests.unit.index.sets import Spec, make_set
from wheel_operator.plugin import grammar


@pytest.mark.parametrize(("kind", "options"), [("minio", {}), ("seaweed", {"stream": True})])
def test_releases_are_listed_from_a_private_bucket_behind_a_login(request, kind, options, start_gateway, tmp_path):
    server = request.getfixturevalue(kind)
    publish(store := server.new_bucket(), make_set(store, "one", Spec("lib", "1!2.0+rocm7")))
    for name in ("username", "password"):
        (tmp_path / name).write_text(name)
    url = start_gateway(
        server, store, username_file=tmp_path / "username", password_file=tmp_path / "password", **options
    )
    line = f"releases -o json --url {url.replace('//', '//username:password@')}/v2"
    (found,) = json.loads(CliRunner().invoke(grammar.wheel, line, catch_exceptions=False).stdout)["releases"]
    assert (found["version"], found["releaseUrl"]) == ("1!2.0+rocm7", f"{url}/v2/gfx94X-dcgpu/")
