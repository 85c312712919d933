"""The secrecy property as a client sees it: statuses, headers and bodies."""

import json
import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lunisol.features.rooms import streams
from lunisol.rules.marking import counts_clue, marks_clue, partition
from lunisol.variants import VARIANTS
from lunisol.words.language import load_language
from tests.features.rooms.party import Party, timeless
from tests.support.api import LiveApi, ok
from tests.support.live import LiveServer

ANSWERS = load_language("en").answers(4)
NO_WORD = "zzzz"
# A variant, what it tells of a guess, and the aids that are asked for.
CASES = [
    ("classic", marks_clue, ["hint", "reveal"]),
    ("suns", counts_clue, ["hint"]),
    ("suns", marks_clue, ["hint", "reveal"]),
]


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    server = LiveServer(tmp_path_factory.mktemp("secrecy"))
    with pytest.MonkeyPatch.context() as patch, server, LiveApi(server) as api:
        patch.setattr(streams, "TICK_SECONDS", 0.005)
        patch.setattr(streams, "PLAYER_BYTES_A_SECOND", 1e9)
        yield api


def transcript(api, variant, secret, guess, aids):
    made = ok(api.guest().post("/challenges", variant=variant, language="en", word=secret))
    player = api.guest()
    responses = [player.post("/games", mode="challenge", challenge=made["id"])]
    view = responses[0].json()
    responses += play(player, view, guess, aids)
    responses += [player.get(path) for path in (f"/challenges/{made['id']}", "/me/games")]
    return as_seen(responses, view["id"], made["id"])


def room_transcript(api, variant, format, secret, unplayed, guess, aids):
    """What a player and the big screen get, while a rival solves the word."""
    words = [secret, "aahs", unplayed, "aals"] if variant == "multi" else [secret, unplayed]
    party = Party(api, variant=variant, format=format, words=words, boards=len(words) // 2)
    party.change(hide_grids=variant == "multi")  # The rival's word is marked on the other board.
    player, rival = party.players.values()
    with party.stream(party.host) as screen, party.stream(player) as phone:
        party.start()
        view = party.game(player)
        party.win(rival)
        responses = play(player, view, guess, aids)
        for events, viewer in ((screen, party.host), (phone, player)):
            responses += [viewer.get(party.path + it) for it in ("/results.csv", "")]
            for event in events:
                assert not set(words) & set(texts_in(event | {"kind": None}))
                if timeless(event) == timeless(responses[-1].json()):
                    break
            else:
                pytest.fail("The stream never showed what a request does.")
    exported = ok(player.get("/me/export"))
    hidden = view["id"], party.id, party.code
    return as_seen(responses, *hidden), without(
        json.dumps([exported["games"], exported["rooms"]]), *hidden
    )


def play(player, view, guess, aids):
    responses = []
    for move in ({"word": guess}, {"word": NO_WORD}, *({"kind": aid} for aid in aids)):
        responses.append(player.move(view, **move))
        view = responses[-1].json() if responses[-1].is_success else view
    assert view["boards"][0]["rows"][0]["word"] == guess
    tails = "", "/share", "/review", "/results"
    return responses + [player.get(f"/games/{view['id']}{tail}") for tail in tails]


def texts_in(value):
    if isinstance(value, dict | list):
        for it in value.values() if isinstance(value, dict) else value:
            yield from texts_in(it)
    else:
        yield value


def as_seen(responses, *ids):
    """Without the headers that depend on the instant, as even a length does."""
    blank = {"date": "", "content-length": ""}
    return [(it.status_code, {**it.headers, **blank}, without(it.text, *ids)) for it in responses]


def without(text, *ids):
    """Nor any instant."""
    return re.sub("|".join([*ids, r"T[\d:.]+Z"]), "", text)


def twins(guess, clue):
    """Pairs of secrets with the same clue. If that is only counts, their marks differ."""
    for group in partition(ANSWERS, guess, clue).values():
        if clue is counts_clue:
            group = [alike[0] for alike in partition(group, guess, marks_clue).values()]
        yield from pairwise(group)


def test_every_variant_with_challenges_is_covered():
    offered = {it.name for it in VARIANTS.values() if "challenge" in it.modes}
    assert {variant for variant, _, _ in CASES} == offered


@pytest.mark.parametrize(("variant", "clue", "aids"), CASES)
@settings(max_examples=12)
@given(data=st.data(), guess=st.sampled_from(ANSWERS))
def test_secrets_with_the_same_clues_get_the_same_responses(
    shared_api, variant, clue, aids, data, guess
):
    pair = data.draw(st.sampled_from(list(twins(guess, clue))))
    one, other = (transcript(shared_api, variant, secret, guess, aids) for secret in pair)
    assert one == other


@pytest.mark.parametrize("format", ["rounds", "sprint"])
@pytest.mark.parametrize(("variant", "clue", "aids"), [*CASES, ("multi", marks_clue, ["hint"])])
@settings(max_examples=2)
@given(data=st.data(), guess=st.sampled_from(ANSWERS))
def test_nor_do_a_rooms_views_and_streams_tell_them_or_its_later_words_apart(
    live, variant, format, clue, aids, data, guess
):
    """In one of the two rooms, the non-word that the player tries is the host's next."""
    pair = data.draw(st.sampled_from(list(twins(guess, clue))))
    one, other = (
        room_transcript(live, variant, format, secret, unplayed, guess, aids)
        for secret, unplayed in zip(pair, (NO_WORD, "moon"), strict=True)
    )
    assert one == other
