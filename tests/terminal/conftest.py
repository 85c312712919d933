import pytest

from tests.terminal.support import local_context


@pytest.fixture
def context(tmp_path):
    with local_context(tmp_path) as context:
        yield context


@pytest.fixture
def anyio_backend():
    return "asyncio"
