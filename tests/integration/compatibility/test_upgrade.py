"""This operator takes over from each frozen release, on a real API server and MinIO."""

import json
import re
import shutil
from dataclasses import dataclass

import pytest

from tests.integration.compatibility import bucket, etcd, resources
from tests.integration.compatibility.losses import losses
from tests.integration.compatibility.scenario import SIBLING
from tests.integration.compatibility.site import Site, open_site
from tests.integration.controllers.operator_process import Operator
from tests.integration.controllers.world import FAMILY
from tests.integration.index.installers import Installer
from tests.support import cosign
from tests.support.api import eventually, ready
from tests.support.catalogue import listed

EVERYTHING = (*resources.KINDS, "Job", "Pod")
# What a pass writes anew, though it comes to the same conclusion.
# The last two are digests: of the generation, and of times that the test has moved.
VOLATILE = ("observedGeneration", "conditions", "message", "deadline", "lastUpkeep", "maintained", "evidence")
# What rises in a record when a Promotion with a new generation sets the same marks again, or adds a caveat.
# A sweep also drops its note of an earlier one.
COUNTERS = ("format", "revision", "asked", "vouch_shown", "marking", "crc32")
# Evidence is a copy of the tests' statuses, whose times have been moved.
TIMES = ("startedAt", "scheduledAt", "finishedAt", "lastTransitionTime", "observedGeneration")


@dataclass
class Upgrade:
    """The resources and the bucket: as frozen, as loaded, and once the operator has been over all of them."""

    site: Site
    frozen: dict
    frozen_objects: dict
    loaded: dict
    after: dict
    objects_after: dict


