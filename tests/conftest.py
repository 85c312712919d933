import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.api import Api
from tests.support.postgres import Postgres

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_settings(tmp_path_factory):
    """No test may reach the developer's own games or database."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("LUNISOL_") and name != "LUNISOL_CHROMIUM":
                patch.delenv(name)
        patch.setenv("LUNISOL_DATA_DIR", str(tmp_path_factory.mktemp("default-data")))
        patch.setenv("LUNISOL_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database(request, tmp_path):
    """The URL of an empty database, on each engine in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/lunisol.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def api(database):
    with Api(database=database) as api:
        yield api
