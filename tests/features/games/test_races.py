"""A change is worked out before it is written. Whatever happens in between, it ends up right."""

from functools import partial

import pytest

from lunisol.app.work import Change, StaleError
from lunisol.features import games
from lunisol.features.games import NewGame
from lunisol.features.leagues.queries import league_lists, picks
from lunisol.features.play import NewMove, stored
from lunisol.features.players import authenticate
from lunisol.rules.refusal import RefusedError
from tests.features.leagues.club import Club
from tests.features.players.people import account, sign_in
from tests.support.api import ok

DAILY = {"mode": "daily", "variant": "classic", "language": "en"}


def interrupted(player, meanwhile, use_case, *arguments):
    waiting = [meanwhile]

    def prepare(work):
        change = use_case(work, authenticate(work, player.token), *arguments)
        assert change.writes or not waiting
        while waiting:
            waiting.pop()()
        return change

    return vars(player.api.service.change(prepare).result())


def start(player, meanwhile, **more):
    return interrupted(player, meanwhile, games.start_game, NewGame(**DAILY | more))


def test_of_two_draws_the_first_stored_stands(api):
    others = []
    view = start(api.guest(), lambda: others.append(api.guest().start()))
    assert api.secrets(view) == api.secrets(others[0])


def test_two_starts_give_one_game(api):
    player = api.guest()
    api.guest().start()
    assert start(player, player.start)["id"] == player.start()["id"]
    assert len(ok(player.get("/me/games"))["games"]) == 1


@pytest.mark.parametrize("mode", ["daily", "practice"])
def test_a_player_who_was_deleted_is_refused(api, mode):
    player = api.guest()
    with pytest.raises(RefusedError) as refused:
        start(player, lambda: ok(player.post("/me/delete")), mode=mode)
    assert refused.value.code == "unauthorized"


def test_a_move_does_not_follow_its_game_into_an_account(api):
    owner, guest = account(api), api.guest()
    view = guest.miss(guest.start())
    move = NewMove(turn=1, kind="resign")
    with pytest.raises(RefusedError) as refused:
        interrupted(guest, lambda: sign_in(guest, merge=True), games.make_move, view["id"], move)
    assert refused.value.code == "unauthorized"
    assert ok(owner.get(f"/games/{view['id']}")) == view


def test_a_guess_is_judged_again_if_the_difficulty_changed(api):
    player = api.guest()
    view, move = player.start(), NewMove(turn=0, kind="guess", word="crane")
    harder = partial(player.start, difficulty="hard")
    moved = interrupted(player, harder, games.make_move, view["id"], move)
    assert (moved["turn"], moved["difficulty"]) == (1, "hard")


@pytest.mark.parametrize("changed", ["word", "list", "league"])
def test_a_league_deals_by_its_owners_last_word(api, changed):
    club = Club(api, "Member")
    ok(club.upload("zorblat"))
    owner, member, path = club.owner, club.members[0], f"/leagues/{club.id}"
    pick = {"variant": "classic", "word": "quixle"}
    meanwhile = {
        "word": lambda: ok(owner.request("PUT", f"{path}/picks/2026-07-02", json=pick)),
        "list": lambda: ok(club.upload("quixle")),
        "league": lambda: ok(owner.request("DELETE", path)),
    }[changed]
    if changed == "league":
        with pytest.raises(RefusedError, match="no league"):
            start(member, meanwhile, league=club.id)
    else:
        assert api.secrets(start(member, meanwhile, league=club.id)) == ["quixle"]


def test_a_change_that_is_always_stale_is_given_up(api):
    def stale(work):
        raise StaleError

    assert api.service.change(lambda work: Change(None, [stale])).exception().code == "unavailable"


def test_a_list_that_is_replaced_while_it_is_read_is_read_again(api, monkeypatch):
    club = Club(api)
    ok(club.upload("zorblat"))
    current = league_lists.current

    def replaced_meanwhile(db, league_id):
        monkeypatch.undo()
        found = current(db, league_id)
        ok(club.upload("quixle"))
        league_lists.words.cache_clear()
        return found

    monkeypatch.setattr(league_lists, "current", replaced_meanwhile)
    assert ok(club.owner.get(f"{club.path}/list"))["words"] == ["quixle"]


def test_an_export_is_whole_though_a_pool_is_purged_while_it_is_read(api, monkeypatch):
    club = Club(api, "Member")
    ok(club.upload("zorblat\nzorblax"))
    won = club.win(club.members[0])
    load_pool = stored.load_pool

    def purged_meanwhile(work, digest):
        monkeypatch.undo()
        ok(club.owner.request("DELETE", club.path))
        load_pool.cache_clear()
        return load_pool(work, digest)

    monkeypatch.setattr(stored, "load_pool", purged_meanwhile)
    assert [it["id"] for it in ok(club.members[0].get("/me/export"))["games"]] == [won["id"]]


def test_whoever_set_the_word_is_unranked_though_merged_in_meanwhile(api):
    club, owner = Club(api, owner="Setter"), account(api)
    ok(club.upload("zorblat"))
    pick = {"variant": "classic", "word": "quixle"}
    ok(club.owner.request("PUT", f"{club.path}/picks/2026-07-02", json=pick))
    club.admit(owner)
    club.admit(api.guest()).start(league=club.id)
    start(owner, lambda: ok(sign_in(club.owner, merge=True)), league=club.id)
    won = owner.win(owner.start(league=club.id))
    assert [it["rank"] for it in ok(owner.get(f"/games/{won['id']}/results"))["players"]] == [None]


def test_a_list_replaced_in_the_middle_of_the_read_is_read_again(api, monkeypatch):
    club = Club(api, "Member")
    ok(club.upload("zorblat"))
    find, waiting = picks.find, [lambda: ok(club.upload("quixle")), league_lists.words.cache_clear]

    def replace_then_find(*arguments):
        while waiting:
            waiting.pop(0)()
        return find(*arguments)

    monkeypatch.setattr(picks, "find", replace_then_find)
    assert api.secrets(club.members[0].start(league=club.id)) == ["quixle"]
