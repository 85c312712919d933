"""The secrecy property as a client sees it: statuses, headers and bodies."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lunisol.rules.marking import counts_clue, marks_clue, partition
from lunisol.variants import VARIANTS
from lunisol.words.language import load_language
from tests.support.api import Api, ok

ANSWERS = load_language("en").answers(4)
# A variant, what it tells of a guess, and the aids that are asked for.
CASES = [
    ("classic", marks_clue, ["hint", "reveal"]),
    ("suns", counts_clue, ["hint"]),
    ("suns", marks_clue, ["hint", "reveal"]),
]


@pytest.fixture(scope="module")
def shared_api(tmp_path_factory):
    with Api(data_dir=tmp_path_factory.mktemp("secrecy")) as api:
        yield api


def transcript(api, variant, secret, guess, aids):
    made = ok(api.guest().post("/challenges", variant=variant, language="en", word=secret))
    player = api.guest()
    responses = [player.post("/games", mode="challenge", challenge=made["id"])]
    view = responses[0].json()
    for move in ({"word": guess}, {"word": "zzzz"}, *({"kind": aid} for aid in aids)):
        responses.append(player.move(view, **move))
        view = responses[-1].json() if responses[-1].is_success else view
    assert view["boards"][0]["rows"][0]["word"] == guess
    paths = [f"/games/{view['id']}{tail}" for tail in ("", "/share", "/review", "/results")]
    responses += [player.get(path) for path in (*paths, f"/challenges/{made['id']}", "/me/games")]
    return [
        (it.status_code, it.headers, it.text.replace(view["id"], "").replace(made["id"], ""))
        for it in responses
    ]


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
