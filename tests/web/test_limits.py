"""Each limit from both sides."""

import json
import unicodedata

import pytest

from lunisol.app.throttle import Throttle
from lunisol.rules.refusal import RefusedError
from lunisol.web.middleware.input_limits import DEEPEST_NESTING, LARGEST_BODY
from tests.support.api import Api, ok, refusal

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def guest(tmp_path):
    with Api(data_dir=tmp_path) as api:
        yield api.guest()


def test_a_long_run_of_accents_is_refused_without_being_sorted(guest, monkeypatch):
    """Sorting them takes quadratic time, during which the whole process stands still."""
    accents = "a" + "\u0301" * 2000 + "\u0316" * 2000
    ok(guest.request("PATCH", "/me", json={"name": "Player 1"}))
    ok(guest.request("PUT", "/me/password", json={"password": "long enough"}))
    view, lengths, normalize = guest.start(), [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, it: lengths.append(len(it)) or normalize(form, it)
    )
    challenge = {"variant": "classic", "language": "en", "word": "crane"}
    answers = [
        guest.move(view, word=accents),
        guest.post("/challenges", **challenge | {"word": accents}),
        guest.post("/challenges", **challenge, clue=accents),
        guest.request("PATCH", "/me", json={"name": accents}),
        guest.post("/sessions", name="Player 1", password=accents),
        guest.post("/sessions/link", code=accents),
    ]
    codes = "bad_letters bad_letters invalid_request bad_name wrong_password wrong_code"
    assert [refusal(answer)[1] for answer in answers] == codes.split()
    assert 0 < max(lengths) < len(accents)


def test_body_size(guest):
    largest = b"{}".ljust(LARGEST_BODY)
    ok(guest.request("POST", "/players", JSON, content=largest))
    for body in (largest + b" ", iter([largest, b" "])):  # With and without a Content-Length.
        assert refusal(guest.request("POST", "/players", JSON, content=body)) == (413, "too_large")


def test_nesting(guest):
    def nested(depth):
        body = "[" * depth + json.dumps('\\"[' * 50) + "]" * depth
        return refusal(guest.request("POST", "/games", JSON, content=body))

    assert nested(DEEPEST_NESTING) == (422, "invalid_request")
    assert nested(DEEPEST_NESTING + 1) == nested(50_000) == (413, "too_large")


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (b'{"mode": ', "not valid JSON"),
        (b"", "required"),
        (b'{"mode": "\xff"}', "UTF-8"),
        ('{"mode": "daily"}'.encode("utf-16-le"), "null"),
        (rb'{"mode": "challenge", "challenge": "\u0000"}', "null"),
        (rb'{"mode": "challenge", "challenge": "\ud83c"}', "surrogate"),
        (b'{"mode": "daily", "length": ' + b"9" * 5000 + b"}", "body"),
        (b'{"mode": "daily", "length": NaN}', "length"),
    ],
    ids=range(8),
)
def test_malformed_bodies(guest, body, named):
    response = guest.request("POST", "/games", JSON, content=body)
    assert refusal(response) == (422, "invalid_request")
    assert named in response.json()["detail"]


def test_escapes_that_only_look_malformed_pass(guest):
    clue = "🌞 \\u0000"
    body = json.dumps({"variant": "suns", "language": "en", "word": "sun", "clue": clue})
    made = ok(guest.request("POST", "/challenges", JSON, content=body))
    assert ok(guest.get(f"/challenges/{made['id']}"))["clue"] == clue


def test_a_form_is_not_json(guest):
    response = guest.request("POST", "/games", data={"mode": "daily"})
    assert "application/json" in response.json()["detail"]


@pytest.mark.parametrize("path", ["/games/%00", "/me/games?cursor=%00"])
def test_nulls_in_the_url(guest, path):
    assert refusal(guest.get(path)) == (422, "invalid_request")


def test_rates_are_counted_apart_and_say_when_to_return(tmp_path):
    rates = {"rate_players": "2/hour", "rate_games": "1/hour", "rate_moves": "2/hour"}
    with Api(data_dir=tmp_path, **rates) as api:
        player, other = api.guest(), api.guest()
        view = player.miss(player.start(), times=2)
        other.miss(other.start())
        for response in (
            api.stranger().post("/players"),
            player.post("/games", variant="suns", language="en", mode="daily"),
            player.move(view, "resign"),
        ):
            assert refusal(response) == (429, "rate_limited")
            assert 0 < int(response.headers["Retry-After"]) <= 3600
        assert ok(player.get(f"/games/{view['id']}")) == view


@pytest.mark.slow
def test_a_school_behind_one_address_starts_at_once(guest):
    pupils = [guest.api.guest() for _ in range(500)]
    assert {pupil.start()["status"] for pupil in pupils} == {"playing"}


def test_every_window_of_a_rate_holds_and_then_reopens():
    now = 0
    throttle = Throttle("tries", "2/minute; 3/hour", lambda: now)

    def wait():
        try:
            throttle.spend("one address")
        except RefusedError as refused:
            return refused.facts["retry_after"]
        return 0

    assert [wait(), wait(), wait()] == [0, 0, 60]
    now = 60
    assert [wait(), wait()] == [0, 3540]
    now = 3600
    assert wait() == 0
