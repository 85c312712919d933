from datetime import UTC, datetime, timedelta

from tests.features.players.people import stats, totals
from tests.support.api import Api, ok, refusal

DAY = timedelta(days=1)


def bars(found):
    return {(bar["low"], bar["high"]): bar["count"] for bar in found["chart"]["bars"]}


def calendar(player, **query):
    days = ok(player.get("/me/stats/calendar", **query))["days"]
    return [(day["date"], day["status"]) for day in days]


def test_a_week_of_wins_a_loss_and_a_missed_day(api):
    player = api.guest()
    assert totals(player) == (0, 0, 0, 0)
    assert stats(player)["average_guesses"] is None
    for misses in (2, 3, 2, "lose", 0, "skip", "skip", 5):
        if misses == "lose":
            player.miss(player.start(), 6)
            assert totals(player) == (4, 3, 0, 3)
        elif misses != "skip":
            player.win(player.start(), misses)
        api.clock.advance(DAY)

    found = stats(player)
    assert totals(player) == (6, 5, 1, 3)
    assert bars(found) == {(1, 1): 1, (2, 2): 0, (3, 3): 2, (4, 4): 1, (5, 5): 0, (6, 6): 1}
    assert (found["best_guesses"], found["average_guesses"]) == (1, 3.4)
    assert (found["best_score"], found["average_score"]) == (6, 3)
    assert calendar(player, since="2026-07-04", until="2026-07-08") == [
        ("2026-07-04", "won"),
        ("2026-07-05", "lost"),
        ("2026-07-06", "won"),
    ]
    assert totals(player, language="bg") == totals(player, variant="suns") == (0, 0, 0, 0)
    assert totals(api.guest()) == (0, 0, 0, 0)


def test_an_unfinished_game_is_a_loss_only_once_its_date_closes(api):
    player = api.guest()
    player.win(player.start())
    api.clock.advance(DAY)
    unfinished = player.miss(player.start())

    api.clock.set(datetime(2026, 7, 4, 12, 59, tzinfo=UTC))
    player.start()  # With no move, it was never played.
    assert totals(player) == (1, 1, 1, 1)
    assert calendar(player)[1:] == [("2026-07-03", "playing")]

    api.clock.set(datetime(2026, 7, 4, 13, 0, tzinfo=UTC))
    assert totals(player) == (2, 1, 0, 1)
    player.win(unfinished)
    assert totals(player) == (2, 1, 0, 1)
    assert calendar(player)[1:] == [("2026-07-03", "lost")]


def test_a_win_after_midnight_counts_for_the_day_it_began(api):
    player = api.guest()
    api.clock.set(datetime(2026, 7, 2, 20, 59, tzinfo=UTC))
    late = player.miss(player.start(timezone="Europe/Sofia"))
    api.clock.advance(timedelta(minutes=2))
    player.win(late)
    player.win(player.start(timezone="Europe/Sofia"))
    assert calendar(player) == [("2026-07-02", "won"), ("2026-07-03", "won")]
    assert totals(player) == (2, 2, 2, 2)


def test_a_streak_survives_flying_over_the_date_line(api):
    player = api.guest()
    player.win(player.start(timezone="America/Los_Angeles"))
    api.clock.advance(timedelta(hours=25))
    assert player.win(player.start(timezone="Pacific/Auckland"))["date"] == "2026-07-04"
    assert totals(player) == (2, 2, 1, 1)  # The date that was flown over can still join the two.

    player.win(player.start(mode="archive", date="2026-07-03", timezone="Pacific/Auckland"))
    api.clock.advance(DAY)
    assert totals(player) == (3, 3, 3, 3)


def test_a_win_counts_though_the_clock_steps_back_into_yesterday(tmp_path):
    with Api(data_dir=tmp_path, timezone="UTC") as api:
        player = api.guest()
        api.clock.set(datetime(2026, 7, 3, 0, 0, 30, tzinfo=UTC))
        begun = player.miss(player.start())
        api.clock.advance(timedelta(minutes=-2))
        player.win(begun)
        assert totals(player) == (1, 1, 1, 1)
        api.clock.advance(2 * DAY)
        assert calendar(player) == [("2026-07-03", "won")]


def test_today_names_the_earlier_dates_that_still_count(api):
    player = api.guest()
    yesterday = {"date": "2026-07-01", "closes_at": "2026-07-02T13:00:00Z", "seconds_left": 3600}
    assert ok(player.get("/me/today"))["still_open"] == [yesterday]
    ahead = ok(player.get("/me/today", timezone="Pacific/Kiritimati"))["still_open"]
    assert [it["date"] for it in ahead] == ["2026-07-01", "2026-07-02"]
    api.clock.advance(timedelta(hours=1))
    assert ok(player.get("/me/today"))["still_open"] == []


def test_the_archive_and_practice_do_not_count_as_daily_games(api):
    player = api.guest()
    player.win(player.start(mode="archive", date="2026-06-01"))
    player.win(player.start(mode="practice"))
    assert totals(player) == (0, 0, 0, 0)
    assert calendar(player) == []


def test_moons_and_suns_is_charted_by_score(api):
    player = api.guest()
    player.win(player.start("suns"), misses=7)
    api.clock.advance(DAY)
    player.resign(player.start("suns"))
    found = stats(player, "suns")
    assert found["chart"]["of"] == "score"
    assert {band for band, count in bars(found).items() if count} == {(106, 120)}
    assert (found["best_score"], found["average_score"]) == (115, 57.5)
    covered = [score for low, high in reversed(bars(found)) for score in range(low, high + 1)]
    assert covered == list(range(1, 151))


def test_several_boards_are_kept_apart_by_their_number(api):
    player = api.guest()
    player.win(player.start("multi", language="bg"), misses=1)
    for boards, misses in (2, 0), (2, 3), (8, 0):
        player.win(player.start("multi", "practice", "bg", boards=boards), misses)
    player.miss(player.start("multi", "practice", "bg", boards=2))

    found = stats(player, "multi", "bg")
    assert bars(found) == {(4, 4): 0, (5, 5): 1, (6, 6): 0, (7, 7): 0, (8, 8): 0, (9, 9): 0}
    names = "boards", "length", "played", "best_guesses", "average_guesses"
    practice = [tuple(row[name] for name in names) for row in found["practice"]]
    assert practice == [(2, 5, 2, 2, 3.5), (8, 5, 1, 8, 8)]


def test_adversary_has_a_best_and_an_average_from_practice(api):
    player = api.guest()
    view = player.start("adversary", "practice")
    while view["status"] == "playing":
        view = player.guess(view, api.secrets(view)[0])
    player.resign(player.start("adversary", "practice"))

    found = stats(player, "adversary")
    assert not found["daily"]
    assert totals(player, variant="adversary") == (2, 1, 0, 0)
    assert (found["best_guesses"], found["average_guesses"]) == (view["turn"], view["turn"])
    assert (found["best_score"], found["average_score"]) == (view["score"], view["score"] / 2)
    assert sum(bars(found).values()) == 1


def test_unknown_series_are_refused(api):
    player = api.guest()
    for query in {"variant": "chess"}, {"language": "xx"}:
        assert refusal(player.get("/me/stats", **query)) == (422, "invalid_request")
    assert refusal(api.stranger().get("/me/stats")) == (401, "unauthorized")
