"""The words of a new room."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from lunisol.app.work import Change, Work
from lunisol.features.lists import WordSource, is_valid_guess, typed_entry
from lunisol.features.play import keep_pool
from lunisol.features.rooms.queries.deals import RoomDeal
from lunisol.features.rooms.types import MOST_ROUNDS, RoomWord
from lunisol.rules.dealing import Deal, Dice, draw
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import invalid
from lunisol.words.language import Language
from lunisol.words.lists import Entry


def typed_entries(
    work: Work, typed: Sequence[str | RoomWord], language: Language, boards: int
) -> list[Entry]:
    if len(typed) > (most := MOST_ROUNDS * boards):
        detail = f"A room may have at most {most} words."
        raise invalid(detail, cause="too_many_room_words", limit=most)
    words = (RoomWord(word=it) if isinstance(it, str) else it for it in typed)
    return [typed_entry(work, it.word, it.clue, language) for it in words]


def shuffled(dice: Dice, entries: Sequence[Entry], last: Collection[str]) -> list[Entry]:
    """With the `last` words after all the others."""
    return sorted(entries, key=lambda it: (it.word in last, dice.randrange(2**32)))


def deal_own(
    work: Work, entries: Sequence[Entry], language: Language, boards: int, rounds: int
) -> Change[list[RoomDeal]]:
    """In their order. Each pool is the language's, which tells nothing of the other words."""
    deals = []
    groups = list(_of_one_length(entries, boards))[:rounds]
    for group in groups:
        secrets = tuple(it.word for it in group)
        familiar = WordSource(language).pools(work, [len(secrets[0])], insist=True)
        deals.append(Deal(secrets, familiar[0] if familiar else Pool(secrets)))
    if not deals:
        raise invalid(
            "There are too few words of one length for this game.", cause="too_few_answers"
        )
    return _to_store(work, language, deals, groups)


def deal_drawn(
    work: Work, language: Language, length: int, boards: int, rounds: int, avoid: Sequence[str]
) -> Change[list[RoomDeal]]:
    pools, deals = WordSource(language).pools(work, [length], insist=True), list[Deal]()
    for _ in range(rounds):
        dealt = [word for it in deals for word in it.secrets]
        deals.append(draw(work.dice, pools, boards, [*dealt, *avoid]))
    return _to_store(work, language, deals, [[]] * rounds)


def _of_one_length(entries: Sequence[Entry], boards: int) -> Iterator[list[Entry]]:
    """A round's worth of different words, as soon as it is complete."""
    waiting = defaultdict[int, dict[str, Entry]](dict)
    for entry in entries:
        waiting[len(entry.word)].setdefault(entry.word, entry)
        if len(waiting[len(entry.word)]) == boards:
            yield list(waiting.pop(len(entry.word)).values())


def _to_store(
    work: Work, language: Language, deals: Sequence[Deal], entries: Sequence[Sequence[Entry]]
) -> Change[list[RoomDeal]]:
    pools = {it.pool.digest: it.pool for it in deals}
    rows = []
    for number, (deal, written) in enumerate(zip(deals, entries, strict=True), 1):
        outside = not all(is_valid_guess(work, language, it.word) for it in written)
        rows.append(RoomDeal(number, deal.secrets, deal.pool.digest, outside, written))
    return Change(rows, [write for pool in pools.values() for write in keep_pool(work, pool)])
