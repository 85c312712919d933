from pydantic import TypeAdapter
from sqlalchemy import select

from lunisol.features.games import history
from lunisol.features.installed import SCHEMA
from lunisol.features.players.routes import export_router
from lunisol.features.players.tables import players
from tests.features.players.people import PASSWORD, account, is_signed_in, named, sign_in
from tests.support.api import ok, refusal


def challenge(author, word):
    made = author.post("/challenges", variant="classic", language="en", word=word, clue="My clue")
    return ok(made)["id"]


def test_the_export_has_every_game_as_its_view_and_no_secret(api, monkeypatch):
    monkeypatch.setattr(history, "EXPORTED_AT_A_TIME", 2)
    player, other = account(api), api.guest()
    assert ok(player.get("/me/export"))["games"] == []
    others = other.start(mode="challenge", challenge=challenge(player, "sphinx"))
    league = ok(player.post("/leagues", title="Office"))
    views = [
        player.win(player.start()),
        player.start(mode="challenge", challenge=challenge(other, "quartz")),
        player.miss(player.start("suns", language="bg")),
    ]

    response = player.get("/me/export")
    found = ok(response)
    route, *_ = export_router(api.service.features).routes
    TypeAdapter(route.response_model).validate_json(response.content)
    assert found["games"] == views[::-1]
    assert found["profile"] == {"name": "Owner", "listed": False, "has_password": True}
    assert [(it["variant"], it["won"]) for it in found["statistics"]] == [
        ("classic", 1),
        ("suns", 0),
    ]
    assert [(it["id"], it["title"]) for it in found["leagues"]] == [(league["id"], "Office")]
    assert [it["clue"] for it in found["challenges"]] == ["My clue"]
    for secret in "sphinx", "quartz", f'"{api.secrets(views[2])[0]}"', others["id"], "argon2":
        assert secret not in response.text


def test_deleting_an_account_needs_its_password_and_leaves_no_trace(api):
    player = account(api, listed=True)
    with api.service.read() as work:
        player_id = work.db.scalar(select(players.c.id))
    friend = api.guest()
    player.win(player.start())
    ok(player.post("/me/link-code"))
    ok(player.post("/leagues", title="Office"))
    unopened, opened = challenge(player, "sphinx"), challenge(player, "quartz")
    player.win(player.start(mode="challenge", challenge=unopened))
    friends_game = friend.start(mode="challenge", challenge=opened)

    for password in None, "wrong":
        assert refusal(player.post("/me/delete", password=password)) == (403, "wrong_password")
    ok(player.post("/me/delete", password=PASSWORD))

    assert not is_signed_in(player)
    assert refusal(sign_in(api.stranger())) == (403, "wrong_password")
    assert friend.win(friends_game)["status"] == "won"
    with api.service.read() as work:
        stored = repr([work.db.execute(select(it)).all() for it in SCHEMA.tables.values()])
    for trace in player_id, "Owner", "Office", "My clue", unopened:
        assert trace not in stored
    ok(named(api, "Owner").post("/me/delete"))
