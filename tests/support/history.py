"""Fills an empty database with a past: finished daily games, and all that the server keeps of them.

Every row is one that play would have written, but they are written in bulk. All players are
named and listed, which is the most work for a leaderboard. Player n signs in with `token(n)`.
"""

import datetime as dt
import math
import random
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, func, select

from lunisol.app.ids import hash_token
from lunisol.app.service import Service
from lunisol.app.work import Work
from lunisol.features.daily import DAILY, deal
from lunisol.features.daily import tables as daily_tables
from lunisol.features.daily.puzzles import Puzzle
from lunisol.features.daily.queries import outcomes
from lunisol.features.daily.queries.results import Result
from lunisol.features.leaderboards.tables import score_counts, totals
from lunisol.features.leaderboards.totals import gains
from lunisol.features.lists import WordSource
from lunisol.features.play import tables as play_tables
from lunisol.features.play.queries.games import encode_moves
from lunisol.features.players import tables
from lunisol.features.players.names import read_name
from lunisol.rules.game import Game
from lunisol.rules.moves import Move, MoveKind
from lunisol.rules.view import Status
from lunisol.variants import VARIANTS
from lunisol.words.language import load_language

VARIANTS_PLAYED = ("classic", "suns")
LANGUAGE = "en"
_PLAYERS_A_BATCH = 5_000

Row = dict[str, Any]


class Ending(NamedTuple):
    """One way to play a puzzle. `game` is its row, but for whose it is."""

    puzzle: Puzzle
    game: Row
    won: bool
    guesses: int
    score: int


def token(player: int) -> str:
    return f"benchmark-player-{player}"


def fill(service: Service, games: int, players: int) -> None:
    """Exactly so many games, on dates up to today by the service's clock, the same on each run."""
    dice = random.Random(0)
    ids = sorted(f"{dice.getrandbits(80):020x}" for _ in range(players))
    shares = _shares(dice, games, players)
    with service.write() as work:
        if service.database.is_sqlite:
            work.db.exec_driver_sql("PRAGMA cache_size = -400000")
        days = math.ceil(1.5 * max(shares) / len(VARIANTS_PLAYED))
        puzzles = [_endings(work, dice, puzzle) for puzzle in _puzzles(work, days)]
        _add_players(work, ids)
        for start in range(0, players, _PLAYERS_A_BATCH):
            batch = range(start, min(start + _PLAYERS_A_BATCH, players))
            played = {
                ids[n]: list(map(dice.choice, dice.sample(puzzles, shares[n]))) for n in batch
            }
            _add_games(work.db, played)
        key_and_score = totals.c.leaderboard, totals.c.score
        counts = select(*key_and_score, func.count()).group_by(*key_and_score)
        work.db.execute(score_counts.insert().from_select(score_counts.columns.keys(), counts))
        if not service.database.is_sqlite:
            work.db.exec_driver_sql("ANALYZE")  # As autovacuum would have by now.
    service.database.engine.dispose()  # Later queries get the ordinary page cache.


def _shares(dice: random.Random, games: int, players: int) -> list[int]:
    """Games for each player: from one to nearly twice the average."""
    shares = [games // players + (n < games % players) for n in range(players)]
    for n in range(0, players - 1, 2):
        given = dice.randrange(max(1, shares[n + 1]))
        shares[n] += given
        shares[n + 1] -= given
    return shares


def _puzzles(work: Work, days: int) -> Iterator[Puzzle]:
    today = work.calendar.today(work.now, None)
    for back in range(days):
        for variant in VARIANTS_PLAYED:
            yield Puzzle(DAILY, variant, LANGUAGE, today - dt.timedelta(days=back))


def _endings(work: Work, dice: random.Random, puzzle: Puzzle) -> list[Ending]:
    """A win on each guess from the second on, and a loss."""
    dealt = deal(work, puzzle, WordSource(load_language(LANGUAGE)))
    for write in dealt.writes:
        write(work)
    (secret,), pool = dealt.answer.deal
    variant = VARIANTS[puzzle.variant]
    limit = min(20, variant.max_guesses(pool.length, 1))
    misses = dice.sample([word for word in pool if word != secret], limit - 1)
    wins = [[*misses[:count], secret] for count in range(1, limit)]
    plays = [[Move(MoveKind.GUESS, word) for word in words] for words in wins]
    plays.append([Move(MoveKind.GUESS, misses[0]), Move(MoveKind.RESIGN)])
    return [_ending(puzzle, Game(variant, (secret,), pool, moves=tuple(it))) for it in plays]


def _ending(puzzle: Puzzle, game: Game) -> Ending:
    view = game.view
    midnight = int(dt.datetime.combine(puzzle.date, dt.time(), dt.UTC).timestamp())
    row: Row = {
        "variant": puzzle.variant,
        "language": puzzle.language,
        "date": puzzle.date.isoformat(),
        "contest": puzzle.key,
        "round": 1,
        "mode": "daily",
        "ranked": True,
        "difficulty": game.difficulty.value,
        "secrets": game.dealt[0],
        "pool": game.pool.digest,
        "moves": encode_moves(game.moves),
        "turn": view.turn,
        "status": view.status.value,
        "guesses": view.guesses_made,
        "score": view.score,
        "updated_at": midnight,
        "started_at": midnight * 1000,
        "ended_at": midnight * 1000,
    }
    return Ending(puzzle, row, view.status is Status.WON, view.guesses_made, view.score)


def _add_players(work: Work, ids: Sequence[str]) -> None:
    now = {"created_at": work.now}
    names = (read_name(f"Player {n}") for n in range(len(ids)))
    players = [
        {"id": it, "name": text, "name_folded": folded, "name_key": key, "listed": True, **now}
        for it, (text, folded, key) in zip(ids, names, strict=True)
    ]
    devices = [
        {"token_hash": hash_token(token(n)), "player_id": it, "seen_at": work.now, **now}
        for n, it in enumerate(ids)
    ]
    work.db.execute(tables.players.insert(), players)
    work.db.execute(tables.devices.insert(), devices)


def _add_games(db: Connection, played: dict[str, list[Ending]]) -> None:
    games, results, sums = [], [], []
    for player, endings in played.items():
        own = []
        for puzzle, game, won, guesses, score in endings:
            started = (game["updated_at"] * 1_000_000) + VARIANTS_PLAYED.index(puzzle.variant)
            game_id = f"{started:014x}{player[:12]}"
            games.append((game_id, player, *game.values()))
            own.append(
                Result(
                    player,
                    DAILY,
                    puzzle.variant,
                    LANGUAGE,
                    puzzle.date,
                    game_id,
                    True,
                    True,
                    won,
                    guesses,
                    score,
                )
            )
        results += own
        sums += [(player, key, *total) for key, total in gains(own).items()]
    copy_rows(db, play_tables.games, ["id", "player_id", *game], games)
    dated = [(*it[:4], it.date.isoformat(), *it[5:]) for it in results]
    copy_rows(db, daily_tables.results, Result._fields, dated)
    copy_rows(db, totals, totals.columns.keys(), sums)
    outcomes.count(db, results)


def copy_rows(db: Connection, table: Table, names: Sequence[str], rows: Sequence[Any]) -> None:
    """Each driver's quickest way in."""
    driver: Any = db.connection.driver_connection
    target = f"{table.name} ({', '.join(names)})"
    if db.dialect.name == "sqlite":
        driver.executemany(f"INSERT INTO {target} VALUES ({', '.join('?' * len(names))})", rows)
        return
    with driver.cursor().copy(f"COPY {target} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
