"""A league's own word list."""

from collections import Counter
from dataclasses import dataclass

from pydantic import Field

from lunisol.app.ids import random_id
from lunisol.app.service import Work
from lunisol.features.games.types import Input
from lunisol.features.leagues.access import as_owner, to_change
from lunisol.features.leagues.queries import fixtures, league_lists
from lunisol.features.leagues.queries.league_lists import LeagueList
from lunisol.features.leagues.schedule import apply_list, check_enough_words
from lunisol.features.leagues.types import LeagueView
from lunisol.features.leagues.viewing import view_league
from lunisol.features.lists.vocabulary import blocked_words
from lunisol.features.players.tokens import Player
from lunisol.library.vocabulary import find_language
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.words.language import Language
from lunisol.words.lists import Note, WordList, WordListError, read_word_list

MOST_WORDS = 5_000
_NOTES_OF_A_KIND = 50
_OWN_NOTES = {
    "bad_length": f"{{!r}} does not have {SECRET_LENGTHS[0]} to {SECRET_LENGTHS[-1]} letters",
    "blocked": "{!r} is blocked on this server",
}


class ListQuery(Input):
    language: str | None = Field(None, description="By default, that of the league's first game.")
    encoding: str | None = Field(None, description="Such as windows-1251, if it can't be told.")
    timezone: str | None = None


@dataclass(frozen=True)
class ListNote:
    """`detail` is in English; `kind`, `line` and `text` are for writing it in another language."""

    kind: str
    line: int | None
    text: str
    left_out: bool
    detail: str


@dataclass(frozen=True)
class OwnList:
    language: str
    words: list[str]


@dataclass(frozen=True)
class ListPreview(OwnList):
    """`unfamiliar` words are kept, though the dictionary lacks them: they may be typing slips.

    `notes` has the first few of each kind, and `more_notes` counts the rest.
    """

    unfamiliar: list[str]
    notes: list[ListNote]
    more_notes: int


def preview_list(
    work: Work, player: Player, league_id: str, data: bytes, asked: ListQuery
) -> ListPreview:
    """What was understood. It depends on no deal, so it can give none away."""
    games = fixtures.on(work.db, as_owner(work, player, league_id).id, fixtures.FOREVER)
    language = find_language(asked.language or games[0].language)
    if all(game.language != language.code for game in games):
        raise invalid(f"None of the league's games is in the language {language.code!r}.")
    read = _read(data, language, asked.encoding)
    blocked = blocked_words(work, language.code)
    faults = {word: fault for word in read.words if (fault := _fault(word, blocked))}
    words = [word for word in read.words if word not in faults]
    _check_size(words)
    check_enough_words(games, language.code, words)
    notes = _first_of_each_kind([*map(_readers_note, read.notes), *map(_own_note, faults.items())])
    return ListPreview(
        language=language.code,
        words=words,
        unfamiliar=[word for word in words if word not in language.guesses],
        notes=notes,
        more_notes=sum(read.totals.values()) + len(faults) - len(notes),
    )


def save_list(
    work: Work, player: Player, league_id: str, new: OwnList | None, timezone: str | None = None
) -> LeagueView:
    """With None, go back to the server's words."""
    league = to_change(work, player, league_id)
    league_lists.retire(work.db, league.id)
    if new:
        row = LeagueList(random_id(), league.id, new.language, len(new.words))
        league_lists.add(work.db, row, new.words)
    apply_list(work, league, work.calendar.today(work.now, timezone))
    return view_league(work, player, league.id, timezone)


def view_list(work: Work, player: Player, league_id: str) -> OwnList:
    own = league_lists.current(work.db, as_owner(work, player, league_id).id)
    if own is None:
        raise RefusedError("not_found", "This league has no list of its own.")
    return OwnList(own.language, list(league_lists.words(work.db, own.id)))


def _read(data: bytes, language: Language, encoding: str | None) -> WordList:
    try:
        return read_word_list(data, language, encoding=encoding)
    except WordListError as error:
        raise RefusedError(
            "bad_list",
            f"The list can't be read: {error}.",
            kind=error.kind,
            line=error.line,
            text=error.text,
            notes=[vars(note) for note in _first_of_each_kind([*map(_readers_note, error.notes)])],
        ) from None


def _fault(word: str, blocked: frozenset[str]) -> str | None:
    if len(word) not in SECRET_LENGTHS:
        return "bad_length"
    return "blocked" if word in blocked else None


def _check_size(words: list[str]) -> None:
    if not words:
        lengths = f"{SECRET_LENGTHS[0]} to {SECRET_LENGTHS[-1]} letters"
        detail = f"The list has no word of {lengths} that this server allows."
        raise RefusedError("no_playable_words", detail)
    if len(words) > MOST_WORDS:
        detail = f"A list may have at most {MOST_WORDS:,} words, and this has {len(words):,}."
        raise RefusedError("too_many_words", detail, limit=MOST_WORDS)


def _readers_note(note: Note) -> ListNote:
    return ListNote(note.kind, note.line, note.text, note.set_aside, str(note))


def _own_note(fault: tuple[str, str]) -> ListNote:
    word, kind = fault
    return ListNote(kind, None, word, True, _OWN_NOTES[kind].format(word))


def _first_of_each_kind(notes: list[ListNote]) -> list[ListNote]:
    seen: Counter[str] = Counter()
    kept = []
    for note in notes:
        seen[note.kind] += 1
        if seen[note.kind] <= _NOTES_OF_A_KIND:
            kept.append(note)
    return kept
