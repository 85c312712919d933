"""The secrecy property as a client sees it: statuses, headers and bodies."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lunisol.rules.marking import marks_clue, partition
from lunisol.variants import VARIANTS
from lunisol.words.language import load_language
from tests.support.api import Api, ok

ANSWERS = load_language("en").answers(4)


@pytest.fixture(scope="module")
def shared_api(tmp_path_factory):
    with Api(data_dir=tmp_path_factory.mktemp("secrecy")) as api:
        yield api


def transcript(api, variant, secret, guess):
    made = ok(api.guest().post("/challenges", variant=variant, language="en", word=secret))
    player = api.guest()
    responses = [player.post("/games", mode="challenge", challenge=made["id"])]
    view = responses[0].json()
    for move in ({"word": guess}, {"word": "zzzz"}, {"kind": "hint"}, {"kind": "reveal"}):
        responses.append(player.move(view, **move))
        view = responses[-1].json() if responses[-1].is_success else view
    paths = [f"/games/{view['id']}{tail}" for tail in ("", "/share", "/review", "/results")]
    responses += [player.get(path) for path in (*paths, f"/challenges/{made['id']}", "/me/games")]
    return [
        (it.status_code, it.headers, it.text.replace(view["id"], "").replace(made["id"], ""))
        for it in responses
    ]


@pytest.mark.parametrize(
    "variant", [it.name for it in VARIANTS.values() if "challenge" in it.modes]
)
@settings(max_examples=12)
@given(data=st.data(), guess=st.sampled_from(ANSWERS))
def test_secrets_with_the_same_clues_get_the_same_responses(shared_api, variant, data, guess):
    groups = [group for group in partition(ANSWERS, guess, marks_clue).values() if len(group) > 1]
    one, other, *_ = data.draw(st.permutations(data.draw(st.sampled_from(groups))))
    assert transcript(shared_api, variant, one, guess) == transcript(
        shared_api, variant, other, guess
    )
