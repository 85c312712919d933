"""A league's reported results. To anyone but its members, they are 404."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from lunisol.features.history import importing, managing, pasting, viewing
from lunisol.features.history.importing import Plan
from lunisol.features.history.types import (
    AuthorMatch,
    DayResult,
    HistoryChange,
    HistoryImports,
    HistoryView,
    Imported,
    ImportPreview,
    ImportQuery,
    Paste,
    ReportedQuery,
    ReportedStandings,
)
from lunisol.features.lists.routes import TAKES_A_FILE, sent_file
from lunisol.features.players.routes import Caller, Done, TokenHolder

router = APIRouter(prefix="/leagues/{league_id}/history", tags=["history"])

_TAKES_AN_EXPORT = {
    "requestBody": TAKES_A_FILE["requestBody"]
    | {"description": "A Slack or WhatsApp export, text copied from a chat, or a spreadsheet."}
}


@router.get("")
async def view_history(caller: Caller, league_id: str, timezone: str | None = None) -> HistoryView:
    return await caller.read(viewing.view_history, league_id, timezone)


@router.get("/standings")
async def reported_standings(
    caller: Caller, league_id: str, asked: Annotated[ReportedQuery, Query()]
) -> ReportedStandings:
    """By default, of all time."""
    return await caller.read(viewing.reported_standings, league_id, asked)


@router.post("/preview", openapi_extra=_TAKES_AN_EXPORT)
async def preview_history(
    caller: Caller, request: Request, league_id: str, asked: Annotated[ImportQuery, Query()]
) -> ImportPreview:
    """For the owner: what importing the file would do. It saves nothing."""
    return importing.preview_of(await _plan(caller, request, league_id, asked))


@router.post("", openapi_extra=_TAKES_AN_EXPORT)
async def import_history(
    caller: Caller, request: Request, league_id: str, asked: Annotated[ImportQuery, Query()]
) -> Imported:
    """For the owner. Only names, dates and results are kept, and only those that are new."""
    plan = await _plan(caller, request, league_id, asked)
    import_id, added = await caller.write(importing.store, league_id, plan)
    return Imported(import_id, added, plan.results, plan.left_out)


@router.get("/imports")
async def list_history_imports(caller: Caller, league_id: str) -> HistoryImports:
    """For the owner."""
    return await caller.read(managing.list_imports, league_id)


@router.delete("/imports/{import_id}")
async def undo_history_import(caller: Caller, league_id: str, import_id: str) -> Done:
    """For the owner. It removes the results that this import added."""
    await caller.write(managing.undo_import, league_id, import_id)
    return Done()


@router.put("/authors/{author_id}")
async def match_history_author(
    caller: Caller, league_id: str, author_id: str, match: AuthorMatch
) -> Done:
    """For the owner. Later imports keep the match."""
    await caller.write(managing.match_author, league_id, author_id, match)
    return Done()


@router.delete("/authors/{author_id}")
async def remove_history_author(caller: Caller, league_id: str, author_id: str) -> Done:
    """For the owner. It removes the name and its results."""
    await caller.write(managing.remove_author, league_id, author_id)
    return Done()


@router.patch("")
async def change_history(caller: Caller, league_id: str, change: HistoryChange) -> Done:
    """For the owner."""
    await caller.write(pasting.allow_pasting, league_id, change)
    return Done()


@router.put("/today")
async def paste_result(caller: Caller, league_id: str, paste: Paste) -> DayResult:
    """The caller's own shared result, for a date that is still open."""
    caller.spend(caller.site.throttles.games)
    return await caller.write(pasting.paste_result, league_id, paste)


async def _plan(caller: TokenHolder, request: Request, league_id: str, asked: ImportQuery) -> Plan:
    caller.spend(caller.site.throttles.games)
    data = await sent_file(request)
    return await caller.read_slowly(importing.plan_import, league_id, data, asked)
