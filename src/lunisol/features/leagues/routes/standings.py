"""A league's standings, for its members."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from lunisol.features.leagues import exports, standings
from lunisol.features.leagues.exports import ExportQuery
from lunisol.features.leagues.standings import Standings, StandingsQuery, Winners, WinnersQuery
from lunisol.features.players.routes import Caller

router = APIRouter(prefix="/leagues/{league_id}", tags=["leagues"])


class DownloadQuery(ExportQuery):
    player: str | None = Field(None, description="For a link, in place of Lunisol-Player.")


class CsvResponse(Response):
    media_type = "text/csv"


@router.get("/standings")
async def league_standings(
    caller: Caller, league_id: str, asked: Annotated[StandingsQuery, Query()]
) -> Standings:
    return await caller.read(standings.league_standings, league_id, asked)


@router.get("/winners")
async def league_winners(
    caller: Caller, league_id: str, asked: Annotated[WinnersQuery, Query()]
) -> Winners:
    return await caller.read(standings.past_winners, league_id, asked)


@router.get("/standings.csv", response_class=CsvResponse)
async def league_standings_csv(
    caller: Caller, league_id: str, asked: Annotated[DownloadQuery, Query()]
) -> CsvResponse:
    """A row for each player."""
    return _download("standings", await caller.read(exports.standings_csv, league_id, asked))


@router.get("/results.csv", response_class=CsvResponse)
async def league_results_csv(
    caller: Caller, league_id: str, asked: Annotated[DownloadQuery, Query()]
) -> CsvResponse:
    """A row for each game."""
    return _download("results", await caller.read(exports.results_csv, league_id, asked))


def _download(name: str, text: str) -> CsvResponse:
    return CsvResponse(text, headers={"Content-Disposition": f'attachment; filename="{name}.csv"'})
