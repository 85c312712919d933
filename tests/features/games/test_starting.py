from datetime import date, datetime, timedelta

import pytest
from sqlalchemy import func, select

from lunisol.features.daily.tables import results
from lunisol.features.play.queries import pools
from lunisol.features.play.tables import games
from lunisol.library import vocabulary
from lunisol.words.language import Language, load_language
from tests.support.api import ok, refusal

DAILY = {"variant": "classic", "language": "en", "mode": "daily"}


def counted(api):
    with api.service.read() as work:
        rows = work.db.execute(select(results).order_by(results.c.date))
        return [(str(row.date), row.finished, row.won) for row in rows]


def test_a_date_has_one_word_for_all_and_one_game_each(api):
    player = api.guest()
    view = player.start()
    assert player.start() == view
    assert api.secrets(api.guest().start()) == api.secrets(view)
    api.clock.advance(timedelta(days=1))
    assert player.start(mode="archive", date="2026-07-02") == view
    assert player.start()["id"] != view["id"]


def test_difficulty_can_change_until_the_first_move(api):
    player = api.guest()
    player.start()
    assert player.start(difficulty="hard")["difficulty"] == "hard"
    player.miss(player.start())
    assert player.start(difficulty="normal")["difficulty"] == "hard"


def test_the_date_follows_the_time_zone(api):
    api.clock.set(datetime.fromisoformat("2026-07-06 00:30+03:00"))
    player = api.guest()
    monday = player.start("suns", timezone="Europe/Sofia")
    assert (monday["date"], monday["boards"][0]["length"]) == ("2026-07-06", 3)
    assert player.start("suns")["date"] == "2026-07-05"
    player.resign(monday)
    today = ok(player.get("/me/today", timezone="Europe/Sofia"))
    assert (today["date"], today["seconds_left"]) == ("2026-07-06", 23.5 * 3600)
    assert [it["status"] for it in today["puzzles"]] == [None, "lost", None]


def test_only_play_while_the_date_is_open_counts(api):
    player = api.guest()
    player.start("multi")
    player.win(player.start(mode="archive", date="2024-01-01"))
    player.win(player.start(mode="practice"))
    assert counted(api) == []

    api.clock.set(datetime.fromisoformat("2026-07-02 23:59Z"))
    over_midnight = player.miss(player.start())
    api.clock.advance(timedelta(minutes=2))
    player.win(over_midnight)
    abandoned = player.miss(player.start())
    api.clock.advance(timedelta(days=3))
    assert player.win(abandoned)["status"] == "won"
    assert counted(api) == [("2026-07-02", True, True), ("2026-07-03", False, False)]


def test_nearby_dates_get_different_words(api):
    player = api.guest()
    mondays = [date(2026, 6, 29) - timedelta(weeks=n) for n in range(53)]
    words = {api.secrets(player.start("suns", "archive", date=str(day)))[0] for day in mondays}
    assert len(words) == len(mondays)


@pytest.mark.parametrize("variant", ["suns", "adversary"])
def test_a_new_word_list_changes_no_game_and_no_dealt_day(api, monkeypatch, variant):
    player = api.guest()
    dealt = api.secrets(player.start())
    playing = player.miss(player.start(variant, "practice", length=5))
    finished = player.win(player.start(variant, "practice", length=5), misses=1)

    monkeypatch.setattr(Language, "answers", lambda self, length=None: ("zzzzz",))
    monkeypatch.setattr(load_language("en"), "guesses", frozenset())
    pools.load_pool.cache_clear()
    vocabulary.answer_pool.cache_clear()
    try:
        assert list(vocabulary.answer_pool(load_language("en"), 5)) == ["zzzzz"]
        assert ok(player.get(f"/games/{playing['id']}")) == playing
        assert ok(player.get(f"/games/{finished['id']}")) == finished
        newcomer = api.guest()
        assert newcomer.guess(newcomer.start(), dealt[0])["status"] == "won"
    finally:
        vocabulary.answer_pool.cache_clear()


def test_bad_requests_are_named_and_start_nothing(api):
    player = api.guest()
    for change, named in [
        ({"variant": "chess"}, "chess"),
        ({"variant": None}, "variant"),
        ({"language": "xx"}, "xx"),
        ({"timezone": "Mars/Olympus"}, "Mars/Olympus"),
        ({"mode": "archive", "date": "2026-07-03"}, "future"),
        ({"date": "2026-07-03"}, "future"),
        ({"mode": "archive", "date": "2023-12-31"}, "2024-01-01"),
        ({"mode": "archive", "date": 0}, "YYYY-MM-DD"),
        ({"mode": "archive"}, "date"),
        ({"mode": "practice", "length": 2}, "length"),
        ({"mode": "practice", "length": 13}, "length"),
        ({"mode": "practice", "length": True}, "length"),
        ({"mode": "practice", "date": "2026-07-01"}, "date"),
        ({"mode": "challenge"}, "challenge"),
        ({"length": 6}, "length"),
        ({"variant": "adversary"}, "mode"),
        ({"variant": "multi", "boards": 8}, "boards"),
        ({"variant": "suns", "difficulty": "hard"}, "difficulty"),
        ({"dificulty": "hard"}, "dificulty"),
    ]:
        response = player.post("/games", **DAILY | change)
        assert refusal(response) == (422, "invalid_request"), change
        assert named in response.json()["detail"]
    with api.service.read() as work:
        assert work.db.scalar(select(func.count()).select_from(games)) == 0


def test_a_challenge_takes_a_dictionary_word_and_gives_one_game_each(api):
    author, friend = api.guest(), api.guest()

    def create(word, variant="classic", **more):
        return author.post("/challenges", variant=variant, language="en", word=word, **more)

    assert refusal(create("zzzzz")) == (422, "not_a_word")
    assert refusal(create("to")) == refusal(create("international")) == (422, "wrong_length")
    assert refusal(create("crane", "multi")) == (422, "invalid_request")
    assert refusal(create("crane", clue="\x1b[2J")) == (422, "invalid_request")
    assert refusal(create("crane", clue="x" * 201)) == (422, "invalid_request")
    made = ok(create("Planets", clue="x" * 200))
    assert made["url"] == f"/#/challenge/{made['id']}"
    assert made["id"] != ok(create("planets"))["id"]

    view = ok(friend.post("/games", mode="challenge", challenge=made["id"]))
    assert ok(friend.post("/games", mode="challenge", challenge=made["id"])) == view
    far = friend.resign(friend.guess(view, "mummify"))["boards"][0]["rows"][0]
    assert far["words_left"] > len(load_language("en").answers(7))
    assert refusal(friend.post("/games", mode="challenge", challenge="x")) == (404, "not_found")
