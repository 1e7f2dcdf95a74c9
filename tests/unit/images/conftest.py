import sys

import pytest

from tests.unit.images.job import IMAGES, Job, lay_out_images

sys.path += [str(IMAGES / "jax-builder"), str(IMAGES / "jax-tester")]


@pytest.fixture(scope="session")
def commands(tmp_path_factory):
    return lay_out_images(tmp_path_factory.mktemp("images"))


@pytest.fixture
def job(tmp_path, commands):
    return Job(tmp_path / "work space", commands)
