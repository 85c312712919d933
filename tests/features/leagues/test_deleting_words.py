"""Deleted words are nowhere in the database, and the games that members keep stay true."""

import sqlite3
import subprocess
import zlib
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from sqlalchemy import func, select

from lunisol.app.jobs import clear_up, run_due_jobs
from lunisol.db.backup import back_up
from lunisol.features.installed import SCHEMA
from lunisol.features.leagues import running
from lunisol.features.play import erasing
from lunisol.features.play.tables import erasures, pools
from lunisol.features.players import authenticate
from tests.db.test_releases import as_released, load_unmigrated
from tests.features.leagues.club import DAY, Club, games, scores
from tests.support.api import Api, ok, refusal
from tests.support.command import lunisol

OLD_LIST = ["qoldax", "qoldex"]
LIST = [f"qu{one}{other}zz" for one in "aeiou" for other in "bcdfg"]
PRIVATE = {*OLD_LIST, *LIST, "zorblat", "vexillum"}


def stored(api, words):
    """Those of the words that are in any row, or anywhere in SQLite's files."""
    with api.service.read() as work:
        text = repr([work.db.execute(select(it)).all() for it in SCHEMA.sorted_tables]).encode()
    text += b" ".join(map(zlib.decompress, packed_pools(api))) + sqlite_files(api)
    return {word for word in words if word.encode() in text}


def packed_pools(api):
    with api.service.read() as work:
        return set(work.db.scalars(select(pools.c.words)))


def sqlite_files(api):
    """Read by another process, since closing a database file drops this one's locks on it."""
    if not api.service.database.is_sqlite:
        return b""
    file = Path(api.service.database.engine.url.database)
    files = file.parent.glob(f"{file.name}*")
    return subprocess.run(["cat", *files], capture_output=True, check=True).stdout


def played_league(api):
    """Gives the league, and its member's games: finished ones first, then unfinished."""
    club = Club(api, "member", games=games("classic", "suns"))
    (member,) = club.members
    ok(club.upload("\n".join(OLD_LIST)))
    club.win(club.owner)
    ok(club.upload("\n".join(LIST)))
    ok(club.pick("2026-07-03", "zorblat"))
    ok(club.pick("2026-09-01", "vexillum"))
    api.clock.advance(DAY)
    club.start(club.owner)
    suns = member.guess(club.start(member, "suns"), "bad")
    kept = [
        member.win(ok(member.move(member.guess(suns, "cue"), "reveal"))),
        member.resign(member.guess(club.start(member, "multi", "practice"), "quaint")),
        member.resign(member.guess(club.start(member, "adversary", "practice"), "quaint")),
        member.guess(club.start(member, "adversary", "practice"), "quiche"),
        ok(member.move(member.guess(club.start(member, "suns", "practice"), "a"), "hint")),
    ]
    return club, kept


def own_answers(api, views):
    return {word for view in views for word in api.secrets(view)}


def by_the_owner(api, club):
    ok(club.owner.post("/me/delete"))


def by_the_last_member(api, club):
    ok(club.members[0].request("DELETE", f"{club.path}/membership"))
    by_the_owner(api, club)


def by_the_operator(api, club):
    done = lunisol("players", "remove", "owner", "--yes", "--database", api.settings.database)
    assert done.returncode == 0, done.stderr


def seen_by(member):
    paths = [f"/games/{it['id']}" for it in ok(member.get("/me/games"))["games"]]
    paths += ["/me/games", "/me/stats?variant=adversary&language=en"]
    return [ok(member.get(path)) for path in paths], ok(member.get("/me/export"))["games"]


@pytest.mark.parametrize("delete", [by_the_owner, by_the_last_member, by_the_operator])
def test_an_account_takes_its_words_with_it(api, delete, tmp_path):
    club, kept = played_league(api)
    assert stored(api, PRIVATE) == PRIVATE
    delete(api, club)
    assert stored(api, PRIVATE) == own_answers(api, kept)
    back_up(api.service.database, tmp_path / "backup")
    saved = (tmp_path / "backup").read_bytes()
    assert {word for word in PRIVATE if word.encode() in saved} == own_answers(api, kept)


def test_a_deleted_league_leaves_each_game_its_answer_and_figures(api, monkeypatch):
    monkeypatch.setattr(erasing, "_AT_ONCE", 2)
    club, kept = played_league(api)
    (member,) = club.members
    before, packed = seen_by(member), packed_pools(api)
    ok(club.owner.request("DELETE", club.path))
    owners = ok(club.owner.get("/me/games"))["games"]
    assert stored(api, PRIVATE) == own_answers(api, kept + owners)
    for view in (*before[0], *before[1]):
        if view.get("ending"):
            view["ending"]["words_deleted"] = True
    assert seen_by(member) == before
    purged = packed - packed_pools(api)
    assert len(purged) == 3
    assert not any(it in sqlite_files(api) for it in purged)
    assert kept[1]["boards"][0]["rows"][0]["words_left"] > 1
    assert refusal(member.get(f"/games/{kept[0]['id']}/review")) == (409, "words_deleted")

    adversary, hinted = kept[3:]
    assert (
        member.win(adversary)["boards"][0]["rows"][0]["marks"]
        == (adversary["boards"][0]["rows"][0]["marks"])
    )
    assert hinted["one_left"] is False
    later = member.guess(hinted, "be")
    assert later["one_left"] is None
    rows = member.resign(later)["boards"][0]["rows"]
    assert [row["words_left"] for row in rows] in ([5, None], [20, None])


