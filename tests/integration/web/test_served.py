"""The check behind an index's Served condition, through the real gateway."""

from tests.support.web import forward, s3_error, serve
from tests.unit.index.sets import RELEASE
from wheel_operator.index.pages.probe import check_public_url


def test_a_gateway_whose_redirects_are_refused_is_not_served(minio, start_gateway):
    store, refusals = minio.new_bucket(), [s3_error(400, "IllegalLocationConstraintException")]
    with serve(lambda request: refusals.pop() if refusals else forward(minio.endpoint, request)) as public:
        url = f"{start_gateway(minio, store, public_endpoint=public)}/{RELEASE.prefix}"
        assert "serves pages, but not files (HTTP 400)" in check_public_url(store, RELEASE.prefix, url).message
        assert check_public_url(store, RELEASE.prefix, url) is None
