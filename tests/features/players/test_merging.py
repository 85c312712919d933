from datetime import timedelta

from sqlalchemy import select

from lunisol.features.daily.tables import deals, results
from lunisol.features.play.tables import games
from tests.features.players.people import (
    account,
    device,
    is_signed_in,
    link,
    named,
    sign_in,
    stats,
    totals,
)
from tests.support.api import ok, refusal

DAY = timedelta(days=1)


def game_ids(player):
    return {game["id"] for game in ok(player.get("/me/games", limit=100))["games"]}


def board(player):
    found = ok(player.get("/leaderboard", variant="classic", language="en", period="all"))
    return [(entry["name"], entry["score"]) for entry in found["entries"]]


def test_it_asks_first_and_a_no_leaves_the_guest_alone(api):
    owner, guest = account(api), named(api, "Sibling")
    guest.win(guest.start())
    assert refusal(sign_in(guest, password="wrong")) == (403, "wrong_password")

    asked = sign_in(guest)
    assert refusal(asked) == (409, "merge_undecided")
    assert [asked.json()[it] for it in ("games", "guest", "account")] == [1, "Sibling", "Owner"]

    ok(sign_in(guest, merge=False))
    assert (totals(owner), totals(guest)) == ((0, 0, 0, 0), (1, 1, 1, 1))


def test_the_question_does_not_use_up_a_code_and_is_not_put_to_a_blank_guest(api):
    owner, guest, blank = api.guest(), api.guest(), api.guest()
    guest.miss(guest.start())
    code = ok(owner.post("/me/link-code"))["code"]
    assert refusal(guest.post("/sessions/link", code=code)) == (409, "merge_undecided")
    ok(guest.post("/sessions/link", code=code, merge=True))
    blank.start()
    ok(link(blank, owner))


def test_the_accounts_games_stay_and_the_guests_fill_only_empty_dates(api):
    owner, guest = account(api), api.guest()
    lost = owner.resign(owner.start())
    guest.win(guest.start())
    api.clock.advance(DAY)
    begun = owner.miss(owner.start())
    guest.win(guest.start())
    api.clock.advance(DAY)
    played_late = guest.win(guest.start())
    api.clock.advance(DAY)
    owner.start()  # Only opened.
    fills = guest.win(guest.start())
    api.clock.advance(DAY)
    in_archive = owner.resign(owner.start(mode="archive", date=played_late["date"]))
    under_way = guest.miss(guest.start())
    practice = guest.win(guest.start(mode="practice"))
    other_device = device(api, link(api.stranger(), guest))

    tablet = device(api, sign_in(guest, merge=True))
    assert game_ids(owner) == {
        game["id"] for game in (lost, begun, in_archive, fills, under_way, practice)
    }
    tablet.win(under_way)
    assert totals(owner) == (4, 2, 5, 5)  # The guest's streak of 4 outlasts their games.
    assert not is_signed_in(guest)
    assert not is_signed_in(other_device)


def test_closed_dates_join_the_streak_but_not_the_leaderboard(api):
    owner, guest = account(api, listed=True), named(api, "Sibling", listed=True)
    api.clock.advance(timedelta(hours=2))
    guest.win(guest.start())
    api.clock.advance(DAY)
    guest.win(guest.start(), misses=2)
    assert board(owner) == [("Sibling", 10)]

    ok(sign_in(guest, merge=True))
    assert totals(owner) == (2, 2, 2, 2)
    assert board(owner) == [("Owner", 4)]


def test_joining_a_league_keeps_the_rank_of_only_the_dates_since(api):
    owner, guest = account(api, listed=True), named(api, "Sibling")
    guest.win(guest.start())
    api.clock.advance(7 * DAY)
    ok(guest.post("/leagues", title="Office"))
    guest.win(guest.start(), misses=2)
    api.clock.advance(7 * DAY)
    ok(sign_in(guest, merge=True))
    assert board(owner) == [("Owner", 4)]


def test_whoever_chose_a_word_is_unranked_on_it_after_a_merge(api):
    owner, guest = account(api), api.guest()
    for author, solver in (owner, guest), (guest, owner):
        made = ok(author.post("/challenges", variant="classic", language="en", word="crane"))
        solver.win(solver.start(mode="challenge", challenge=made["id"]))
    opened = owner.start()
    with api.service.write() as work:
        chooser = work.db.scalar(select(games.c.player_id).where(games.c.id == opened["id"]))
        work.db.execute(deals.update().values(chosen_by=chooser))
    guest.win(guest.start())

    ok(sign_in(guest, merge=True))
    with api.service.read() as work:
        assert work.db.scalars(select(games.c.ranked)).all() == [False] * 3
        assert work.db.scalars(select(results.c.ranked)).all() == [False]
    assert len(ok(owner.get("/me/export"))["challenges"]) == 2


def test_a_name_and_imported_figures_fill_gaps_too(api):
    owner, guest = api.guest(), named(api, "Sibling")
    for player, language, played in (owner, "en", 5), (guest, "en", 50), (guest, "bg", 7):
        figures = {"played": played, "won": 0, "streak": 0, "best_streak": 0}
        ok(player.post("/me/stats/import", variant="classic", language=language, **figures))
    ok(link(guest, owner, merge=True))
    assert [stats(owner, language=code)["played"] for code in ("en", "bg")] == [5, 7]
    assert ok(owner.get("/me"))["name"] == "Sibling"


def found_league(player):
    games = [{"variant": "classic", "language": "en"}]
    return ok(player.post("/leagues", title="Class", games=games))


def test_a_guest_who_has_only_a_league_is_asked_too(api):
    owner, guest = account(api), api.guest()
    league = found_league(guest)
    assert refusal(sign_in(guest)) == (409, "merge_undecided")
    ok(sign_in(guest, merge=True))
    assert ok(owner.get(f"/leagues/{league['id']}"))["owner"]


def test_a_game_merged_too_late_to_rank_has_no_rank_among_the_grids(api):
    owner, guest = account(api), api.guest()
    found_league(owner)
    won = guest.win(guest.start())
    api.clock.advance(3 * DAY)
    ok(sign_in(guest, merge=True))
    (shown,) = ok(owner.get(f"/games/{won['id']}/results"))["players"]
    assert (shown["status"], shown["rank"]) == ("won", None)
