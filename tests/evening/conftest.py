import pytest

from tests.serving import Server


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server
