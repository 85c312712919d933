"""Queries on games."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from lunisol.db.prepared import Prepared
from lunisol.db.statements import insert_if_new
from lunisol.features.play.tables import games
from lunisol.rules.game import Game
from lunisol.rules.moves import Move, MoveKind


class GameRecord(NamedTuple):
    """A row of `games`. It holds the secrets, so it never leaves the service."""

    id: str
    player_id: str
    puzzle: str | None
    variant: str
    language: str
    mode: str
    date: dt.date | None
    league: str
    challenge_id: str | None
    ranked: bool
    difficulty: str
    secrets: str
    pool: str
    moves: str
    turn: int
    status: str
    guesses: int
    score: int
    updated_at: dt.datetime


RECORDS = select(*(games.c[name] for name in GameRecord._fields))

_INSERT = Prepared(games.insert())
_OWN = Prepared(
    RECORDS.where(games.c.id == bindparam("id"), games.c.player_id == bindparam("player_id"))
)
_ADVANCE = Prepared(
    games.update().where(
        games.c.id == bindparam("game_id"),
        games.c.turn == bindparam("read_turn"),
        games.c.difficulty == bindparam("read_difficulty"),
    )
)


def add(db: Connection, record: GameRecord) -> bool:
    """False if the player already has a game of this puzzle."""
    if record.puzzle is None:
        return _INSERT.run(db, record._asdict()) == 1
    return insert_if_new(db, games, record._asdict())


def find_own(db: Connection, player_id: str, game_id: str) -> GameRecord | None:
    row = _OWN.first(db, {"id": game_id, "player_id": player_id})
    return GameRecord(*row) if row else None


def of_puzzles(db: Connection, player_id: str, keys: Sequence[str]) -> list[GameRecord]:
    query = RECORDS.where(games.c.puzzle.in_(keys), games.c.player_id == player_id)
    return [GameRecord(*row) for row in db.execute(query)]


def advance(db: Connection, record: GameRecord, game: Game, now: dt.datetime) -> bool:
    """Store the game's new state. False if another request changed it since `record` was read."""
    view = game.view
    values = {
        "game_id": record.id,
        "read_turn": record.turn,
        "read_difficulty": record.difficulty,
        "difficulty": game.difficulty.value,
        "moves": encode_moves(game.moves),
        "turn": view.turn,
        "status": view.status.value,
        "guesses": view.guesses_made,
        "score": view.score,
        "updated_at": now,
    }
    return _ADVANCE.run(db, values) == 1


def newest_first(
    db: Connection,
    player_id: str,
    *,
    limit: int,
    before_id: str | None = None,
    variant: str | None = None,
    language: str | None = None,
    since: dt.date | None = None,
    until: dt.date | None = None,
) -> list[GameRecord]:
    query = RECORDS.where(games.c.player_id == player_id)
    if before_id:
        query = query.where(games.c.id < before_id)
    if variant:
        query = query.where(games.c.variant == variant)
    if language:
        query = query.where(games.c.language == language)
    if since:
        query = query.where(games.c.date >= since)
    if until:
        query = query.where(games.c.date <= until)
    return [GameRecord(*row) for row in db.execute(query.order_by(games.c.id.desc()).limit(limit))]


def encode_moves(moves: Sequence[Move]) -> str:
    return " ".join(move.word if move.kind is MoveKind.GUESS else f"!{move.kind}" for move in moves)


def decode_moves(text: str) -> tuple[Move, ...]:
    return tuple(
        Move(MoveKind(token[1:])) if token.startswith("!") else Move(MoveKind.GUESS, token)
        for token in text.split()
    )
