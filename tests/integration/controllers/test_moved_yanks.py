"""A yank follows a set to every index that it has reached."""

# ruff: noqa: F811

import pytest

from tests.integration.controllers.moving import Destination, yank_on_page
from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.test_released_sets import forget
from tests.support.api import Refused, eventually, ready


class Chain:
    """One set in three indexes."""

    def __init__(self, world, s3):
        self.world, self.nightly = world, forget(world, world.release())
        self.rc = Destination(world, s3, "rc")
        self.final = Destination(world, s3, "final", after=self.rc.name)
        world.until("Promotion", self.final.move(self.rc.move(self.nightly)), phase="Promoted")

    def shows(self, *reasons):
        """Wait until every Promotion has the phase that goes with these reasons, and check the pages."""
        for name, reason in zip((self.nightly, "rc", "final"), reasons, strict=True):
            if self.world.get("Promotion", name):
                self.world.until("Promotion", name, phase="Yanked" if reason else "Promoted")
        pages = (self.world.read, self.rc.read, self.final.read)
        eventually(lambda: tuple(map(yank_on_page, pages)) == reasons, f"the pages to show {reasons}")

    def says(self, name, text):
        self.world.until("Promotion", name, lambda status: text in ready({"status": status})["message"])


@pytest.fixture
def chain(world, s3):
    return Chain(world, s3)


def test_with_kubectl_alone_a_yank_goes_both_ways_says_where_and_can_be_limited(world, chain):
    world.patch("Promotion", "rc", spec={"yanked": True, "yankReason": "bad"})
    chain.shows("bad", "bad", "bad")
    chain.says("rc", f"also yanked in {world.name}, {chain.final.name}")
    chain.says("final", "That follows Promotion rc")

    world.patch("Promotion", "rc", spec={"yankIndexes": [chain.rc.name, chain.final.name]})
    chain.shows(False, "bad", "bad")
    chain.says("rc", f"still offered in {world.name}")
    with pytest.raises(Refused, match="must include this Promotion's own index"):
        world.patch("Promotion", "rc", spec={"yankIndexes": [chain.final.name]})
    world.patch("Promotion", "rc", spec={"yanked": False})
    chain.shows(False, False, False)

    # The link between the two is gone, and the last has an old `false`.
    world.delete("Promotion", "rc")
    world.patch("Promotion", "final", spec={"yanked": False})
    world.patch("Promotion", chain.nightly, spec={"yanked": True, "yankReason": "worse"})
    chain.shows("worse", False, "worse")


@pytest.mark.long
def test_the_plugin_yanks_and_restores_everywhere_or_in_one_index(world, chain, plugin):
    assert "is not in typo" in plugin.refuses("yank wpromo/rc --index typo")
    lines = plugin(f"yank {chain.nightly} --index {chain.final.name} --reason one").splitlines()
    assert lines[1:] == [
        f"wpromo/rc: left as it is in {chain.rc.name} (Promoted)",
        f"wpromo/final: yanked in {chain.final.name} (1 wheel of wb/demo)",
    ]
    chain.shows(False, False, "one")
    assert plugin(f"yank {chain.nightly} --reason all").count(": yanked in ") == 3
    chain.shows("all", "all", "one")
    plugin(f"yank wpromo/final --undo --index {world.name}")
    chain.shows(False, "all", "one")
    plugin("yank wpromo/final --undo")
    chain.shows(False, False, False)

    # Deleting the Promotion that asked restores nothing, whatever else is edited.
    plugin(f"yank {chain.nightly} --reason again")
    chain.shows("again", "again", "again")
    world.delete("Promotion", chain.nightly)
    world.patch("Promotion", "rc", spec={"hold": True})
    world.until("Promotion", "rc", lambda status: len(status["otherIndexes"]) == 1)
    chain.shows("again", "again", "again")
    plugin(f"yank wpromo/rc --undo --index {chain.rc.name}")
    chain.shows("again", False, "again")


@pytest.mark.long
def test_a_yank_stops_a_move_that_is_under_way(world, s3, control_plane):
    nightly = world.release()["status"]["run"]
    far = Destination(world, s3, "far", own_keys=control_plane, provenance={"signingKeyRef": {"name": "absent"}})
    job = far.open_job(far.move(nightly))
    world.patch("Promotion", nightly, spec={"yanked": True})
    world.until("Promotion", "far", phase="Rejected", reason="SourceYanked")
    world.gone("Job", job["metadata"]["name"])

    # Now it gets past the gate, and only the missing key holds it up.
    world.patch("Promotion", nightly, spec={"yanked": False})
    far.run_job(far.open_job("far", 2))
    assert "cleared" in world.until("Promotion", "far", reason="SigningFailed")["status"]
    world.patch("Promotion", nightly, spec={"yanked": True})
    world.until("Promotion", "far", phase="Rejected", reason="SourceYanked")
    world.patch("WheelIndex", far.name, spec={"provenance": None})
    world.until("WheelIndex", far.name)
    assert far.wheels() == []

    world.patch("Promotion", nightly, spec={"yanked": False})
    far.run_job(far.open_job("far", 3))
    world.until("Promotion", "far", phase="Promoted")
    assert yank_on_page(far.read) is False
