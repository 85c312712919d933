import re
from datetime import UTC, datetime

import pytest
from sqlalchemy import event

from tests.features.leagues.club import DAY, Club, named, scores
from tests.support.api import Api, ok, refusal


def board(viewer, **query):
    return ok(viewer.get("/leaderboard", **query))


def test_ties_share_a_rank_across_pages(api):
    misses = [0, 2, 2, 2, 3, 3, 5]
    players = [named(api, f"Player {n}", listed=True) for n in range(len(misses))]
    for player, count in zip(players, misses, strict=True):
        player.win(player.start(), count)
    for limit in (1, 2, 3, 7):
        pages = [board(players[5], limit=limit)]
        while pages[-1]["next"]:
            pages.append(board(players[5], limit=limit, cursor=pages[-1]["next"]))
        entries = [entry for page in pages for entry in page["entries"]]
        assert [it["rank"] for it in entries] == [1, 2, 2, 2, 5, 5, 7]
        assert len({it["name"] for it in entries}) == pages[-1]["players"] == 7
        own = {"rank": 5, "name": "Player 5", "score": 3, "played": 1, "won": 1, "you": True}
        assert [it for it in entries if it["you"]] == [own] == [pages[0]["you"]]
    assert board(api.stranger())["you"] is None


@pytest.mark.parametrize(("variant", "best"), [("classic", 6), ("suns", 150), ("multi", 6)])
def test_each_period_adds_up_its_own_dates(api, variant, best):
    player = named(api, "regular", listed=True)
    for month, day in [(6, 28), (6, 30), (7, 1), (7, 2)]:
        api.clock.set(datetime(2026, month, day, 12, tzinfo=UTC))
        player.win(player.start(variant))
    for period, wins in {"day": 1, "week": 3, "month": 2, "all": 4}.items():
        assert scores(board(player, variant=variant, period=period)) == [
            (1, "regular", wins * best)
        ]
    june = board(player, variant=variant, period="month", date="2026-06-05")
    assert (june["last_date"], june["settled"], june["you"]["won"]) == ("2026-06-30", True, 2)
    assert board(player, variant=variant, language="bg", period="all")["entries"] == []


def test_only_daily_games_that_end_in_time_score(api):
    player = named(api, "dawdler", listed=True)
    dawdled = player.miss(player.start())
    api.clock.advance(DAY)
    player.start()
    api.clock.advance(2 * DAY)
    player.win(dawdled)
    player.win(player.start(mode="archive", date="2026-06-01"))
    player.win(player.start(mode="practice"))
    club = Club(api)
    ok(club.upload("plasma"))
    club.win(club.admit(player))
    own = board(player, period="all")["you"]
    assert (own["score"], own["played"], own["won"]) == (0, 1, 0)


def test_only_those_who_choose_are_listed_and_they_bring_their_past(api):
    guest, shy = api.guest(), named(api, "shy")
    for player in (guest, shy):
        player.win(player.start())
    assert board(shy)["entries"] == []
    ok(shy.request("PATCH", "/me", json={"listed": True, "name": "bold"}))
    assert scores(board(guest)) == [(1, "bold", 6)]
    ok(shy.request("PATCH", "/me", json={"listed": False}))
    assert (board(shy)["players"], board(shy)["you"]) == (0, None)


def test_bad_questions_are_refused(api):
    for query in [
        {"variant": "adversary"},
        {"language": "xx"},
        {"period": "year"},
        {"date": "2026-07-04"},
        {"date": "0001-01-01"},
        {"cursor": "99999999999.a"},
        {"limit": 101},
    ]:
        assert refusal(api.stranger().get("/leaderboard", **query)) == (422, "invalid_request")


def test_counting_adds_nothing_to_an_ordinary_guess_and_little_to_the_last(tmp_path):
    with Api(data_dir=tmp_path) as api:
        player = named(api, "player", listed=True)
        practice, daily = (player.miss(player.start(mode=it)) for it in ("practice", "daily"))
        log = []
        engine = api.service.database.engine
        event.listen(engine, "checkout", lambda driver, *_: driver.set_trace_callback(log.append))

        def tables_used(view, word=None):
            log.clear()
            view |= player.guess(view, word or view["boards"][0]["rows"][0]["word"])
            return set(re.findall(r"(?:FROM|INTO|JOIN|^UPDATE) (\w+)", "\n".join(log), re.M))

        plain = {"devices", "players", "games"}
        counts = {"results", "puzzle_outcomes", "leaderboard_totals", "leaderboard_scores"}
        assert tables_used(practice) == tables_used(daily) == plain
        assert tables_used(daily, *api.secrets(daily)) == plain | counts
