"""The totals that are kept up must equal a plain recount, whatever happens and in any order."""

import random
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from itertools import count

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from lunisol.app.work import Change
from lunisol.features.daily import DAILY
from lunisol.features.daily.puzzles import Puzzle
from lunisol.features.daily.queries import outcomes
from lunisol.features.daily.tables import results
from lunisol.features.games import playing
from lunisol.features.games.types import NewGame
from lunisol.features.leaderboards.pages import LeaderboardQuery, leaderboard
from lunisol.features.play import own_record
from lunisol.features.play.queries import games
from lunisol.features.play.types import NewMove
from lunisol.features.players import merging, profile, removal
from lunisol.features.players.queries import accounts
from lunisol.features.players.tables import players
from lunisol.features.players.tokens import authenticate, create_guest
from lunisol.features.players.types import ProfileChange
from lunisol.rules.refusal import RefusedError
from tests.support.history import fill, token

SAME_PERIOD = {
    "day": lambda date: date,
    "week": lambda date: date.isocalendar()[:2],
    "month": lambda date: (date.year, date.month),
    "all": lambda date: None,
}
PLAYS = [
    (variant, zone, words)
    for variant in ("classic", "suns")
    for zone in ("UTC", "Pacific/Kiritimati")
    for words in (["sword"], ["sword", "SECRET"], ["SECRET"], [None])
]
names = (f"Player {n}" for n in count())


def change(service, token, use_case, *arguments):
    return service.change(
        lambda work: use_case(work, authenticate(work, token), *arguments)
    ).result()


def play(service, token, variant, zone, words):
    asked = NewGame(mode="daily", variant=variant, language="en", timezone=zone)
    view = change(service, token, playing.start_game, asked)
    secret = change(service, token, lambda *its: Change(own_record(*its, view.id).secrets))
    for word in words:
        move = {"kind": "guess", "word": word.replace("SECRET", secret)} if word else {}
        asked = NewMove(**{"turn": view.turn, "kind": "resign"} | move)
        view = change(service, token, playing.make_move, view.id, asked)


def set_listed(service, token, listed):
    change(service, token, profile.change_profile, ProfileChange(name=next(names), listed=listed))


def merge_into(service, token, other_token):
    def merge(work):
        guest, account = (authenticate(work, it).id for it in (token, other_token))
        locked = accounts.lock(work.db, guest, account)
        if len(locked) == 2:
            merging.merge(work, locked[guest], locked[account])

    service.submit(merge).result()


def delete(service, token):
    service.submit(lambda work: removal.remove_player(work, authenticate(work, token).id)).result()


def act(service, tokens, seat, action, *details):
    """Whoever is gone gives their seat to a new player."""
    if action is merge_into:
        details = [tokens[details[0]]]
    with suppress(RefusedError):
        action(service, tokens[seat], *details)
    if action in (merge_into, delete):
        tokens[seat] = service.submit(create_guest).result()


def assert_equal_to_a_recount(work):
    listed = dict(
        work.db.execute(select(players.c.id, players.c.name).where(players.c.listed)).all()
    )
    rows = work.db.execute(select(results).where(results.c.ranked)).all()
    by_puzzle = defaultdict(Counter)
    for it in rows:
        by_puzzle[it.variant, it.date][it.finished, it.guesses * it.won, it.score] += 1
    for (variant, date), expected in by_puzzle.items():
        assert outcomes.of_puzzle(work.db, Puzzle(DAILY, variant, "en", date).key) == expected
        for period, of in SAME_PERIOD.items():
            counted = [it for it in rows if it.variant == variant and of(it.date) == of(date)]
            asked = LeaderboardQuery(variant=variant, period=period, date=date, limit=7)
            assert sorted(every_page(work, asked)) == recounted_board(counted, listed)
    return len(rows)


def recounted_board(rows, listed):
    own = {name: [it for it in rows if it.player_id == player] for player, name in listed.items()}
    score = {name: sum(it.score for it in mine) for name, mine in own.items() if mine}
    rank = {name: 1 + sum(it > total for it in score.values()) for name, total in score.items()}
    won = {name: sum(it.won for it in mine) for name, mine in own.items()}
    return sorted((rank[it], it, score[it], len(own[it]), won[it], len(score)) for it in score)


def every_page(work, asked):
    page = leaderboard(work, None, asked)
    yield from (
        (it.rank, it.name, it.score, it.played, it.won, page.players) for it in page.entries
    )
    if page.next:
        yield from every_page(work, asked.model_copy(update={"cursor": page.next}))


seats = st.integers(0, 3)
a_play = st.builds(lambda seat, how: (seat, play, *how), seats, st.sampled_from(PLAYS))
steps = st.one_of(
    a_play,
    a_play.map(tuple),  # Twice, to make play the likeliest step.
    st.tuples(seats, st.just(set_listed), st.booleans()),
    st.tuples(seats, st.just(merge_into), seats),
    st.tuples(seats, st.just(delete)),
    st.sampled_from([timedelta(hours=13), timedelta(days=3)]),
)


@settings(max_examples=15, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
@given(st.lists(steps, min_size=20, max_size=30))
def test_after_any_history(api, history):
    tokens = [api.service.submit(create_guest).result() for _ in range(4)]
    for seat in range(3):
        act(api.service, tokens, seat, set_listed, True)
    for step in history:
        if isinstance(step, timedelta):
            api.clock.advance(step)
        else:
            act(api.service, tokens, *step)
    with api.service.write() as work:
        assert_equal_to_a_recount(work)
        for player_id in work.db.scalars(select(players.c.id)).all():
            removal.remove_player(work, player_id)


def test_under_concurrent_writers(api):
    dice = random.Random(1)
    tokens = [api.service.submit(create_guest).result() for _ in range(10)]

    def step():
        seat = dice.randrange(len(tokens))
        rare = [(seat, delete), (seat, merge_into, dice.randrange(len(tokens)))]
        listings = [(seat, set_listed, listed) for listed in (True, True, True, False)]
        return dice.choice([(seat, play, *how) for how in PLAYS] + listings + rare)

    with ThreadPoolExecutor(8) as pool:
        for _ in range(3):
            list(pool.map(lambda it: act(api.service, tokens, *it), [step() for _ in range(70)]))
            api.clock.advance(timedelta(days=2))
    with api.service.read() as work:
        assert assert_equal_to_a_recount(work) > 10


def test_the_benchmarks_history_is_one_that_play_could_have_left(api):
    fill(api.service, games=100, players=20)
    with api.service.read() as work:
        assert assert_equal_to_a_recount(work) == 100
        player = authenticate(work, token(3))
        for record in games.newest_first(work.db, player.id, limit=20):
            view = playing.view_game(work, player, record.id).answer
            assert (view.status, view.score) == (record.status, record.score)
