"""The comparison finds each sort of break that is planted in a toy product, and nothing else."""

import sys
import types
from unittest import mock

import pytest

from tests.promises.commands import describe_commands, describe_settings
from tests.promises.compare import breaks
from tests.promises.names import describe_names
from tests.promises.schemas import describe_routes

TOY = """
import dataclasses, datetime, enum, typing
import fastapi, fastapi.security, pydantic, pydantic_settings, typer

class PlayMode(enum.StrEnum):
    DAILY = "daily"
    PRACTICE = "practice"

@dataclasses.dataclass(frozen=True)
class Ending:
    mode: PlayMode
    day: datetime.date
    before: "Ending | None"

@dataclasses.dataclass(frozen=True)
class Row:
    word: str
    endings: list[Ending]

class Asked(pydantic.BaseModel):
    variant: str
    size: int = pydantic.Field(5, le=12)
    pace: typing.Literal["slow", "fast"] | None = None

class GuessError(ValueError):
    def __init__(self, code: str):
        self.code = code

class Client:
    def play(self, word: str, turn: int = 0, *, seed: int | None = None) -> Row: ...

__all__ = ["Row", "GuessError", "Client"]

web, TOKEN = fastapi.FastAPI(), fastapi.Depends(fastapi.security.HTTPBearer())

@web.post("/games/{game_id}")
def start(game_id: str, asked: Asked, limit: int = 20) -> Row: ...

cli = typer.Typer()

@cli.command()
def serve(mode: PlayMode, port: typing.Annotated[int, typer.Option("--port", "-p")] = 80): ...

@cli.command()
def pack(source: str, count: int): ...

class Settings(pydantic_settings.BaseSettings, env_prefix="TOY_"):
    workers: int = 1
"""

ROUTE = "routes > POST /games/{}"
BODY = f"{ROUTE} > body > application/json"
ANSWER = f"{ROUTE} > answer 200 > application/json"
ENDING = "names > lunisol.toy.Row > endings > list of 1"
PLAY = "names > lunisol.toy.Client > play"

