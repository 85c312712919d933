"""Starting a game, or returning to the one already begun."""

import datetime as dt
from dataclasses import dataclass, replace

from lunisol.app.calendar import FIRST_DATE
from lunisol.app.ids import dated_id
from lunisol.app.service import Work
from lunisol.features.challenges.setting import find_challenge
from lunisol.features.daily.dealing import daily_deal
from lunisol.features.daily.queries.deals import Puzzle
from lunisol.features.games.types import GameView, NewGame
from lunisol.features.lists.word_sources import dated_source, practice_source
from lunisol.features.play.queries import games, pools
from lunisol.features.play.queries.games import GameRecord
from lunisol.features.play.replay import own_record, present, replay
from lunisol.features.players.tokens import Player, note_visit
from lunisol.library.vocabulary import find_language
from lunisol.rules.choices import choose
from lunisol.rules.dealing import Deal, draw
from lunisol.rules.game import Game
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.refusal import invalid
from lunisol.rules.variant import Mode, Variant
from lunisol.variants import VARIANTS, find_variant
from lunisol.words.language import Language


@dataclass(frozen=True)
class _Table:
    """What a player sits down to. `puzzle` is set when they get only one game of it."""

    variant: Variant
    language: str
    mode: Mode
    deal: Deal
    league: str = ""
    puzzle: str | None = None
    date: dt.date | None = None
    challenge_id: str | None = None
    ranked: bool = False


def start_game(work: Work, player: Player, asked: NewGame, locale: str | None = None) -> GameView:
    table = _set_table(work, player, asked)
    difficulty = choose("difficulty", asked.difficulty, table.variant.difficulties)
    game = Game(table.variant, table.deal.secrets, table.deal.pool, difficulty)
    record = _new_record(work, player, table, game)
    note_visit(work, player)
    if games.add(work.db, record):
        return present(work, record, game, locale)

    (begun,) = games.of_puzzles(work.db, player.id, [str(table.puzzle)])
    if begun.turn == 0 and asked.difficulty not in (None, begun.difficulty):
        games.advance(work.db, begun, replace(replay(work, begun), difficulty=difficulty), work.now)
        begun = own_record(work, player, begun.id)
    return present(work, begun, replay(work, begun), locale)


def _set_table(work: Work, player: Player, asked: NewGame) -> _Table:
    today = work.calendar.today(work.now, asked.timezone)
    if asked.mode is Mode.CHALLENGE:
        _refuse_fields(asked, "length", "boards", "date", "league")
        return _challenge(work, player, asked)
    _refuse_fields(asked, "challenge")
    if asked.variant is None or asked.language is None:
        raise invalid("Say which variant and language to play.")
    variant = find_variant(asked.variant)
    choose("mode", asked.mode, variant.modes)
    language = find_language(asked.language)
    if asked.mode is Mode.PRACTICE:
        _refuse_fields(asked, "date")
        return _practice(work, player, variant, language, asked)
    return _dated(work, player, variant, language, asked, today)


def _practice(
    work: Work, player: Player, variant: Variant, language: Language, asked: NewGame
) -> _Table:
    source = practice_source(work, player, language, asked.league)
    boards = choose("number of boards", asked.boards, variant.board_counts)
    if asked.length is None:
        offered = source.pools(work, variant.lengths(None), insist=False)
    else:
        offered = source.pools(work, [choose("length", asked.length, SECRET_LENGTHS)], insist=True)
    deal = draw(work.dice, offered, boards)
    return _Table(variant, language.code, Mode.PRACTICE, deal, source.league)


def _dated(
    work: Work, player: Player, variant: Variant, language: Language, asked: NewGame, today: dt.date
) -> _Table:
    if asked.mode is Mode.ARCHIVE and asked.date is None:
        raise invalid("Say which date to play from the archive.")
    day = asked.date or today
    if day > today:
        raise invalid(f"{day} is in the future: today is {today}.")
    if day < FIRST_DATE:
        raise invalid(f"The archive begins on {FIRST_DATE}.")
    source = dated_source(work, player, language, asked.league, variant.name, day)
    puzzle = Puzzle(source.league, variant.name, language.code, day)
    deal, chosen_by = daily_deal(work, puzzle, source)
    choose("number of boards", asked.boards, [len(deal.secrets)])
    choose("length", asked.length, [deal.pool.length])
    mode = Mode.DAILY if day == today else Mode.ARCHIVE
    ranked = chosen_by != player.id
    return _Table(
        variant, puzzle.language, mode, deal, puzzle.league, puzzle.key, day, ranked=ranked
    )


def _challenge(work: Work, player: Player, asked: NewGame) -> _Table:
    if asked.challenge is None:
        raise invalid("Say which challenge to play.")
    challenge = find_challenge(work, asked.challenge)
    choose("variant", asked.variant, [challenge.variant])
    choose("language", asked.language, [challenge.language])
    return _Table(
        VARIANTS[challenge.variant],
        challenge.language,
        Mode.CHALLENGE,
        Deal((challenge.secret,), pools.load(work.db, challenge.pool)),
        puzzle=challenge.key,
        challenge_id=challenge.id,
        ranked=challenge.author_id != player.id,
    )


def _refuse_fields(asked: NewGame, *names: str) -> None:
    for name in names:
        if getattr(asked, name) is not None:
            raise invalid(f"A game in {asked.mode} mode takes no {name}.")


def _new_record(work: Work, player: Player, table: _Table, game: Game) -> GameRecord:
    return GameRecord(
        id=dated_id(work.now),
        player_id=player.id,
        puzzle=table.puzzle,
        variant=table.variant.name,
        language=table.language,
        mode=table.mode.value,
        date=table.date,
        league=table.league,
        challenge_id=table.challenge_id,
        ranked=table.ranked,
        difficulty=game.difficulty.value,
        secrets=" ".join(game.dealt),
        pool=pools.keep(work.db, game.pool),
        moves="",
        turn=0,
        status=game.view.status.value,
        guesses=0,
        score=game.view.score,
        updated_at=work.now,
    )
