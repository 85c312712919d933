"""Keeping lists through the API. An entry is a spelling, or (spelling, clue, group)."""

from tests.support.api import ok

FIELDS = "spelling", "clue", "group"


def as_json(entries):
    rows = ((it,) if isinstance(it, str) else it for it in entries)
    return [dict(zip(FIELDS, row, strict=False)) for row in rows]


def as_typed(entries):
    return [tuple(it[field] for field in FIELDS) for it in entries]


def send(player, *entries, title="Animals", language="en", **more):
    return player.post("/lists", title=title, language=language, entries=as_json(entries), **more)


def keep(player, *entries, **more):
    return ok(send(player, *entries, **more))


def edit(player, kept, *entries, **more):
    body = {"title": kept["title"], "revision": kept["revision"], "entries": as_json(entries)}
    return player.request("PUT", f"/lists/{kept['id']}", json=body | more)


def lists_of(player):
    return ok(player.get("/lists"))["lists"]


def reread(player, kept):
    return ok(player.get(f"/lists/{kept['id']}"))


def preview(player, data, language="en", **query):
    query["language"] = language
    return player.request("POST", "/lists/preview", content=data, params=query)
