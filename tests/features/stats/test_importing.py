from datetime import timedelta

import pytest

from tests.features.players.people import named, stats, totals
from tests.support.api import ok, refusal

DAY = timedelta(days=1)
FIGURES = {"played": 200, "won": 190, "streak": 43, "best_streak": 43}


def bring(player, **changes):
    figures = {"variant": "classic", "language": "en"} | FIGURES | changes
    return player.post("/me/stats/import", **figures)


def test_a_streak_that_ended_yesterday_carries_on_but_stays_off_the_leaderboard(api):
    player = named(api, listed=True)
    assert ok(bring(player, guesses=[0, 10, 60, 80, 30, 10]))["streak"] == 43
    player.win(player.start(), misses=2)

    assert totals(player) == (201, 191, 44, 44)
    assert [bar["count"] for bar in stats(player)["chart"]["bars"]] == [0, 10, 61, 80, 30, 10]
    board = ok(player.get("/leaderboard", variant="classic", language="en", period="all"))
    assert [entry["score"] for entry in board["entries"]] == [4]
    assert totals(player, language="bg") == (0, 0, 0, 0)


def test_a_late_import_ends_the_day_before_the_streak_here(api):
    player = api.guest()
    for _ in range(3):
        player.win(player.start())
        api.clock.advance(DAY)
    too_late = bring(player, until="2026-07-06")
    assert refusal(too_late) == (422, "bad_import_date")
    assert too_late.json()["latest"] == "2026-07-05"

    assert ok(bring(player, best_streak=100))["imported"]["until"] == "2026-07-01"
    assert totals(player) == (203, 193, 46, 100)
    assert refusal(bring(player, played=300)) == (409, "already_imported")
    assert totals(player)[0] == 203


@pytest.mark.parametrize("ending", ["win", "resign", "miss"])
def test_a_streak_is_whole_though_a_daily_was_played_here_a_week_before(api, ending):
    player = api.guest()
    getattr(player, ending)(player.start())
    api.clock.advance(7 * DAY)
    assert ok(bring(player))["streak"] == 43
    player.win(player.start())
    assert totals(player)[2:] == (44, 44)


def test_an_import_can_be_corrected_and_removed(api):
    player, classic = api.guest(), {"variant": "classic", "language": "en"}
    player.win(player.start())
    ok(bring(player, played=2000))
    ok(bring(player, language="bg"))

    def correct(**changes):
        return player.request("PUT", "/me/stats/import", json=classic | FIGURES | changes)

    assert refusal(correct(until="2026-07-03")) == (422, "bad_import_date")
    assert totals(player) == (2001, 191, 44, 44)
    ok(correct(streak=34))
    assert totals(player) == (201, 191, 35, 43)
    for _ in range(2):
        assert ok(player.request("DELETE", "/me/stats/import", params=classic))["imported"] is None
    assert totals(player) == (1, 1, 1, 1)
    assert totals(player, language="bg") == (200, 190, 43, 43)


def test_an_imported_streak_breaks_like_any_other(api):
    lapsed, up_to_today = api.guest(), api.guest()
    ok(bring(lapsed, until="2026-06-29"))
    ok(bring(up_to_today, until="2026-07-02"))
    api.clock.advance(DAY)
    for player in lapsed, up_to_today:
        player.win(player.start())
    assert totals(lapsed)[2:] == (1, 43)
    assert totals(up_to_today)[2:] == (44, 44)


def test_impossible_figures_are_refused_and_do_not_use_up_the_import(api):
    player = api.guest()
    for changes, cause in [
        ({"won": 201}, "won can't be more than played"),
        ({"streak": 44}, "streak can't be more than best_streak"),
        ({"best_streak": 191}, "best_streak can't be more than won"),
        ({"guesses": [100, 100]}, "can't add up to more than won"),
        ({"guesses": [0] * 7}, "from 1 to 6 guesses"),
        ({"variant": "multi", "guesses": [1]}, "from 4 to 9 guesses"),
        ({"variant": "adversary"}, "mode"),
        ({"played": 10_001}, "played"),
        ({"streak": -1}, "streak"),
        ({"until": "2026-07-03"}, "2026-07-02"),
        ({"until": "0001-01-01"}, "2000-01-01"),
    ]:
        response = bring(player, **changes)
        assert response.status_code == 422
        assert cause in response.json()["detail"]
    assert ok(bring(player, **dict.fromkeys(FIGURES, 10_000)))["streak"] == 10_000
