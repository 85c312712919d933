"""What a player may be called."""

import unicodedata
from itertools import groupby

from lunisol.app.user_text import one_line
from lunisol.app.work import Work
from lunisol.features.players.look_alikes import is_visible, skeleton
from lunisol.features.players.queries import accounts
from lunisol.features.players.queries.accounts import Name
from lunisol.rules.refusal import RefusedError
from lunisol.words.normal_forms import normal_form

LONGEST_NAME = 24
_MOST_STACKED_MARKS = 4  # More would spill over the lines above and below.


def fold(name: str) -> str:
    """What signing in compares. Unlike a skeleton, it owes nothing to data that may be updated."""
    return " ".join(normal_form("NFKC", name).casefold().split())


def read_name(typed: str) -> Name:
    text = tidy_name(typed, LONGEST_NAME)
    return Name(text, fold(text), skeleton(text))


def tidy_name(typed: str, longest: int) -> str:
    try:
        text = one_line(typed, "name", longest)
    except RefusedError as refusal:
        raise _bad_name(refusal.detail, longest) from None
    if not any(each.isalnum() and is_visible(each) for each in text):
        raise _bad_name("A name needs at least one letter or digit.", longest)
    runs = groupby(text, lambda each: unicodedata.category(each) in ("Mn", "Me", "Cf"))
    if any(stacked and len(list(run)) > _MOST_STACKED_MARKS for stacked, run in runs):
        raise _bad_name("The name has too many marks on one letter.", longest)
    return text


def give_name(work: Work, player_id: str, name: Name) -> None:
    if not accounts.set_name(work.db, player_id, name):
        raise RefusedError("name_taken", "Someone has this name, or one that looks like it.")


def _bad_name(detail: str, longest: int) -> RefusedError:
    return RefusedError("bad_name", detail, longest=longest)
