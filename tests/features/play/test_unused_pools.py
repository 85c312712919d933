"""Pools are stored once, and purged without harm to a game that is being started."""

from sqlalchemy import func, select

from lunisol.features.games import playing
from lunisol.features.games.types import NewGame
from lunisol.features.lists import assign
from lunisol.features.play.tables import games as games_table
from lunisol.features.play.tables import pools
from lunisol.features.play.unused_pools import purge_pools
from lunisol.features.players import authenticate
from lunisol.words.language import load_language
from tests.features.leagues.club import Club
from tests.support.api import ok

PRACTICE = {"variant": "classic", "language": "en", "mode": "practice"}


def count(api, table):
    with api.service.read() as work:
        return work.db.scalar(select(func.count()).select_from(table))


def start_overtaken(api, player, meanwhile, **asked):
    """Something happens between the reading of the first try and its writing."""
    pending = [meanwhile]

    def prepare(work):
        change = playing.start_game(work, authenticate(work, player.token), NewGame(**asked))
        if pending:
            pending.pop()()
        return change

    return api.service.change(prepare)


def test_a_game_is_started_on_a_pool_that_is_purged_at_that_moment(api):
    player = api.guest()
    player.start(mode="practice")
    assert sum(purge_pools(api.service)) == 0
    with api.service.write() as work:
        work.db.execute(games_table.delete())
    purged = []
    start_overtaken(
        api, player, lambda: purged.extend(purge_pools(api.service)), **PRACTICE
    ).result()
    assert (purged, count(api, pools), count(api, games_table)) == ([1], 1, 1)


def test_no_game_is_started_on_a_list_that_is_deleted_at_that_moment(api):
    club = Club(api, "member")
    ok(club.upload("zorblat\nzorblax"))

    def delete():
        ok(club.owner.request("DELETE", club.path))

    started = start_overtaken(api, club.members[0], delete, **PRACTICE, league=club.id)
    assert started.exception().code == "not_found"
    assert count(api, pools) == 0


def test_challenges_on_added_words_share_the_dictionarys_pool(api):
    author, player = api.guest(), api.guest()
    with api.service.write() as work:
        assign(work, "en", ["qzx", "qzy"], "guesses")
    made = [
        ok(author.post("/challenges", variant="suns", language="en", word=word))["id"]
        for word in ("cat", "qzy", "qzx")
    ]
    assert (count(api, pools), sum(purge_pools(api.service))) == (1, 0)
    with api.service.write() as work:
        assign(work, "en", ["qzx", "qzy"], None)
    game = ok(player.post("/games", mode="challenge", challenge=made[-1]))
    assert game["challenge"]["outside_dictionary"]
    rows = player.guess(player.guess(game, "a"), "qzx")["boards"][0]["rows"]
    without_a = [it for it in load_language("en").guesses.of_length(3) if "a" not in it]
    assert [row["words_left"] for row in rows] == [len(without_a) + 1, 1]
