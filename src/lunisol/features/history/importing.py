"""Importing a file: what it would add, and adding it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from lunisol.app.ids import random_id
from lunisol.app.user_text import shortened
from lunisol.app.work import Work
from lunisol.features.history.matching import match_names
from lunisol.features.history.queries import imported
from lunisol.features.history.queries.imported import Author, Result
from lunisol.features.history.reading import MOST_RESULTS, Found, Reading, Reason, read_file
from lunisol.features.history.types import (
    ImportPreview,
    ImportQuery,
    LeftOut,
    LeftOutExample,
    PreviewedAuthor,
    ReportedResult,
)
from lunisol.features.leagues import as_owner, lock_as_owner, members_of
from lunisol.features.players import Player, fold
from lunisol.rules.refusal import RefusedError

MOST_AUTHORS = 500
_EXAMPLES = 20
_LONGEST_EXAMPLE = 60


class Plan(NamedTuple):
    """A file beside what the league has. `matches` has a member's id or None for each name."""

    reading: Reading
    matches: dict[str, str | None]
    new: list[Found]
    results: list[ReportedResult]
    left_out: list[LeftOut]


def plan_import(
    work: Work, player: Player, league_id: str, data: bytes, asked: ImportQuery
) -> Plan:
    as_owner(work, player, league_id)
    reading = read_file(data, work.calendar.open_dates(work.now)[1], asked.dates)
    known = {it.name_key: it for it in imported.authors_of(work.db, league_id)}
    keys = {name: fold(name) for name in dict.fromkeys(it.name for it in reading.results)}
    stored = {(it.author, it.date): it.guesses for it in imported.results_of(work.db, league_id)}
    new, conflicting = [], []
    for found in reading.results:
        author = known.get(keys[found.name])
        if author is None or (author.id, found.date) not in stored:
            new.append(found)
        elif stored[author.id, found.date] != found.guesses:
            conflicting.append(found._replace(reason="conflicting"))
    _check_room(len({*known, *keys.values()}), len(stored) + len(new))

    members = {it.id: it.name for it in members_of(work.db, league_id) if it.name}
    guessed = match_names(keys, members, {it.player_id for it in known.values()})
    matches = {
        name: known[key].player_id if key in known else guessed.get(name)
        for name, key in keys.items()
    }
    results = [ReportedResult(it.name, it.date, it.guesses) for it in reading.results]
    return Plan(reading, matches, new, results, list(_by_reason(reading.left_out + conflicting)))


def preview_of(plan: Plan) -> ImportPreview:
    counts, new = (Counter(it.name for it in each) for each in (plan.reading.results, plan.new))
    dates = [it.date for it in plan.results]
    return ImportPreview(
        source=plan.reading.source,
        first_date=min(dates, default=None),
        last_date=max(dates, default=None),
        new=len(plan.new),
        authors=[
            PreviewedAuthor(name, plan.matches[name], count, new[name])
            for name, count in counts.most_common()
        ],
        left_out=plan.left_out,
    )


def store(work: Work, player: Player, league_id: str, plan: Plan) -> tuple[str | None, int]:
    """The import's id and how many results it added, which is fewer if another got there first."""
    lock_as_owner(work, player, league_id)
    if not plan.new:
        return None, 0
    import_id, before = random_id(), imported.count_results(work.db, league_id)
    ids = _author_ids(work, league_id, plan)
    imported.add_import(work.db, league_id, import_id, plan.reading.source, work.now)
    rows = [Result(ids[it.name], it.date, it.guesses) for it in plan.new]
    imported.add_results(work.db, import_id, rows)
    imported.remove_empty(work.db, league_id)
    after = imported.count_results(work.db, league_id)
    _check_room(len(imported.authors_of(work.db, league_id)), after)
    return import_id if after > before else None, after - before


def _author_ids(work: Work, league_id: str, plan: Plan) -> dict[str, str]:
    """By name. Those that the league lacks are added."""
    ids = {it.name_key: it.id for it in imported.authors_of(work.db, league_id)}
    present = {it.id for it in members_of(work.db, league_id)}
    new = [
        Author(random_id(), league_id, name, fold(name), member if member in present else None)
        for name, member in plan.matches.items()
        if fold(name) not in ids
    ]
    imported.add_authors(work.db, new)
    ids |= {it.name_key: it.id for it in new}
    return {name: ids[fold(name)] for name in plan.matches}


def _check_room(authors: int, results: int) -> None:
    if authors > MOST_AUTHORS or results > MOST_RESULTS:
        detail = f"A league may import at most {MOST_RESULTS:,} results of {MOST_AUTHORS} names."
        raise RefusedError("history_full", detail, results=MOST_RESULTS, names=MOST_AUTHORS)


def _by_reason(left_out: Sequence[Found]) -> Iterator[LeftOut]:
    for reason in get_args(Reason):
        if found := [it for it in left_out if it.reason == reason]:
            examples = [
                LeftOutExample(it.name, shortened(it.text, _LONGEST_EXAMPLE), it.line)
                for it in found[:_EXAMPLES]
            ]
            yield LeftOut(reason, len(found), examples)
