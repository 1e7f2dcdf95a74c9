"""Whether everything has come to rest, and where the ledger predicts."""

from tests.chaos.checker.catalogue import catalogue_ends
from tests.chaos.checker.findings import Promise
from tests.chaos.cluster import condition, current_status, holds, name_of


def has_ended(found, ending):
    return current_status(found).get("phase") == ending.phase and condition(found, "Ready")["reason"] in ending.reasons


def loose_ends(ledger, mirror, index, bucket):
    """Each with the promise that it breaks if it lasts."""
    ends = list(_in_the_cluster(ledger, mirror))
    if ends:
        return ends
    staged, verified = set(), set()
    for build in mirror.all("WheelBuild"):
        status = build["status"]
        filenames = {wheel["filename"] for wheel in status.get("wheels", ())}
        staged |= filenames if "stagingUrl" in status else set()
        # A test that is deleted just after the release is not run again, and so verifies nothing.
        # Nor does one whose failure is waived.
        is_waived = "Waived" in status.get("caveats", ())
        is_plain = status["phase"] == "Promoted" and not (ledger.setbacks[name_of(build)] or is_waived)
        verified |= filenames if is_plain else set()
    promotions = (each for each in mirror.all("Promotion") if "from" not in each["spec"])
    released = [each["spec"]["run"] for each in promotions if "releaseUrl" in each["status"]]
    ends = [(Promise.INSTALLABLE, end) for end in index.loose_ends(staged, verified)]
    return ends + [(Promise.CRASH, end) for end in catalogue_ends(bucket, released)]


def _in_the_cluster(ledger, mirror):
    for (kind, name), ending in list(ledger.endings.items()):
        if not has_ended(found := mirror.get(kind, name), ending):
            yield Promise.CRASH, f"{kind} {name} should end as {ending}, and {_standing(found)}"
    for found in mirror.all("WheelBuild", "WheelTest", "Promotion"):
        if not (current_status(found) and holds(found, "Finished")):
            yield Promise.NO_SILENCE, f"{found['kind']} {name_of(found)} has not finished: it {_standing(found)}"
    for job in mirror.all("Job"):
        if not (holds(job, "Complete") or holds(job, "Failed")):
            yield Promise.CRASH, f"Job {name_of(job)} was left running"


def _standing(found):
    if not current_status(found):
        return "has no status for its spec" if found else "does not exist"
    ready = condition(found, "Ready")
    return f"is {found['status'].get('phase')} ({ready['reason']}: {ready['message']})"
