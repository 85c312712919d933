"""What becomes of a player's games."""

from datetime import datetime

from sqlalchemy import ColumnElement, exists, func, select

from lunisol.app.work import Work
from lunisol.db.statements import hand_over
from lunisol.features.play.erasing import erase_pools
from lunisol.features.play.tables import games
from lunisol.features.players import GameCount, PlayerRows, players

_PLAYED = (games.c.player_id == players.c.id) & (games.c.turn > 0)


def _merge(work: Work, guest_id: str, account_id: str) -> None:
    """A game that the account has only opened, with no move, is an empty place."""
    guests = games.alias()
    same_round = guests.c.contest == games.c.contest, guests.c.round == games.c.round
    played = exists().where(guests.c.player_id == guest_id, guests.c.turn > 0, *same_round)
    work.db.execute(
        games.delete().where(games.c.player_id == account_id, games.c.turn == 0, played)
    )
    hand_over(work.db, games, guest_id, account_id, unless_same=("contest", "round"))


def _delete(work: Work, player_id: str) -> None:
    """The games go with the player's row, and may have been the last on their pools."""
    erase_pools(work)


def _belongings(since: datetime) -> ColumnElement[bool]:
    finished_round = games.c.round.is_not(None) & games.c.ended_at.is_not(None)
    return exists().where(_PLAYED, finished_round | (games.c.updated_at >= since))


PLAYER_ROWS = PlayerRows(
    tables=(games,),
    merge=_merge,
    delete=_delete,
    export=None,  # The feature `games` exports them, as the API shows them.
    belongings=_belongings,
)
GAME_COUNT = GameCount(select(func.count()).where(_PLAYED).correlate(players).scalar_subquery())
