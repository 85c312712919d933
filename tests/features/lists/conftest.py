import pytest


@pytest.fixture
def guest(shared_api):
    return shared_api.guest()
