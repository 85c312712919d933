"""Words that one player picks for others."""

from dataclasses import dataclass

from lunisol.app.ids import random_id
from lunisol.app.service import Work
from lunisol.app.user_text import one_line
from lunisol.features.challenges.queries import challenges
from lunisol.features.challenges.queries.challenges import Challenge
from lunisol.features.games.types import ChallengeInfo, NewChallenge
from lunisol.features.lists.vocabulary import refuse_if_blocked
from lunisol.features.lists.word_sources import valid_guesses
from lunisol.features.play.queries import pools
from lunisol.features.players.tokens import Player
from lunisol.library.vocabulary import dictionary_pool, find_language
from lunisol.rules.choices import choose
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import RefusedError
from lunisol.rules.variant import Mode
from lunisol.variants import find_variant

LONGEST_CLUE = 200


@dataclass(frozen=True)
class Draft:
    variant: str
    language: str
    secret: str
    pool: Pool
    clue: str | None


def draft_challenge(work: Work, player: Player, asked: NewChallenge) -> Draft:
    """The checks and the slow gathering of the pool, done before other writers have to wait."""
    variant, language = find_variant(asked.variant), find_language(asked.language)
    choose("mode", Mode.CHALLENGE, variant.modes)
    clue = one_line(asked.clue or "", "clue", LONGEST_CLUE)
    secret = language.normalise(asked.word)
    valid_guesses(work, language, "").check(secret, SECRET_LENGTHS)
    refuse_if_blocked(work, language.code, secret)
    pool = dictionary_pool(language, len(secret))
    if secret not in pool:  # The operator added it.
        pool = Pool([*pool, secret])
    return Draft(variant.name, language.code, secret, pool, clue or None)


def create_challenge(work: Work, player: Player, draft: Draft) -> str:
    challenge = Challenge(
        id=random_id(),
        author_id=player.id,
        variant=draft.variant,
        language=draft.language,
        secret=draft.secret,
        pool=pools.keep(work.db, draft.pool),
        clue=draft.clue,
        created_at=work.now,
    )
    challenges.add(work.db, challenge)
    return challenge.id


def describe_challenge(work: Work, player: Player, challenge_id: str) -> ChallengeInfo:
    found = find_challenge(work, challenge_id)
    return ChallengeInfo(found.id, found.variant, found.language, len(found.secret), found.clue)


def find_challenge(work: Work, challenge_id: str) -> Challenge:
    challenge = challenges.find(work.db, challenge_id)
    if challenge is None:
        raise RefusedError("not_found", "There is no challenge with this id.")
    return challenge
