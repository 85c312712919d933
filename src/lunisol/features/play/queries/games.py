"""Queries on games."""

import datetime as dt
import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, select

from lunisol.db.prepared import Prepared
from lunisol.db.statements import insert_if_new
from lunisol.features.play.tables import games
from lunisol.rules.game import Game
from lunisol.rules.moves import Move, MoveKind
from lunisol.rules.variant import Variant
from lunisol.rules.view import Difficulty, Status


class GameRecord(NamedTuple):
    """A row of `games`. It holds the secrets, so it never leaves the service."""

    id: str
    player_id: str
    contest: str | None
    round: int | None
    variant: str
    language: str
    mode: str
    date: dt.date | None
    ranked: bool
    difficulty: str
    secrets: str
    pool: str
    moves: str
    turn: int
    status: str
    guesses: int
    score: int
    started_at: dt.datetime
    updated_at: dt.datetime
    ended_at: dt.datetime | None
    deadline: dt.datetime | None
    kept_counts: str | None = None

    def is_overdue(self, now: dt.datetime) -> bool:
        return self.deadline is not None and self.deadline <= now and self.ended_at is None


RECORDS = select(*games.c[GameRecord._fields])

_OWN = Prepared(RECORDS.filter_by(id=bindparam("id"), player_id=bindparam("player_id")))
_ROUND = Prepared(
    RECORDS.filter_by(**{name: bindparam(name) for name in ("contest", "player_id", "round")})
)
_AS_READ = ("id", "player_id", "ranked", "difficulty", "turn", "pool", "deadline")
_CHANGING = ("difficulty", "moves", "turn", "status", "guesses", "score", "updated_at", "ended_at")
_IF_AS_READ = games.update().where(
    *(games.c[it] == bindparam(f"read_{it}") for it in _AS_READ if it != "deadline"),
    games.c.deadline.is_not_distinct_from(bindparam("read_deadline", type_=games.c.deadline.type)),
)
_UPDATE = Prepared(_IF_AS_READ)
_REPLACE_POOL = Prepared(_IF_AS_READ)
_OVERDUE_AT_ONCE = 50


def state_of(game: Game, now: dt.datetime) -> dict[str, Any]:
    """The columns that a move changes."""
    view, ended_at = game.view, now if game.view.ending else None
    state = view.turn, view.status.value, view.guesses_made, view.score, now, ended_at
    values = game.difficulty.value, encode_moves(game.moves), *state
    return dict(zip(_CHANGING, values, strict=True))


def unplayed_state(variant: Variant, secrets: Sequence[str], now: dt.datetime) -> dict[str, Any]:
    """The `state_of` a new game, without the replay that the writer must not wait for."""
    score = variant.score(1, variant.max_guesses(len(secrets[0]), len(secrets)), 0)
    values = Difficulty.NORMAL.value, "", 0, Status.PLAYING.value, 0, score, now, None
    return dict(zip(_CHANGING, values, strict=True))


def add(db: Connection, record: GameRecord) -> bool:
    """False if the player already has a game of this round."""
    return insert_if_new(db, games, record._asdict())


def update(db: Connection, read: GameRecord, new: GameRecord) -> bool:
    """False if another request changed the game since it was read."""
    expected = {f"read_{name}": getattr(read, name) for name in _AS_READ}
    return _UPDATE.run(db, expected | {name: getattr(new, name) for name in _CHANGING}) == 1


def replace_pool(db: Connection, read: GameRecord, game: Game) -> None:
    """With that of a game `without_pool`, unless its player has moved since it was read."""
    deal = {"secrets": " ".join(game.dealt), "pool": game.pool.digest}
    expected = {f"read_{name}": getattr(read, name) for name in _AS_READ}
    _REPLACE_POOL.run(db, expected | deal | {"kept_counts": json.dumps(game.kept_counts)})


def unrank(db: Connection, player_id: str, which: ColumnElement[bool]) -> None:
    db.execute(games.update().where(games.c.player_id == player_id, which).values(ranked=False))


def find_own(db: Connection, player_id: str, game_id: str) -> GameRecord | None:
    row = _OWN.first(db, {"id": game_id, "player_id": player_id})
    return GameRecord(*row) if row else None


def find_round(
    db: Connection, player_id: str, contest: str | None, round: int | None
) -> GameRecord | None:
    if round is None:
        return None
    row = _ROUND.first(db, {"contest": contest, "player_id": player_id, "round": round})
    return GameRecord(*row) if row else None


def games_in(db: Connection, player_id: str, contests: Sequence[str]) -> list[GameRecord]:
    query = RECORDS.where(games.c.contest.in_(contests), games.c.player_id == player_id)
    return [GameRecord(*row) for row in db.execute(query)]


def any_game_in(db: Connection, contest: str) -> GameRecord | None:
    row = db.execute(RECORDS.where(games.c.contest == contest).limit(1)).first()
    return GameRecord(*row) if row else None


def overdue(db: Connection, now: dt.datetime) -> list[GameRecord]:
    """Only the first few, so that one transaction can end them."""
    query = RECORDS.where(games.c.deadline <= now, games.c.ended_at.is_(None))
    rows = db.execute(query.order_by(games.c.deadline).limit(_OVERDUE_AT_ONCE))
    return [GameRecord(*row) for row in rows]


def newest_first(
    db: Connection,
    player_id: str,
    *only: ColumnElement[bool],
    limit: int,
    before_id: str | None = None,
) -> list[GameRecord]:
    query = RECORDS.where(games.c.player_id == player_id, *only)
    if before_id:
        query = query.where(games.c.id < before_id)
    return [GameRecord(*row) for row in db.execute(query.order_by(games.c.id.desc()).limit(limit))]


def encode_moves(moves: Sequence[Move]) -> str:
    return " ".join(move.word if move.kind is MoveKind.GUESS else f"!{move.kind}" for move in moves)


def decode_moves(text: str) -> tuple[Move, ...]:
    return tuple(
        Move(MoveKind(token[1:])) if token.startswith("!") else Move(MoveKind.GUESS, token)
        for token in text.split()
    )