@pytest.fixture(scope="module")
def upgrade(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgrade")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        with open_site(folder, release.read("values.yaml"), release) as site:
            frozen, objects = resources.thaw(release, site.endpoint), bucket.thaw(release, site.endpoint)
            etcd.restore(site.plane, map(unobserved, frozen.values()))
            site.new_signing_key()
            loaded = resources.contents(site, EVERYTHING)
            operator = Operator.as_installed(site.plane, folder)
            shutil.copy(release.folder / "settings.yaml", folder)
            with operator:
                come_to_rest(site, frozen)
                yield Upgrade(
                    site, frozen, objects, loaded, resources.contents(site, EVERYTHING), bucket.contents(site, objects)
                )
            assert "Traceback" not in operator.log(), operator.log()


@pytest.fixture
def site(upgrade):
    return upgrade.site


def unobserved(resource):
    """A new generation makes the operator weigh a finished resource again, and shows when it has."""
    metadata = resource["metadata"]
    return {**resource, "metadata": {**metadata, "generation": metadata["generation"] + 1}}


def is_at_rest(resource):
    conditions = {each["type"]: each["status"] for each in resource["status"].get("conditions", ())}
    return resource["kind"] == "WheelIndex" or conditions.get("Finished") == "True"


def come_to_rest(site, frozen):
    for (kind, name), each in frozen.items():
        if kind == "WheelIndex":
            stale = (None, each["status"].get("maintained"))
            site.until(kind, name, lambda status, stale=stale: status.get("maintained") not in stale)
        elif kind in resources.KINDS:
            site.until(kind, name)
    eventually(lambda: not changed_outcomes(site, frozen), lambda: f"the end of {changed_outcomes(site, frozen)}", 30)
    site.until("WheelBuild", "publishing", phase="Promoted")


def changed_outcomes(site, frozen):
    def outcome(resource):
        return resource and {**resource["status"], "reason": ready(resource).get("reason")}

    present = resources.contents(site)
    at_rest = {key: each for key, each in frozen.items() if key[0] in resources.KINDS and is_at_rest(each)}
    found = (losses(outcome(each), outcome(present.get(key)), VOLATILE, "/".join(key)) for key, each in at_rest.items())
    return [loss for each in found for loss in each]


def promotion_of(site, build):
    return site.get("WheelBuild", build)["status"]["promotion"]


def install(site, tmp_path, path, *requirements):
    return Installer("pip", tmp_path).install(site.url(f"{path}/"), *requirements)


def test_the_crds_drop_no_stored_field_and_still_admit_every_spec(upgrade):
    for (kind, name), each in upgrade.frozen.items():
        assert losses(each, upgrade.loaded.get((kind, name)), ["generation"], name) == []
        if kind in resources.KINDS:
            assert upgrade.site.create(kind, f"{name}-again", dry_run=True, spec=each["spec"])


def test_nothing_is_built_tested_or_promoted_again(upgrade):
    """Only `built`, whose pod had ended unread, is due a test."""
    new = [upgrade.after[key] for key in upgrade.after.keys() - upgrade.frozen.keys()]
    assert {each["metadata"]["labels"].get("wheel-operator.dev/build") for each in new} <= {"built"}
    for key, each in upgrade.frozen.items():
        if key[0] in resources.KINDS:
            assert upgrade.after[key]["metadata"]["generation"] == upgrade.loaded[key]["metadata"]["generation"]
            assert len(upgrade.after[key]["status"].get("attempts", ())) == len(each["status"].get("attempts", ()))


def with_archive(objects, key):
    """Return a record. A project's gets back the tombstones that maintenance has archived."""
    record = json.loads(objects[key]["Body"])
    if record.get("has_archive"):
        folder = key.replace("/projects/", "/tombstones/").removesuffix(".json") + "/"
        for each in (each for name, each in objects.items() if name.startswith(folder)):
            record["files"] = json.loads(each["Body"])["files"] | record["files"]
    return record


def test_a_frozen_tombstone_is_archived_and_only_its_record_rises_in_format(upgrade):
    records = {key: each for key, each in upgrade.objects_after.items() if re.search(r"/\.records/.*\.json", key)}
    before, after = (
        {key: json.loads(objects[key]["Body"]) for key in records.keys() & objects.keys()}
        for objects in (upgrade.frozen_objects, records)
    )
    key = f"release/.records/indexes/{FAMILY}/projects/demo.json"
    assert {name for name, each in after.items() if each["format"] > before.get(name, {}).get("format", 1)} <= {key}
    assert with_archive(records, key)["files"].keys() - after[key]["files"].keys() == {"demo-2.0-py3-none-any.whl"}


def test_upkeep_and_a_pass_over_everything_take_nothing_from_the_bucket(upgrade):
    for key, before in upgrade.frozen_objects.items():
        after = upgrade.objects_after[key]
        if re.search(r"/(\.records|_catalogue/releases)/.*\.json", key):
            ignored = (*COUNTERS, *(TIMES if "/evidence/" in key else ()))
            assert losses(json.loads(before["Body"]), with_archive(upgrade.objects_after, key), ignored, key) == []
        elif not key.endswith(("/", "/index.html", "/index.json")) and "/_catalogue/" not in key:
            assert after == before, key
    assert b"torch/" in upgrade.objects_after[f"release/{FAMILY}/index.html"]["Body"]
    for name in ("Served", "Pruned", "Catalogued", "Adopted", "Mirrored"):
        assert upgrade.site.condition("nightly", name, "UpToDate")


@pytest.mark.parametrize("path", [f"release/{FAMILY}", "verified/gfx942"])
def test_pip_passes_over_the_yanked_set_and_gets_what_the_latest_needs(site, tmp_path, path):
    assert install(site, tmp_path, path, "demo<5") == {"demo": "3.0+rocm7", "demo_base": "1.0", "dep": "1.0"}


def test_a_set_that_was_released_under_a_waiver_gets_its_mark(site):
    site.until("WheelBuild", "latest", caveats=["Waived"])
    assert b"demo-3.0+rocm7-py3-none-any.whl</a> (waived)" in site.read("verified/gfx942/demo/")


def test_a_frozen_release_can_be_yanked_and_restored(site):
    name = promotion_of(site, "other")
    for phase in ("Yanked", "Promoted"):
        site.patch("Promotion", name, spec={"yanked": phase == "Yanked"})
        site.until("Promotion", name, phase=phase)
        for path in (f"release/{FAMILY}", "verified/gfx942"):
            assert (b"data-yanked" in site.read(f"{path}/demo-other/")) == (phase == "Yanked")


def test_every_frozen_release_is_in_the_catalogue_and_has_its_project(upgrade, site):
    frozen = [site.get(*key) for key in upgrade.frozen if key[0] == "Promotion"]
    released = [
        each for each in frozen if each and each["spec"]["index"] == "nightly" and "releaseUrl" in each["status"]
    ]
    found = {each.run: each for each in listed(site.store, "release")}
    assert released
    for promotion in released:
        status, release = promotion["status"], found[promotion["spec"]["run"]]
        assert (release.project, release.version) == (status["project"], status["version"])
        assert (release.yanked is not None) == (status["phase"] == "Yanked")


def test_a_further_release_joins_the_frozen_ones(site):
    site.release("further", [site.wheel("demo", "5.0")])
    page = json.loads(site.read(f"release/{FAMILY}/demo/index.json"))
    assert page["versions"] == ["0.1", "1.0", "3.0+rocm7", "4.0", "5.0"]
    assert [each["yanked"] for each in page["files"] if "yanked" in each] == ["wrong <results>"]
    assert all(each["hashes"] and each["core-metadata"] for each in page["files"])


def test_released_and_expired_names_keep_their_bytes(site):
    versions = ("1.0", "2.0")
    for version in versions:
        site.build(f"again-{version}", [site.wheel("demo", version, content="yet other bytes")])
    for version in versions:
        site.run_test(f"again-{version}-smoke")
    for version in versions:
        assert site.finished("WheelBuild", f"again-{version}", "Blocked", "Conflict")


def test_a_further_python_gets_the_file_that_a_frozen_run_claimed(site):
    first = site.get("WheelBuild", "py3.12")["status"]
    built = site.build("py3.14", [site.wheel("demo-pjrt", content="3.14")], pythonVersion="3.14", **SIBLING)
    (wheel,) = built["status"]["wheels"]
    assert (wheel["sha256"], wheel["sharedFrom"]) == (first["wheels"][0]["sha256"], first["run"])


def test_a_retry_continues_the_frozen_attempts(upgrade, site):
    (first,) = upgrade.frozen["WheelTest", "blocked-smoke"]["status"]["attempts"]
    site.annotate("WheelBuild", "blocked", retry="1")
    job = site.open_job("WheelTest", "blocked-smoke", 2)
    assert job["metadata"]["name"] == first["job"].removesuffix("1") + "2"
    site.run_pod(job)
    site.until("WheelBuild", "blocked", phase="Promoted")


def test_frozen_evidence_still_counts_when_the_approval_comes(site):
    site.patch("Promotion", promotion_of(site, "awaiting"), spec={"approved": True})
    site.until("WheelBuild", "awaiting", phase="Promoted")
    assert site.published("release-flat") == [
        f"demo_{name}-1.0-py3-none-any.whl" for name in ("awaiting", "publishing", "signed")
    ]


def test_work_under_way_finishes_in_the_jobs_that_it_had(upgrade, site):
    site.run_pod(site.open_job("WheelBuild", "building"), [site.wheel("demo-building")])
    site.run_pod(site.open_job("WheelTest", "testing-smoke"), index=1)
    for name in ("built", "building"):
        site.run_test(f"{name}-smoke")
    for name in ("built", "building", "testing"):
        site.finished("WheelBuild", name, "Promoted")
    for key in (("WheelBuild", "built"), ("WheelBuild", "building"), ("WheelTest", "testing-smoke")):
        assert losses(upgrade.frozen[key]["status"]["attempts"], site.get(*key)["status"]["attempts"]) == []


def test_a_pipeline_knows_the_inputs_of_its_frozen_run(site):
    pipeline = site.until("WheelPipeline", "nightly", lambda status: all("finishedAt" in run for run in status["runs"]))
    assert [run["phase"] for run in pipeline["status"]["runs"]] == ["Skipped", "Succeeded"]


def test_a_frozen_signature_still_verifies(release, site, tmp_path):
    envelope, wheel = tmp_path / "envelope.json", tmp_path / "demo_signed-1.0-py3-none-any.whl"
    envelope.write_bytes(site.read(f"release-flat/_provenance/{promotion_of(site, 'signed')}.dsse.json"))
    wheel.write_bytes(site.read(f"release-flat/{wheel.name}"))
    assert cosign.verifies(envelope, shutil.copy(release.folder / "cosign.pub", tmp_path / "cosign.pub"), wheel)
