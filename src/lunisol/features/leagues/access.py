"""Who may see a league, and who may change it."""

from lunisol.app.work import Work
from lunisol.features.leagues.queries import leagues
from lunisol.features.leagues.queries.leagues import League
from lunisol.features.players import OtherInvites, Player
from lunisol.rules.refusal import RefusedError


def as_member(work: Work, player: Player, league_id: str) -> League:
    """To anyone else, a league is as absent as one that never was."""
    for league in leagues.of_member(work.db, player.id, league_id):
        return league
    raise no_such_league()


def as_owner(work: Work, player: Player, league_id: str) -> League:
    league = as_member(work, player, league_id)
    if league.owner_id != player.id:
        raise RefusedError("forbidden", "Only the league's owner may do this.")
    return league


def lock_as_member(work: Work, player: Player, league_id: str) -> League:
    """As `as_member`, and other changes to the league wait until this transaction ends."""
    leagues.lock(work.db, league_id)
    return as_member(work, player, league_id)


def lock_as_owner(work: Work, player: Player, league_id: str) -> League:
    """As `as_owner`, and other changes to the league wait until this transaction ends."""
    leagues.lock(work.db, league_id)
    return as_owner(work, player, league_id)


def no_such_league() -> RefusedError:
    return RefusedError("not_found", "You are in no league with this id.")


INVITES = OtherInvites(lambda work, code: leagues.by_invite(work.db, code) is not None)
