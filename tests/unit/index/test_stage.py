from contextlib import suppress

from tests.unit.index.memory import NOW, Killed, at_every_request, killed_at_every_request
from tests.unit.index.sets import STAGING, Spec, assert_installable, digests, make_set, pair, served
from wheel_operator.index.publish.stage import stage


def staging(wheel_set):
    return lambda store: stage(store, STAGING, wheel_set, NOW)


def old_and_new(store):
    return make_set(store, "z-old", *pair(content=b"old")), make_set(store, "new", *pair(content=b"new"), day=1)


def test_the_newer_set_wins_however_the_two_interleave(store):
    old, new = old_and_new(store)
    for first, second in ((old, new), (new, old)):
        for bucket in at_every_request(store, staging(first), staging(second)):
            assert served(bucket, "plugin", "runtime", location=STAGING) == digests(new)


def test_replacing_files_never_leaves_a_link_to_other_bytes(store):
    old, new = old_and_new(store)
    stage(store, STAGING, old, NOW)
    for bucket in killed_at_every_request(store, staging(new)):
        assert_installable(bucket, STAGING)
        assert stage(bucket, STAGING, new, NOW).listed
        assert served(bucket, "plugin", "runtime", location=STAGING) == digests(new)


def test_an_older_set_is_listed_even_if_the_newer_one_that_shares_a_name_was_abandoned(store):
    old = make_set(store, "old", *pair(content=b"old"))
    new = make_set(store, "new", Spec("runtime", content=b"new"), day=1)
    for bucket in killed_at_every_request(store, staging(new)):
        stage(bucket, STAGING, old, NOW)
        assert served(bucket, "plugin", "runtime", location=STAGING).keys() == digests(old).keys()


def test_an_older_set_is_staged_even_if_an_abandoned_newer_one_has_lost_its_run_folder(store):
    old = make_set(store, "old", *pair(content=b"old"))
    new = make_set(store, "new", Spec("runtime", content=b"new"), day=1)
    for bucket in killed_at_every_request(store, staging(new)):
        bucket.delete(new.wheels[0].key)
        stage(bucket, STAGING, old, NOW)
        assert served(bucket, "plugin", "runtime", location=STAGING).keys() == digests(old).keys()


def test_staging_replaces_another_publishers_file(store):
    filename, body = Spec("runtime", content=b"theirs").build()
    store.put(f"{STAGING.path}/{filename}", body, content_type="")
    ours = make_set(store, "ours", Spec("runtime"))
    stage(store, STAGING, ours, NOW)
    assert served(store, "runtime", location=STAGING) == digests(ours)


def test_an_older_set_that_resumes_does_not_overwrite_a_newer_one(store):
    old, new = old_and_new(store)
    *_, nearly_done = killed_at_every_request(store, staging(old))
    for bucket in at_every_request(nearly_done, staging(old), staging(new)):
        assert served(bucket, "plugin", "runtime", location=STAGING) == digests(new)


def test_a_late_write_of_an_older_set_changes_nothing_even_if_its_publisher_then_dies(store):
    old, new = old_and_new(store)
    for point, _ in enumerate(killed_at_every_request(store, staging(old)), start=1):
        bucket = store.clone()

        def before(count, bucket=bucket, point=point):
            if count == point:
                stage(bucket, STAGING, new, NOW)
            elif count > point:
                raise Killed

        with suppress(Killed):
            stage(bucket.client(before), STAGING, old, NOW)
        assert_installable(bucket, STAGING)
        assert served(bucket, "plugin", "runtime", location=STAGING) == digests(new)
