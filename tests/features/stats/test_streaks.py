"""Streaks against a plain model, and what no merge or passing day may do to them."""

import random
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lunisol.features.stats.streaks import streaks
from tests.features.players.people import link, stats, totals
from tests.features.stats.test_importing import bring
from tests.support.api import Api, ok

DAY = timedelta(days=1)


@given(st.text("WL.", max_size=12), st.text("WL.", min_size=1, max_size=3))
def test_the_best_is_the_longest_run_and_the_current_the_longest_since_a_loss(closed, still_open):
    first = date(2026, 1, 1)
    won_on = {first + n * DAY: it == "W" for n, it in enumerate(closed + still_open) if it != "."}
    history = closed.replace(".", "L") + still_open
    current = max(map(len, history.split("L")[-1].split(".")))
    best = max(map(len, history.replace(".", "L").split("L")))
    assert streaks(won_on, first + len(closed) * DAY)[:2] == (current, best)


@pytest.mark.parametrize(("ending", "streak"), [("win", 47), ("resign", 1), (None, 1)])
def test_a_day_left_unfinished_joins_two_runs_only_when_it_is_won(api, ending, streak):
    player = api.guest()
    ok(bring(player, streak=45, best_streak=45))
    unfinished = player.miss(player.start())
    api.clock.advance(timedelta(hours=20))
    player.win(player.start())
    assert totals(player)[2:] == (45, 45)
    assert stats(player)["streak_until"] == "2026-07-01"

    if ending:
        getattr(player, ending)(unfinished)
    api.clock.advance(timedelta(hours=10))
    assert totals(player)[2:] == (streak, max(45, streak))


def test_a_guests_abandoned_daily_does_not_cut_an_imported_streak(api):
    owner, guest = api.guest(), api.guest()
    guest.miss(guest.start())
    api.clock.advance(5 * DAY)
    ok(bring(owner))
    owner.win(owner.start())
    ok(link(guest, owner, merge=True))
    assert totals(owner) == (202, 191, 44, 44)


def test_a_streak_goes_on_past_a_guests_loss_and_is_corrected_with_its_import(api):
    owner, guest = api.guest(), api.guest()
    ok(bring(owner))
    guest.resign(guest.start())
    ok(link(guest, owner, merge=True))
    assert totals(owner)[2:] == (43, 43)
    api.clock.advance(DAY)
    owner.win(owner.start())
    assert totals(owner)[2:] == (44, 44)
    ok(owner.request("DELETE", "/me/stats/import?variant=classic&language=en"))
    assert totals(owner)[2:] == (1, 1)


def test_correcting_an_imports_totals_leaves_the_streak_that_a_merge_kept(api):
    owner, guest = api.guest(), api.guest()
    figures = ok(bring(owner))["imported"] | {"variant": "classic", "language": "en"}
    guest.resign(guest.start())
    ok(link(guest, owner, merge=True))
    ok(owner.request("PUT", "/me/stats/import", json=figures | {"played": 300}))
    assert totals(owner) == (301, 190, 43, 43)


@pytest.mark.parametrize("importing_first", [True, False])
def test_a_kept_streak_of_games_played_here_outlasts_an_import(api, importing_first):
    owner, guest = api.guest(), api.guest()
    if importing_first:
        ok(bring(owner))
    for _ in range(3):
        owner.win(owner.start())
        api.clock.advance(DAY)
    guest.resign(guest.start())
    ok(link(guest, owner, merge=True))
    if not importing_first:
        ok(bring(owner, until="2026-07-01"))
    ok(owner.request("DELETE", "/me/stats/import?variant=classic&language=en"))
    assert totals(owner)[2:] == (3, 3)


class Diary:
    """A player who is asked each evening, when yesterday has closed, and two counters."""

    def __init__(self, api):
        self.player = api.guest()
        self.streak = self.best = 0
        self.imported = False

    def bring(self, streak):
        """Before today's game. Earlier wins here may be among the imported ones."""
        yesterday = str(self.player.api.clock().date() - DAY)
        ok(bring(self.player, streak=streak, best_streak=streak, until=yesterday))
        self.streak, self.imported = max(self.streak, streak), True
        self.best = max(self.best, self.streak)

    def play(self, ending):
        if ending != "skip":
            getattr(self.player, ending)(self.player.start())
        self.streak = {"win": self.streak + 1, "resign": 0}.get(ending, self.streak)
        self.best = max(self.best, self.streak)
        self.decided = ending in ("win", "resign")

    def sleep(self):
        self.streak = self.streak if self.decided else 0

    def check(self):
        assert totals(self.player)[2:] == (self.streak, self.best)


@pytest.mark.parametrize("seed", range(6))
def test_random_days_imports_and_merges_agree_with_a_diary(tmp_path, seed):
    dice = random.Random(seed)
    with Api(data_dir=tmp_path) as api:
        api.clock.advance(timedelta(hours=8))
        owner, guest = Diary(api), Diary(api)
        for _ in range(16):
            for it in owner, guest:
                if not it.imported and dice.random() < 0.2:
                    it.bring(dice.randrange(50))
                    it.check()
                it.play(dice.choice(["win", "win", "win", "win", "resign", "miss", "skip"]))
                it.check()
            if dice.random() < 0.3:
                _merge(guest, owner)
                guest = Diary(api)
                guest.play("skip")
            api.clock.advance(DAY)
            for it in owner, guest:
                it.sleep()


def _merge(guest, owner):
    """One's wins may fill the other's gaps, so the diary goes on from what the merge gave."""
    ok(link(guest.player, owner.player, merge=True))
    merged = stats(owner.player)
    assert merged["streak"] >= max(guest.streak, owner.streak)
    assert merged["best_streak"] >= max(guest.best, owner.best, merged["streak"])
    owner.streak, owner.best = merged["streak"], merged["best_streak"]
    owner.imported |= guest.imported
    owner.decided = merged["streak_until"] == str(owner.player.api.clock().date())
