"""Finding the entries in parsed JSON, however it is nested."""

import json
from collections.abc import Iterator
from itertools import islice

from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.names import OF_WORDS, Names
from lunisol.words.lists.notes import NoteCollector, WordListError

MOST_MEMBERS = 20
_DEEPEST = 8
# A longer array or object, whose members have no known names, is a list rather than an entry.
_MOST_CELLS = 3
_MOST_UNKNOWN_MEMBERS = 8

Members = dict[str, object]
# A row's cells by their member's name, or by their place where they have none.
Record = dict[str | int, str]


class Records:
    """Yields a record for each entry, and a text for each bare word and each heading."""

    def __init__(self, names: Names, notes: NoteCollector) -> None:
        self._names, self._notes = names, notes

    def of(self, value: object, depth: int = 0, *, is_list: bool = True) -> Iterator[Record | str]:
        if depth > _DEEPEST:
            raise WordListError("json_shape", 1)
        if isinstance(value, dict):
            yield from self._of_object(value, depth, is_list)
        elif not isinstance(value, list):
            self._notes.add("not_a_word", None, json.dumps(value))
        elif not is_list and len(value) <= _MOST_CELLS and _is_flat(value):
            yield dict(enumerate(map(_text, value)))
        else:
            for item in value:
                yield from (
                    [item] if isinstance(item, str) else self.of(item, depth + 1, is_list=False)
                )

    def _of_object(self, members: Members, depth: int, is_list: bool) -> Iterator[Record | str]:
        """It holds lists, or maps words to their meanings, or is one entry."""
        if lists := self._lists_in(members, depth):
            title = members.get("title") or members.get("name") or (depth and _label(members))
            for name in lists:
                if heading := name if len(lists) > 1 else title:
                    yield HEADING_MARK + _text(heading)
                yield from self.of(members[name], depth + 1)
        elif all(isinstance(it, dict) for it in members.values()) or not self._is_entry(
            members, is_list
        ):
            for name, it in members.items():
                yield {0: name, **(_record(it) if isinstance(it, dict) else {1: _text(it)})}
        else:
            yield _record(members)

    def _lists_in(self, members: Members, depth: int) -> list[str]:
        texts = (name for name, it in members.items() if isinstance(it, str))
        if depth and any(self._names.kind(name) in OF_WORDS for name in texts):
            return []  # They are the word's examples or its forms.
        first = list(islice(members.values(), MOST_MEMBERS))

        def is_list(name: str, value: object) -> bool:
            if isinstance(value, list):
                is_group = not depth and len(members) <= MOST_MEMBERS
                is_words = is_group or self._names.kind(name) in ("word", "list")
                return bool(value) and (is_words or not _is_flat(value))
            if not isinstance(value, dict):
                return False
            others = (it for it in first if isinstance(it, dict) and it is not value)
            is_entry = any(it.keys() == value.keys() for it in others) or self._is_entry(
                value, not depth
            )
            return not (is_entry and _is_record(value))

        return [name for name, value in members.items() if is_list(name, value)]

    def _is_entry(self, members: Members, may_be_list: bool) -> bool:
        if not may_be_list and len(members) <= _MOST_UNKNOWN_MEMBERS:
            return True
        return 3 * sum(self._names.kind_by_parts(it) is not None for it in members) > len(members)


def _label(members: Members) -> str | None:
    """The first text, or else the first number with its name: "week 3"."""
    texts = [it for name, it in members.items() if isinstance(it, str) and name != "id"]
    texts += [f"{name} {it}" for name, it in members.items() if type(it) is int]
    return texts[0] if texts else None


def _is_flat(items: list[object]) -> bool:
    return not any(isinstance(it, dict | list) for it in items)


def _is_record(members: Members) -> bool:
    values = members.values()
    return not all(isinstance(it, dict | list) for it in values) and all(
        _is_flat(it) for it in values if isinstance(it, list)
    )


def _record(members: Members) -> Record:
    """An object inside it, such as its translations, lends its own members."""
    record: Record = {}
    for name, value in members.items():
        for inner, it in value.items() if isinstance(value, dict) else [(name, value)]:
            record.setdefault(inner, _text(it))
    return record


def _text(value: object) -> str:
    parts = value if isinstance(value, list) else [value]
    return ", ".join(str(it) for it in parts if type(it) in (str, int))
