from contextlib import suppress
from datetime import timedelta

import pytest

from tests.unit.index.memory import NOW, at_every_request, killed_at_every_request
from tests.unit.index.sets import (
    RELEASE,
    STAGING,
    Spec,
    assert_installable,
    digests,
    make_set,
    pair,
    served,
    versions,
)
from wheel_operator.api.wheelindex import Retention
from wheel_operator.clients.s3.errors import StoreUnavailable
from wheel_operator.index.errors import Conflict
from wheel_operator.index.model import SetState
from wheel_operator.index.publish.claims import share
from wheel_operator.index.publish.mirror import mirror
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.stage import stage
from wheel_operator.index.publish.yank import read_set_state, set_yank_and_hold
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.sweep import sweep

PREFIXES = Prefixes("builds", STAGING.prefix, RELEASE.prefix)
LATER = NOW + timedelta(days=30)


def run(store, in_use=(), now=LATER, **policy):
    return sweep(store, PREFIXES, Retention(**policy), in_use, lambda: now)


def keep_last(store, count, **options):
    return sorted(expired.id for expired in run(store, release_keep_last=count, **options).released)


def publish(store, *sets):
    """Release each group of wheels as set "s1", "s2" and so on, a day apart."""
    made = [make_set(store, f"s{day}", *specs, day=day) for day, specs in enumerate(sets, start=1)]
    for wheel_set in made:
        release(store, RELEASE, wheel_set, NOW)
    return made


def wheel_keys(store, location=RELEASE):
    return [info.key for info in store.objects(f"{location.path}/") if ".whl" in info.key]


def test_held_and_required_sets_stay(store):
    publish(store, *([Spec("lib", f"{n}.0")] for n in range(1, 6)), [Spec("app", requires=("lib==2.0",))])
    set_yank_and_hold(store, RELEASE, "s1", hold=True, now=NOW)
    assert keep_last(store, 2) == ["s3"]
    assert versions(store, "lib") == ["1.0", "2.0", "4.0", "5.0"]
    assert not [key for key in wheel_keys(store) if "lib-3.0" in key]
    assert read_set_state(store, RELEASE, "s3") == SetState(expired=True)


def test_what_a_held_set_requires_stays_transitively(store):
    old = [Spec("base", "1")], [Spec("lib", "1", ("base==1",))], [Spec("app", "1", ("lib==1; extra == 'x'",))]
    publish(store, *old, [Spec(name, "2") for name in ("base", "lib", "app")])
    set_yank_and_hold(store, RELEASE, "s3", hold=True, now=NOW)
    assert keep_last(store, 1) == []
    set_yank_and_hold(store, RELEASE, "s3", hold=False, now=NOW)
    assert keep_last(store, 1) == ["s1", "s2", "s3"]


def test_a_loose_requirement_keeps_only_the_best_match_for_its_python(store):
    app = Spec("app", requires=("lib<4",), tag="cp311-cp311-linux_x86_64")
    tags = {"1": "cp311-cp311", "2": "cp311-cp311", "3": "cp312-cp312", "4": "cp311-cp311"}
    publish(store, *([Spec("lib", version, tag=f"{tag}-linux_x86_64")] for version, tag in tags.items()), [app])
    assert keep_last(store, 1) == ["s1", "s3"]


def test_last_means_built_last_rather_than_highest(store):
    publish(store, [Spec("lib", "1.0+rocm7.12.0")], [Spec("lib", "1.0+rocm10.0.0")])
    assert keep_last(store, 1) == ["s1"]


def test_yanked_versions_do_not_push_out_the_last_good_one(store):
    publish(store, *([Spec("lib", version)] for version in "123"))
    set_yank_and_hold(store, RELEASE, "s3", yanked=True, now=NOW)
    assert keep_last(store, 1) == ["s1"]


def test_a_file_that_every_set_shares_stays_without_keeping_them_all(store):
    publish(store, *([Spec("app", version), Spec("base")] for version in "123"))
    assert keep_last(store, 1) == ["s1", "s2"]
    assert list(served(store, "app", "base")) == ["app-3-py3-none-any.whl", "base-1.0-py3-none-any.whl"]


def test_runs_in_use_mirrored_wheels_and_other_publishers_files_stay(store):
    filename, body = Spec("lib", "0.1").build()
    store.put(f"{RELEASE.path}/{filename}", body, content_type="")
    mirror(store, RELEASE, make_set(store, "mirror", Spec("lib", "0.2")), NOW)
    publish(store, [Spec("lib", "0.1")], *([Spec("lib", version)] for version in "234"))
    assert keep_last(store, 1, in_use={"s2"}) == ["s1", "s3"]
    assert [name.split("-")[1] for name in served(store, "lib")] == ["0.1", "0.2", "2", "4"]