def test_an_heir_keeps_the_standings_and_goes_on_with_the_servers_words(api):
    club, kept = played_league(api)
    (heir,) = club.members
    unfinished = club.start(heir)
    late = club.admit(api.guest())
    by_the_owner(api, club)
    club.owner = heir
    assert club.view()["word_lists"] == []
    assert scores(club.standings(period="all"))[0] == (1, "member", kept[0]["score"])
    assert ok(heir.get(f"/games/{kept[0]['id']}/results"))["answers"] == api.secrets(kept[0])
    assert [it["closed"] for it in club.view()["games"]] == [False, False]
    assert club.win(heir)["id"] == unfinished["id"]
    asked = {"variant": "classic", "language": "en", "mode": "daily", "league": club.id}
    assert refusal(late.post("/games", **asked)) == (409, "words_deleted")
    assert [it["closed"] for it in club.view(late)["games"]] == [True, True]
    assert ok(late.get("/leagues"))["leagues"][0]["to_play"] == 0
    api.clock.advance(DAY)
    assert club.start(late)["league"] is None


def test_an_heir_who_is_alone_on_the_first_day_keeps_that_days_score(api):
    club = Club(api, "member")
    (heir,) = club.members
    ok(club.upload("\n".join(LIST)))
    won = club.win(heir)
    by_the_owner(api, club)
    club.owner = heir
    assert scores(club.standings(period="all")) == [(1, "member", won["score"])]
    ok(club.upload("\n".join(OLD_LIST)))
    assert ok(heir.get(f"/games/{won['id']}/results"))["answers"] == api.secrets(won)
    assert club.view()["word_lists"][0]["since"] == "2026-07-03"


def test_a_game_that_was_opened_without_a_move_still_counts(api):
    club = Club(api, "member")
    (heir,) = club.members
    ok(club.upload("\n".join(LIST)))
    opened = club.start(heir)
    by_the_owner(api, club)
    club.owner = heir
    ok(heir.request("DELETE", f"{club.path}/list", params={"language": "en"}))
    assert club.start(heir)["id"] == opened["id"]
    won = heir.win(opened)
    assert scores(club.standings(period="all")) == [(1, "member", won["score"])]
    assert ok(heir.get(f"/games/{won['id']}/results"))["answers"] == api.secrets(won)


def test_a_date_that_only_the_owner_had_opened_takes_the_servers_word(api):
    club = Club(api, "member")
    ok(club.upload("\n".join(LIST)))
    club.start(club.owner)
    by_the_owner(api, club)
    assert club.start(club.members[0])["league"] is None


def test_an_heir_in_the_west_can_play_a_date_that_nobody_had_begun(api):
    club = Club(api, "member")
    ok(club.upload("\n".join(LIST)))
    api.clock.set(datetime(2026, 7, 4, 3, tzinfo=UTC))
    by_the_owner(api, club)
    game = club.start(club.members[0], timezone="America/Los_Angeles")
    assert (game["date"], game["league"]) == ("2026-07-03", None)


def test_a_challenge_outlives_its_author_only_while_others_have_games_of_it(api):
    author, player = api.guest(), api.guest()
    opened, unopened = (
        ok(author.post("/challenges", variant="classic", language="en", word=word, clue=clue))["id"]
        for word, clue in (("crane", "Lifts 1"), ("paper", "Folds 2"))
    )
    game = ok(player.post("/games", mode="challenge", challenge=opened))
    ok(author.post("/me/delete"))
    assert stored(api, ["Lifts 1", "Folds 2", "crane"]) == {"crane"}
    assert refusal(player.get(f"/challenges/{unopened}")) == (404, "not_found")
    assert ok(api.guest().get(f"/challenges/{opened}"))["clue"] is None
    assert ok(player.post("/games", mode="challenge", challenge=opened))["id"] == game["id"]
    player.win(game)
    assert ok(player.get(f"/challenges/{opened}/results"))["answers"] == ["crane"]
    ok(player.post("/me/delete"))
    assert stored(api, ["crane", "paper"]) == set()


def test_the_jobs_finish_what_a_crash_cut_short_and_purge_what_guests_left(api):
    club = Club(api)
    ok(club.upload("\n".join(LIST)))
    guest = club.admit(api.guest())
    game = club.start(guest, mode="practice")
    with api.service.write() as work:
        running.delete_league(work, authenticate(work, club.owner.token), club.id)
    assert stored(api, LIST) == set(LIST)
    list(run_due_jobs(api.service))
    assert stored(api, LIST) == own_answers(api, [game])
    api.clock.advance(91 * DAY)
    list(run_due_jobs(api.service))
    assert stored(api, LIST) == set()


def test_a_log_that_a_reader_holds_is_emptied_later(tmp_path):
    with Api(data_dir=tmp_path) as api:
        club = Club(api)
        ok(club.upload("zorblat"))
        with api.service.database.snapshot() as reader:
            reader.execute(select(pools)).all()
            ok(club.owner.request("DELETE", club.path))
            assert stored(api, ["zorblat"])
        list(clear_up(api.service))
        assert not stored(api, ["zorblat"])
        with api.service.read() as work:
            assert work.db.scalar(select(func.count()).select_from(erasures)) == 0


def test_what_a_league_deleted_by_1_0_0_left_behind_is_erased(database, tmp_path):
    file = as_released("1.0.0", tmp_path / "released.db")
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("DELETE FROM deals WHERE league <> ''")
        db.execute("DELETE FROM leagues")
        answers = {word for (word,) in db.execute("SELECT secrets FROM games WHERE league <> ''")}
    load_unmigrated(file, database)
    with Api(database=database) as api:
        list(clear_up(api.service))
        with api.service.read() as work:
            games_table = SCHEMA.tables["games"]
            query = select(pools.c.words).join(games_table)
            own = work.db.scalars(query.where(games_table.c.contest.like("league/%")))
            assert {zlib.decompress(it).decode() for it in own} == answers
        assert stored(api, ["zorblat"]) == answers & {"zorblat"}
