"""Which release of each cell a pipeline remembers."""

from datetime import timedelta

from tests.support import resources
from tests.support.resources import NOW
from tests.unit.controllers.test_pipeline import pipeline
from wheel_operator.api.meta import RUN_LABEL
from wheel_operator.controllers.framework.conditions import with_outcome
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.policy.newest import newest_releases


def released(night, cell="a", day=None, caveats=()):
    build, run = resources.built(), f"nightly-{night}-abcd"
    status = build.status.but(release_url="https://r/", promotion=f"{cell}{night}", caveats=caveats, conditions=())
    status = with_outcome(status, Outcome(Reason.PROMOTED, "Released"), 1, NOW + timedelta(days=day or night))
    return build.but(metadata=build.metadata.but(name=f"{run}-{cell}", labels={RUN_LABEL: run}), status=status)


def newest(*builds):
    return [each.promotion for each in newest_releases(pipeline(), builds, {})]


def test_each_cell_has_its_own_and_a_yanked_one_is_the_last_resort():
    assert newest(released(1), released(2), released(3, "b"), resources.built()) == ["b3", "a2"]
    assert newest(released(1), released(2, caveats=["Yanked"]), released(3, "b", caveats=["Yanked"])) == ["b3", "a1"]
    assert newest(released(10, day=1), released(9, day=1)) == ["a10"]


def test_a_release_keeps_its_date():
    nightly = pipeline()
    nightly = nightly.but(status={"releases": newest_releases(nightly, [released(1)], {})})
    assert tuple(newest_releases(nightly, [released(1, day=5)], {})) == nightly.status.releases
