"""Schemathesis sends each route what its OpenAPI description allows, and what it doesn't."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.operating.remote import Remote
from tests.support.api import ok
from tests.support.live import LiveServer

pytestmark = pytest.mark.slow


def own_things(player):
    """Real ids, so that requests get past the first 404."""
    challenge = player.post("/challenges", variant="suns", language="en", word="sun")
    return {
        "game_id": player.start("suns")["id"],
        "league_id": ok(player.post("/leagues", title="League"))["id"],
        "challenge_id": ok(challenge)["id"],
    }


def fuzz(server, operation):
    player = Remote(server.url)
    ids = own_things(player)
    modes = schemathesis.GenerationMode

    @settings(max_examples=10, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.one_of(operation.as_strategy(generation_mode=mode) for mode in modes))
    def answered_as_described(case):
        case.path_parameters.update({k: ids[k] for k in ids if k in case.path_parameters})
        response = case.call(server.url, headers={"Authorization": f"Bearer {player.token}"})
        assert response.status_code < 500, case.as_curl_command()
        operation.validate_response(response, case=case)

    answered_as_described()


def test_every_request_is_answered_as_described_and_none_with_a_server_error(database, tmp_path):
    with LiveServer(tmp_path, database=database) as server:
        schema = schemathesis.openapi.from_url(f"{server.url}openapi.json")
        operations = [found.ok() for found in schema.get_all_operations()]
        assert len(operations) > 50
        for operation in operations:
            fuzz(server, operation)
