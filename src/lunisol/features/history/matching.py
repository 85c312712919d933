"""Which member an author is, where the names leave little doubt."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping

from lunisol.features.players import skeleton


def match_names(
    authors: Collection[str], members: Mapping[str, str], taken: Collection[str | None]
) -> dict[str, str]:
    """Members' ids by authors' names. `members` has names by id, and some ids are `taken`.

    Names match if they look alike. Failing that, "Ada Byron" matches "Ada" or "Ada B." if there is
    no other Ada on either side, and that member has no match yet.
    """
    by_look = {skeleton(name): id_ for id_, name in members.items()}
    matches = {it: by_look[skeleton(it)] for it in authors if skeleton(it) in by_look}
    namesakes = _grouped(members, lambda id_: _first_name(members[id_]))
    for first_name, names in _grouped(authors, _first_name).items():
        if len(names) == len(ids := namesakes[first_name]) == 1 and ids[0] not in taken:
            shorter, longer = sorted(map(skeleton, (names[0], members[ids[0]])), key=len)
            if longer.startswith(shorter):
                matches.setdefault(names[0], ids[0])
    return matches


def _first_name(name: str) -> str:
    return skeleton(name.split()[0])


def _grouped(items: Iterable[str], key: Callable[[str], str]) -> defaultdict[str, list[str]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups
