"""Finding a player's own lists. Someone else's is as absent as one that never was."""

from lunisol.app.work import StaleError, Work
from lunisol.features.lists.entries import KeptEntry
from lunisol.features.lists.queries import kept_lists
from lunisol.features.lists.queries.kept_lists import KeptList
from lunisol.features.players import Player, lock_player, player_gone
from lunisol.rules.refusal import RefusedError

MOST_LISTS = 200


def own_list(work: Work, player: Player, list_id: str) -> KeptList:
    if found := kept_lists.find(work.db, player.id, list_id):
        return found
    raise _no_such_list()


def whole_list(work: Work, player: Player, list_id: str) -> tuple[KeptList, list[KeptEntry]]:
    if found := kept_lists.find_whole(work.db, player.id, list_id):
        return found
    raise _no_such_list()


def lock_lists(work: Work, owner_id: str) -> None:
    """Every write to a player's lists starts here, before it locks anything that uses one."""
    if lock_player(work.db, owner_id) is None:
        raise player_gone()


def lock_unchanged(work: Work, as_read: KeptList) -> None:
    lock_lists(work, as_read.owner_id)
    if kept_lists.find(work.db, as_read.owner_id, as_read.id) != as_read:
        raise StaleError


def check_room(work: Work, owner_id: str) -> None:
    """Those that go with a league don't count: the limit on leagues bounds them."""
    if sum(not it.made_for for it in kept_lists.of_owner(work.db, owner_id)) >= MOST_LISTS:
        detail = f"A player may keep at most {MOST_LISTS} lists."
        raise RefusedError("too_many_lists", detail, limit=MOST_LISTS)


def make_own(work: Work, kept: KeptList) -> None:
    """From now on it outlasts whatever it was made for."""
    if kept.made_for:
        check_room(work, kept.owner_id)
        kept_lists.make_own(work.db, kept.id)


def _no_such_list() -> RefusedError:
    return RefusedError("not_found", "You have no list with this id.")
