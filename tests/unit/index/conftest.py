import pytest

from tests.unit.index.memory import MemoryStore


@pytest.fixture
def store():
    return MemoryStore()