BREAKS = [
    ("web.post", "web.put", f"{ROUTE}: is gone"),
    ('_id}")', '_id}", dependencies=[TOKEN])', f"{ROUTE} > token: has become required"),
    ('_id}")', '_id}", status_code=201)', f"{ROUTE} > answer 200: is gone"),
    (", limit: int = 20", "", f"{ROUTE} > query limit: is gone"),
    ("limit: int = 20", "limit: int", f"{ROUTE} > query limit: has become required"),
    ("limit: int = 20", "limit: int = 9", f"{ROUTE} > query limit: has the default 9, not 20"),
    ("Asked, limit", "Asked, page: int, limit", f"{ROUTE} > query page: is new and required"),
    ("game_id: str", "game_id: int", f"{ROUTE} > path 1: refuses string"),
    ("variant: str", "game: str = ''", f"{BODY} > variant: is gone"),
    ("variant: str", "variant: str; clue: str", f"{BODY} > clue: is new and required"),
    ("variant: str", "variant: PlayMode", f"{BODY} > variant: takes only listed values"),
    ("le=12", "le=11", f"{BODY} > size: has the tighter limit maximum = 11.0"),
    ("le=12", "le=12, ge=3", f"{BODY} > size: has the tighter limit minimum = 3.0"),
    ('"slow", ', "", f"{BODY} > pace: lacks the value slow"),
    ('"fast"] | None', '"fast"]', f"{BODY} > pace: refuses null"),
    ("    word: str\n", "", f"{ANSWER} > word: is gone"),
    ("    word: str\n", "    word: str | None\n", f"{ANSWER} > word: may give null"),
    ("list[Ending]", "list[Ending] = ()", f"{ANSWER} > endings: may be left out"),
    (
        "datetime.date",
        "str",
        f"{ANSWER} > endings > each item > day: has the format None, not date",
    ),
    (
        '= "practice"',
        '= "free"',
        f"{ANSWER} > endings > each item > mode: lacks the value practice",
    ),
    ("def pack", "def squeeze", "commands > pack: is gone"),
    (', "-p"', "", "commands > serve > -p: is gone"),
    ("] = 80", "]", "commands > serve > --port: has become required"),
    ("Annotated[int", "Annotated[bool", "commands > serve > --port: refuses int"),
    ('= "practice"', '= "free"', "commands > serve > argument 1: lacks the value practice"),
    (
        "source: str, count: int",
        "count: int, source: str",
        "commands > pack > argument 1: refuses str",
    ),
    ("count: int", "count: int, to: str", "commands > pack > argument 3: is new and required"),
    ("workers: int", "processes: int", "settings > TOY_WORKERS: is gone"),
    ('"TOY_"', '"GAME_"', "settings > TOY_WORKERS: is gone"),
    ("workers: int = 1", "workers: bool = 1", "settings > TOY_WORKERS: refuses integer"),
    ("int = 1", "int = 1; key: str", "settings > TOY_KEY: is new and required"),
    (', "Client"]', "]", "names > lunisol.toy.Client: is gone"),
    ("def play", "def move", f"{PLAY}: is gone"),
    (
        "turn: int = 0, *",
        "*, turn: int = 0",
        f"{PLAY} > parameter turn: has the position None, not 2",
    ),
    ("word: str, turn", "word: str, /, turn", f"{PLAY} > parameter word: is gone"),
    ("*, seed", "*, day: int, seed", f"{PLAY} > parameter day: is new and required"),
    ("seed: int | None", "seed: str | None", f"{PLAY} > parameter seed: refuses int"),
    ("None) -> Row", "None) -> Ending", f"{PLAY} > result: may give an object"),
    ("self.code", "self.kind", "names > lunisol.toy.GuessError > code: is gone"),
    ("(ValueError)", "(Exception)", "names > lunisol.toy.GuessError > base ValueError: is gone"),
    (
        "    word: str\n",
        "    n: int\n    word: str\n",
        "names > lunisol.toy.Row > constructor > parameter word: has the position 2, not 1",
    ),
    ("    day: ", "    date: ", f"{ENDING} > day: is gone"),
    ("datetime.date", "str", f"{ENDING} > day: may give str"),
    ("DAILY", "TODAY", f"{ENDING} > mode: lacks the value DAILY = daily"),
]

HARMLESS = [
    ("Ending", "Outcome"),
    ("Asked", "NewGame"),
    ("PlayMode", "Kind"),
    ("game_id", "id"),
    ("def start", "def begin"),
    ("source", "list_file"),
    ("le=12", "le=20"),
    ("variant: str", "variant: str | None = None; clue: str = ''"),
    ("    mode: PlayMode\n", "    score: int\n    mode: PlayMode\n"),
    ('PRACTICE = "practice"', 'PRACTICE = "practice"; ROOM = "room"'),
    ('typing.Literal["slow", "fast"]', "str"),
    ("*, seed", "*, day: int = 0, seed"),
    ("cli = ", "@web.put('/rooms')\ndef room(asked: Asked): ...\ncli = "),
]


def describe(source):
    toy = types.ModuleType("lunisol.toy")
    with mock.patch.dict(sys.modules, {toy.__name__: toy}):
        exec(source, vars(toy))
        parts = {
            "routes": describe_routes(toy.web.openapi()),
            "commands": describe_commands(toy.cli),
            "settings": describe_settings(toy.Settings),
            "names": describe_names([toy]),
        }
    return {"parts": parts}


def breaks_after(before, after):
    assert before in TOY
    return breaks(describe(TOY), describe(TOY.replace(before, after)))


@pytest.mark.parametrize(("before", "after", "line"), BREAKS)
def test_a_break_is_found(before, after, line):
    assert line in breaks_after(before, after)


@pytest.mark.parametrize(("before", "after"), HARMLESS)
def test_renaming_and_adding_break_nothing(before, after):
    assert breaks_after(before, after) == []
