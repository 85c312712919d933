"""Moving a guest's rows to an account. What is not moved goes when the guest is removed."""

import datetime as dt

from sqlalchemy import Connection, Table, exists, select

from lunisol.features.challenges.tables import challenges
from lunisol.features.daily.tables import deals, results
from lunisol.features.play.tables import games
from lunisol.features.stats.tables import imported_stats

_SERIES = ("league", "variant", "language", "date")


def move_games(db: Connection, guest_id: str, account_id: str) -> None:
    """A puzzle that the account has only opened, with no move, is an empty place."""
    others = games.alias()
    played = select(others.c.puzzle).where(others.c.player_id == guest_id, others.c.turn > 0)
    unplayed = games.c.player_id == account_id, games.c.turn == 0
    db.execute(games.delete().where(*unplayed, games.c.puzzle.in_(played)))
    _fill_gaps(db, games, ("puzzle",), guest_id, account_id)


def move_results(db: Connection, guest_id: str, account_id: str, ranked_from: dt.date) -> None:
    """The results of the games that moved. Those of earlier dates no longer rank."""
    moved = select(games.c.id).where(games.c.player_id == account_id)
    statement = results.update().where(
        results.c.player_id == guest_id, results.c.game_id.in_(moved)
    )
    ranked = results.c.ranked & (results.c.date >= ranked_from)
    db.execute(statement.values(player_id=account_id, ranked=ranked))
    unranked = select(results.c.game_id).where(results.c.player_id == account_id, ~results.c.ranked)
    db.execute(games.update().where(games.c.id.in_(unranked)).values(ranked=False))


def move_imports(db: Connection, guest_id: str, account_id: str) -> None:
    _fill_gaps(db, imported_stats, ("variant", "language"), guest_id, account_id)


def move_challenges(db: Connection, guest_id: str, account_id: str) -> None:
    """The account is then unranked on the challenges that either of the two set."""
    guests = challenges.c.author_id == guest_id
    db.execute(challenges.update().where(guests).values(author_id=account_id))
    authored = select(challenges.c.id).where(challenges.c.author_id == account_id)
    own_challenges = games.c.player_id == account_id, games.c.challenge_id.in_(authored)
    db.execute(games.update().where(*own_challenges).values(ranked=False))


def unrank_chosen_words(db: Connection, guest_id: str, account_id: str) -> None:
    """The account knew the answer on any date whose word either of the two chose."""
    for table in (games, results):
        same_puzzle = (deals.c[name] == table.c[name] for name in _SERIES)
        chose = exists().where(deals.c.chosen_by.in_([guest_id, account_id]), *same_puzzle)
        db.execute(
            table.update().where(table.c.player_id == account_id, chose).values(ranked=False)
        )


def _fill_gaps(
    db: Connection, table: Table, key: tuple[str, ...], guest_id: str, account_id: str
) -> None:
    own = table.alias()
    same_key = (own.c[name] == table.c[name] for name in key)
    taken = exists().where(own.c.player_id == account_id, *same_key)
    statement = table.update().where(table.c.player_id == guest_id, ~taken)
    db.execute(statement.values(player_id=account_id))
