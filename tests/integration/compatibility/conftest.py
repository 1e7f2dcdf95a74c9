import pytest

from tests.integration.compatibility.release import Release


@pytest.fixture(scope="module", params=Release.every(), ids=str)
def release(request):
    return request.param
