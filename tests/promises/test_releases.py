"""A program written against an earlier release keeps working."""

import gzip
import json

import pytest

from tests.promises.compare import breaks
from tests.promises.keep_release import RELEASES, offered
from tests.promises.schemas import describe_routes

KEPT = sorted(path.name.removesuffix(".json.gz") for path in RELEASES.glob("*.json.gz"))


@pytest.fixture(scope="module")
def today():
    return offered()


def kept(release):
    return json.loads(gzip.decompress((RELEASES / f"{release}.json.gz").read_bytes()))


def test_the_first_release_is_kept():
    assert "1.0.0" in KEPT


@pytest.mark.parametrize("release", KEPT)
def test_routes(release, today):
    old, new = describe_routes(kept(release)["openapi"]), describe_routes(today["openapi"])
    assert breaks(old, new) == []


@pytest.mark.parametrize("subject", ["commands", "settings", "names"])
@pytest.mark.parametrize("release", KEPT)
def test_the_rest(release, subject, today):
    assert breaks(kept(release)[subject], today[subject]) == []
