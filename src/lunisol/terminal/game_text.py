"""A game in sentences. They are made from the view alone, so they suit any variant."""

from collections.abc import Iterator

from lunisol.features.games import GameView
from lunisol.library.vocabulary import find_language
from lunisol.rules.lexicon import GUESS_LENGTHS
from lunisol.rules.marking import Mark
from lunisol.rules.moves import MoveKind
from lunisol.rules.refusal import RefusedError
from lunisol.rules.view import Board, Difficulty, Status, View
from lunisol.text import Messages


def terminal_messages(language: str) -> Messages:
    """The share text's part comes too: it names the variants, the marks and the aids."""
    return Messages(find_language(language).code, "share", "terminal")


def variant(say: Messages, name: str) -> str:
    """A server may have variants that this terminal has no name for."""
    return say(name, name.capitalize())


def shows_counts(view: View) -> bool:
    """Whether clues are Suns and Moons, with or without each letter's mark."""
    return view.any_length or any(row.marks is None for it in view.boards for row in it.rows)


def title(say: Messages, view: GameView, language_name: str) -> list[str]:
    parts = [variant(say, view.variant), language_name]
    parts.append(view.date.isoformat() if view.date else say(f"mode.{view.mode}"))
    if view.difficulty is not Difficulty.NORMAL:
        parts.append(say(f"difficulty.{view.difficulty}"))
    return parts


def clue(say: Messages, view: GameView) -> list[str]:
    clues = [view.challenge.clue] if view.challenge else (view.clue or "").splitlines()
    lines = [say("clue", clue=it) for it in clues if it]
    if view.clue_after:
        lines.append(say("clue_after", count=view.clue_after))
    if view.challenge and view.challenge.outside_dictionary:
        lines.append(say("outside_dictionary"))
    return lines


def task(say: Messages, view: View) -> str:
    length, boards = view.boards[0].length, len(view.boards)
    sentence = say("task.several" if boards > 1 else "task.one", length=length, boards=boards)
    return f"{sentence} {say('task.any_length')}" if view.any_length else sentence


def rules(say: Messages, view: View) -> list[str]:
    """A variant that has no paragraph of its own makes do with the general ones."""
    own = (f"rules.{view.variant}", f"rules.{view.difficulty}")
    clues = say("rules.counts" if shows_counts(view) else "rules.marks")
    return [task(say, view), clues, *(say(key) for key in own if key in say)]


def offer(say: Messages, view: View, aid: MoveKind) -> str:
    return f"{say(f'command.{aid}')} {say('price', count=view.prices.get(aid, 0))}"


def status_line(say: Messages, view: View) -> list[str]:
    parts = [say("guesses_left", count=view.guesses_left)]
    return [*parts, say("score", score=view.score)] if view.prices else parts


def hint(say: Messages, view: View) -> str:
    if view.one_left is None or view.status is not Status.PLAYING:
        return ""
    return say("hint.one_left" if view.one_left else "hint.several_left")


def outcome(say: Messages, view: View) -> str:
    verdict = say("won", guess=view.guesses_made) if view.status is Status.WON else say("lost")
    return f"{verdict} {say('score', score=view.score)}."


def answers(say: Messages, view: GameView) -> list[str]:
    """For each board of a finished game, its answer and what that means."""
    if view.ending is None:
        return []
    spellings = {it.word: it.spelling for it in view.ending.entries if it.spelling != it.word}
    own = {it.word: it.clue for it in view.ending.entries if it.clue}
    meanings = {word: f" — {text}" for word, text in (view.ending.definitions | own).items()}
    return [
        say("answer", word=spellings.get(it, it.upper())) + meanings.get(it, "")
        for it in view.ending.answers
    ]


def guess(say: Messages, view: View, number: int) -> Iterator[str]:
    """A guess, counted from 1, and its clue on each board that it was marked on."""
    marked = [(at, it) for at, it in enumerate(view.boards, 1) if len(it.rows) >= number]
    heading = say("guess", number=number, word=marked[0][1].rows[number - 1].word.upper())
    if len(view.boards) == 1:
        yield f"{heading} {_clue_in_words(say, view, view.boards[0], number)}"
        return
    yield heading
    for at, board in marked:
        yield say("board", number=at, guesses=_clue_in_words(say, view, board, number))


def letters(say: Messages, board: Board, alphabet: str) -> str:
    """What a keyboard would show."""
    groups = {say(mark): [it for it in alphabet if board.letters.get(it) is mark] for mark in Mark}
    groups[say("unknown_letters")] = [it for it in alphabet if it not in board.letters]
    return " ".join(
        f"{name.capitalize()}: {' '.join(members).upper()}."
        for name, members in groups.items()
        if members
    )


def failure(say: Messages, error: Exception, word: str = "") -> str:
    """In the player's language where there is a sentence for it, else as it came."""
    if not isinstance(error, RefusedError):
        return str(error)
    if error.facts.get("length") == GUESS_LENGTHS[-1]:  # A limit, rather than the word's length.
        return error.detail
    facts = error.facts | {"word": word}
    facts = {name: it.upper() if isinstance(it, str) else it for name, it in facts.items()}
    key = f"refused.{error.facts.get('rule', error.code)}"
    try:
        return say(f"{key}.none" if facts.get("count") == 0 else key, **facts)
    except KeyError:
        return error.detail


def _clue_in_words(say: Messages, view: View, board: Board, number: int) -> str:
    if board.solved and number == len(board.rows):
        return say("solved")
    row = board.rows[number - 1]
    counts = f"{say('sun_count', count=row.exact)}, {say('moon_count', count=row.near)}."
    sentences = [counts] if shows_counts(view) else []
    if row.marks is not None:
        marked = zip(row.word, row.marks, strict=False)
        sentences.append(", ".join(f"{it.upper()} {say(mark)}" for it, mark in marked) + ".")
    if row.words_left is not None:
        sentences.append(say("words_left", count=row.words_left))
    return " ".join(sentences)
