import os

import pytest

from localcluster.minio import Minio
from tests.integration.index.installers import Installer
from tests.integration.index.servers import Server


@pytest.fixture(scope="module", autouse=True)
def _no_ambient_identity_or_proxy():
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("AWS_") or name.lower().endswith("_proxy"):
                patch.delenv(name)
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        patch.setenv("AWS_CONFIG_FILE", os.devnull)
        patch.setenv("AWS_SHARED_CREDENTIALS_FILE", os.devnull)
        yield


@pytest.fixture(scope="session")
def minio(tmp_path_factory):
    with Minio(tmp_path_factory.mktemp("minio")) as running:
        yield Server(running.endpoint, running.access_key, running.secret_key)


@pytest.fixture
def store(minio):
    """An empty bucket whose index prefixes anyone may read."""
    bucket = minio.new_bucket()
    minio.make_public(bucket)
    yield bucket
    # MinIO lists a bucket's unfinished uploads under every other bucket too.
    for upload, _ in bucket.uploads():
        bucket.abort(upload)


@pytest.fixture(params=["pip", "uv"])
def installer(request, tmp_path):
    return Installer(request.param, tmp_path)
