"""What the owner does after importing: matching and removing names, and undoing an import."""

from lunisol.app.work import Work
from lunisol.features.history.queries import imported
from lunisol.features.history.types import AuthorMatch, HistoryImports
from lunisol.features.leagues import as_owner, lock_as_owner, members_of
from lunisol.features.players import Player
from lunisol.rules.refusal import RefusedError


def list_imports(work: Work, player: Player, league_id: str) -> HistoryImports:
    as_owner(work, player, league_id)
    return HistoryImports(
        imported.list_imports(work.db, league_id), imported.list_authors(work.db, league_id)
    )


def undo_import(work: Work, player: Player, league_id: str, import_id: str) -> None:
    lock_as_owner(work, player, league_id)
    if not imported.remove_import(work.db, league_id, import_id):
        raise RefusedError("not_found", "The league has no import with this id.")
    imported.remove_empty(work.db, league_id)


def match_author(
    work: Work, player: Player, league_id: str, author_id: str, asked: AuthorMatch
) -> None:
    lock_as_owner(work, player, league_id)
    if asked.member not in (None, *(it.id for it in members_of(work.db, league_id))):
        raise RefusedError("not_found", "The league has no member with this id.")
    if not imported.match(work.db, league_id, author_id, asked.member):
        raise _no_such_author()


def remove_author(work: Work, player: Player, league_id: str, author_id: str) -> None:
    lock_as_owner(work, player, league_id)
    if not imported.remove_author(work.db, league_id, author_id):
        raise _no_such_author()
    imported.remove_empty(work.db, league_id)


def _no_such_author() -> RefusedError:
    return RefusedError("not_found", "The league's history has no author with this id.")