def test_a_dry_run_reports_the_same_and_changes_nothing(store):
    for wheel_set in publish(store, pair("1"), pair("2")):
        stage(store, STAGING, wheel_set, NOW)
    policy = {"release_keep_last": 1, "staging_days": 1, "build_days": 1}
    before = dict(store.contents)
    report = run(store, dry_run=True, **policy)
    assert store.contents == before
    assert (len(report.released), len(report.staged), report.runs) == (1, 2, ("s1", "s2"))
    assert run(store, **policy) == report


def test_a_pass_killed_anywhere_leaves_no_dead_link_and_the_next_finishes(store):
    _, kept = publish(store, pair("1"), pair("2"))
    for bucket in killed_at_every_request(store, lambda bucket: keep_last(bucket, 1)):
        assert_installable(bucket)
        keep_last(bucket, 1)
        assert served(bucket, "plugin", "runtime") == digests(kept)
        assert len(wheel_keys(bucket)) == 4


def test_a_hold_at_any_moment_either_spares_the_set_or_reports_it_expired(store):
    publish(store, pair("1"), pair("2"))
    outcomes = []

    def hold(bucket):
        outcomes.append(set_yank_and_hold(bucket, RELEASE, "s1", hold=True, now=NOW))

    for bucket in at_every_request(store, lambda bucket: keep_last(bucket, 1), hold):
        assert outcomes[-1].held != outcomes[-1].expired
        assert versions(bucket, "runtime") == (["1", "2"] if outcomes[-1].held else ["2"])


def test_a_set_that_shares_an_expiring_file_never_gets_a_dead_link(store):
    publish(store, [Spec("runtime", "1")], [Spec("runtime", "2")])
    late = make_set(store, "late", *pair("1"), day=29)

    def try_release(bucket):
        with suppress(StoreUnavailable):
            release(bucket, RELEASE, late, LATER)

    def expire(bucket):
        keep_last(bucket, 1, in_use={"late"})

    for work, interruption in ((expire, try_release), (try_release, expire)):
        for bucket in at_every_request(store, work, interruption):
            assert_installable(bucket)
            release(bucket, RELEASE, late, LATER + timedelta(minutes=10))
            assert served(bucket, "plugin", "runtime").items() >= digests(late).items()


def test_an_expired_name_keeps_its_digest_and_an_expired_set_stays_expired(store):
    expired, _ = publish(store, [Spec("lib", "1")], [Spec("lib", "2")])
    keep_last(store, 1)
    much_later = LATER + timedelta(days=400)
    keep_last(store, 1, now=much_later)
    with pytest.raises(Conflict):
        release(store, RELEASE, make_set(store, "rebuild", Spec("lib", "1", content=b"x")), much_later)
    assert release(store, RELEASE, expired, much_later).expired
    assert versions(store, "lib") == ["2"]


def test_an_abandoned_release_is_cleared_away(store):
    publish(store, pair("1"))
    abandoned = make_set(store, "abandoned", *pair("0"))
    for bucket in killed_at_every_request(store, lambda bucket: release(bucket, RELEASE, abandoned, NOW)):
        keep_last(bucket, 1)
        assert_installable(bucket)
        assert len(wheel_keys(bucket)) == 4


def test_staging_expires_by_age_and_its_names_are_free_again(store):
    for day in (1, 20):
        stage(store, STAGING, make_set(store, f"day{day}", *pair(str(day)), day=day), NOW)
    assert [expired.id for expired in run(store, staging_days=14).staged] == ["day1"]
    assert len(wheel_keys(store, STAGING)) == 4
    again = make_set(store, "again", *pair("1", b"other"), day=31)
    stage(store, STAGING, again, LATER + timedelta(hours=1))
    assert served(store, "plugin", "runtime", location=STAGING).items() > digests(again).items()


def test_run_folders_and_claims_go_unless_recent_in_use_or_not_ours(store):
    for name in ("done", "running"):
        share(store, STAGING.prefix, name, "3.11", f"builds/{name}", make_set(store, name, Spec("lib")).wheels)
    store.put("builds/theirs/backup.tar", b"", content_type="")
    assert run(store, build_days=31).runs == ()
    report = run(store, build_days=14, in_use={"running"})
    assert (report.runs, report.claims) == (("done",), 1)
    assert store.folders("builds/") == ["running", "theirs"]
    assert len(store.objects(f"{STAGING.prefix}/", recursive=True)) == 1


def test_a_pass_that_follows_a_killed_one_unlists_dependents_first_too(store):
    publish(store, pair("1"), pair("2"))
    for bucket in killed_at_every_request(store, lambda client: keep_last(client, 1)):
        keep_last(bucket.client(lambda _, bucket=bucket: assert_installable(bucket)), 1)
        assert versions(bucket, "plugin") == versions(bucket, "runtime") == ["2"]
