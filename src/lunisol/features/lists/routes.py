"""A player's word lists. To anyone else, a list is 404."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request
from pydantic import Field

from lunisol.app.inputs import Input
from lunisol.app.jobs import clearing_up
from lunisol.features.lists import drafts, keeping, viewing
from lunisol.features.lists.types import (
    Draft,
    EditedTable,
    FileQuery,
    KeptListSummary,
    KeptListView,
    ListChange,
    NewList,
)
from lunisol.features.players.routes import Caller, CsvResponse, Done, saved_as
from lunisol.rules.refusal import invalid

router = APIRouter(prefix="/lists", tags=["lists"])

TAKES_A_FILE: dict[str, Any] = {
    "requestBody": {
        "description": "The list just as it was saved: text, CSV, JSON, a workbook or a document.",
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


@dataclass(frozen=True)
class KeptLists:
    lists: list[KeptListSummary]


class ListDownloadQuery(Input):
    separator: Literal[",", ";"] = ","
    player: str | None = Field(None, description="For a link, in place of Lunisol-Player.")


@router.post("/preview", openapi_extra=TAKES_A_FILE)
async def preview_file(
    caller: Caller, request: Request, asked: Annotated[FileQuery, Query()]
) -> Draft:
    """The file's table, with a proposal for what its columns and rows are. It saves nothing."""
    caller.spend(caller.site.throttles.games)
    return await caller.read_slowly(drafts.draft_of_file, await sent_file(request), asked)


@router.post("/preview/table")
async def preview_table(caller: Caller, table: EditedTable) -> Draft:
    """A draft again, after its cells or its layout were corrected. It saves nothing."""
    caller.spend(caller.site.throttles.games)
    return await caller.read_slowly(drafts.draft_of_table, table)


@router.get("")
async def list_lists(caller: Caller) -> KeptLists:
    """The caller's own, the last saved first."""
    return KeptLists(await caller.read(viewing.list_lists))


@router.post("")
async def create_list(caller: Caller, new: NewList) -> KeptListView:
    """An entry that can't be played is kept too, and says why it is `left_out`."""
    caller.spend(caller.site.throttles.games)
    checked = await caller.read_slowly(keeping.check_new_list, new)
    list_id = await caller.write(keeping.add_list, checked, new.request_id)
    return await caller.read_slowly(viewing.view_list, list_id)


@router.get("/{list_id}")
async def view_list(caller: Caller, list_id: str) -> KeptListView:
    caller.spend(caller.site.throttles.games)
    return await caller.read_slowly(viewing.view_list, list_id)


@router.put("/{list_id}")
async def change_list(caller: Caller, list_id: str, change: ListChange) -> KeptListView:
    """The leagues that use it follow, on each date that nobody has begun."""
    caller.spend(caller.site.throttles.games)
    checked = await caller.read_slowly(keeping.check_change, list_id, change)
    await caller.change(keeping.change_list, list_id, checked, change)
    return await caller.read_slowly(viewing.view_list, list_id)


@router.delete("/{list_id}")
async def delete_list(caller: Caller, list_id: str) -> Done:
    """Refused while anything uses it."""
    await caller.write(keeping.delete_list, list_id)
    await clearing_up(caller.site.service)
    return Done()


@router.get("/{list_id}/list.csv", response_class=CsvResponse)
async def list_csv(
    caller: Caller, list_id: str, asked: Annotated[ListDownloadQuery, Query()]
) -> CsvResponse:
    """A row for each entry. A preview reads it back as the same entries."""
    caller.spend(caller.site.throttles.games)
    title, text = await caller.read_slowly(viewing.list_csv, list_id, asked.separator)
    return CsvResponse(text, headers=saved_as("list", title))


async def sent_file(request: Request) -> bytes:
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise invalid("Send the file itself as the body, not a form that holds it.")
    return await request.body()
