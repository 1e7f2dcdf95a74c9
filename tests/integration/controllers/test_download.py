"""`kubectl wheel download`, against the real bucket."""

# ruff: noqa: F811

import json

import pytest

from localcluster.bucket import EVIDENCE
from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.test_released_sets import forget

REPORT = '<testsuite><testcase name="ok"/></testsuite>'
WHEEL = "wheels/demo-1.0-py3-none-any.whl"


def files(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_builds_files_are_fetched_checked_and_never_overwritten(world, plugin, tmp_path):
    wheel, folder = world.wheel(), tmp_path / "out"
    build = world.build(wheels=[wheel], publish="None")
    job = world.open_job("WheelTest", "demo-smoke")
    packages = [{"name": "numpy", "version": "2.3", "sha256": "a" * 64}]
    world.set_pod(job, world.ending(job, code=1, reports={"a b#é.xml": REPORT}, packages=packages))
    world.finished("WheelTest", "demo-smoke", "Failed")

    expected = {
        WHEEL: wheel.read_bytes(),
        "build/log.txt": b"first line\nlast line\n",
        "tests/demo-smoke/log.txt": b"first line\nlast line\n",
        "tests/demo-smoke/reports/a b#é.xml": REPORT.encode(),
        "tests/demo-smoke/packages.txt": f"numpy==2.3  # sha256:{'a' * 64}\n".encode(),
    }
    assert sorted(plugin(f"download demo --to {folder}").splitlines()) == sorted(f"{folder}/{n}" for n in expected)
    assert files(folder) == expected

    (folder / "build/log.txt").write_text("my notes")
    assert "log.txt exists with other content" in plugin.end(plugin.start(f"download demo --to {folder}"), 1)[1]
    assert files(folder) == expected | {"build/log.txt": b"my notes"}

    world.store.put(build["status"]["wheels"][0]["key"], b"other bytes", content_type="text/plain")
    assert "has the SHA-256" in plugin.end(plugin.start(f"download smoke --to {tmp_path}/other"), 1)[1]
    assert set(files(tmp_path / "other")) == set(expected) - {WHEEL, "build/log.txt"}


def test_a_builds_url_that_serves_only_evidence_is_enough_for_reports(world, plugin, tmp_path):
    public = {"Effect": "Allow", "Principal": {"AWS": ["*"]}, "Action": ["s3:GetObject"]}
    statement = public | {
        "Resource": [f"arn:aws:s3:::{world.name}/{path}" for path in (*EVIDENCE, "staging/*", "release/*")]
    }
    world.s3.put_bucket_policy(
        Bucket=world.name, Policy=json.dumps({"Version": "2012-10-17", "Statement": [statement]})
    )
    world.edit_index(buildsUrl=f"{world.endpoint}/{world.name}/builds")
    world.build()
    world.run_test(code=1, reports={"a b#é.xml": REPORT})
    world.finished("WheelBuild", "demo", "Blocked")
    del plugin.env["AWS_ACCESS_KEY_ID"], plugin.env["AWS_SECRET_ACCESS_KEY"]
    plugin(f"download demo --to {tmp_path}/out")
    assert {WHEEL, "build/log.txt", "tests/demo-smoke/reports/a b#é.xml"} <= set(files(tmp_path / "out"))


@pytest.mark.parametrize("layout", [{}, {"layout": "PerProject"}])
def test_a_release_needs_no_build_and_no_keys(world, plugin, tmp_path, layout):
    world.edit_index(**layout)
    promotion = forget(world, world.release(wheels=[wheel := world.wheel(version="1.0+rocm7")]))
    del plugin.env["AWS_ACCESS_KEY_ID"], plugin.env["AWS_SECRET_ACCESS_KEY"]
    plugin(f"download {promotion} --to {tmp_path}/out")
    assert files(tmp_path / "out") == {f"wheels/{wheel.name}": wheel.read_bytes()}
    assert "has no reports to download" in plugin.refuses(f"download {promotion} --only reports")
