import pytest

from tests.terminal.seats import local_seat


@pytest.fixture
def seat(tmp_path):
    with local_seat(tmp_path) as seat:
        yield seat


@pytest.fixture
def anyio_backend():
    return "asyncio"
