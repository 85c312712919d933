from lunisol.features.lists import vocabulary
from tests.features.leagues.club import DAY, Club, games, named
from tests.support.api import ok, refusal


def results(player, game, **query):
    return player.get(f"/games/{game['id']}/results", **query)


def summary(compared):
    return [(it["rank"], it["name"], it["status"], it["score"]) for it in compared["players"]]


def test_after_finishing_a_player_sees_the_server_and_their_leagues_grids(api):
    club, outsider = Club(api, "quick", "slow", "idle"), named(api, "outsider")
    quick, slow, idle = club.members
    won = club.win(quick, misses=1)
    slow.miss(club.start(slow))
    club.start(idle)
    outsider.resign(outsider.start())
    own = club.owner.miss(club.start(club.owner), 3)
    assert refusal(results(club.owner, own)) == (409, "game_not_over")

    seen = ok(results(club.owner, club.owner.win(own)))
    tally = {"players": 4, "playing": 1, "lost": 1, "wins": {"2": 1, "4": 1}, "behind": 1}
    assert seen["everyone"] == tally
    assert summary(seen) == [
        (1, "quick", "won", 5),
        (2, "owner", "won", 3),
        (None, "slow", "playing", 0),
    ]
    grid = [{"word": row["word"], "marks": row["marks"]} for row in won["boards"][0]["rows"]]
    assert [it["grids"] for it in seen["players"]][::2] == [[grid], []]
    assert ok(results(outsider, outsider.start()))["players"] == []
    assert refusal(results(outsider, outsider.start(), league=club.id)) == (404, "not_found")


def test_a_past_date_stays_unspoilt_until_it_is_played_from_the_archive(api):
    club = Club(api, "member", "dawdler")
    member, dawdler = club.members
    (secret,) = club.win(member)["ending"]["answers"]
    dawdled = dawdler.miss(club.start(dawdler))
    api.clock.advance(7 * DAY)
    dawdler.win(dawdled)
    own = club.start(club.owner, mode="archive", date="2026-07-02")
    for path in ("standings", "standings.csv", "results.csv"):
        assert secret not in club.owner.get(f"{club.path}/{path}", period="all").text.split('"')
    assert refusal(results(club.owner, own)) == (409, "game_not_over")

    seen = ok(results(club.owner, club.owner.win(own)))
    assert summary(seen) == [(1, "member", "won", 6), (2, "dawdler", "lost", 0)]
    assert (seen["everyone"]["playing"], seen["everyone"]["lost"]) == (0, 1)


def test_each_league_in_which_the_game_counts_is_on_offer(api):
    first, second = Club(api, "one"), Club(api, "two", owner="other")
    elsewhere = Club(api, owner="third", games=games("suns"))
    api.clock.advance(DAY)
    player = elsewhere.admit(second.admit(first.owner))
    second.win(second.members[0])
    game = player.win(player.start(), misses=1)
    seen = ok(results(player, game))
    assert ([it["id"] for it in seen["leagues"]], seen["league"]) == (
        [first.id, second.id],
        first.id,
    )
    assert summary(ok(results(player, game, league=second.id)))[0] == (1, "two", "won", 6)


def test_a_removed_member_no_longer_sees_the_leagues_own_puzzle(api):
    club = Club(api, "member")
    ok(club.upload("plasma"))
    game = club.win(club.members[0])
    ok(club.owner.request("DELETE", f"{club.path}/members/{club.member_id('member')}"))
    assert refusal(results(club.members[0], game)) == (404, "not_found")


def test_a_blocked_guess_is_shown_without_its_letters(api):
    club = Club(api, "member", games=games("suns"))
    game = club.members[0].guess(club.start(club.members[0], "suns"), "sludge")
    (secret,) = club.members[0].win(game)["ending"]["answers"]
    with api.service.write() as work:
        vocabulary.assign(work, "en", ["sludge", secret], "blocked")
    seen = ok(results(club.owner, club.owner.resign(club.start(club.owner, "suns"))))
    (grid,) = seen["players"][0]["grids"]
    assert [(row["word"], len(row["marks"])) for row in grid] == [(None, 6), (secret, 5)]


def test_a_challenge_shows_its_author_and_its_finishers_how_everyone_did(api):
    author, winner, guest, waverer = (
        named(api, "author"),
        named(api, "winner"),
        *(api.guest() for _ in "ab"),
    )
    made = ok(
        author.post("/challenges", variant="classic", language="en", word="crane", clue="<i>")
    )
    path = f"/challenges/{made['id']}/results"

    def start(player):
        return ok(player.post("/games", mode="challenge", challenge=made["id"]))

    assert refusal(waverer.get(path)) == (409, "game_not_over")
    waverer.miss(start(waverer))
    assert refusal(waverer.get(path)) == (409, "game_not_over")
    assert ok(author.get(path))["everyone"]["playing"] == 1
    author.win(start(author))
    guest.resign(start(guest))
    seen = ok(results(winner, winner.win(start(winner), misses=2)))

    assert seen == ok(winner.get(path))
    assert (seen["answers"], seen["clue"]) == (["crane"], "<i>")
    assert summary(seen) == [
        (1, "winner", "won", 4),
        (2, None, "lost", 0),
        (None, None, "playing", 0),
    ]
    assert seen["everyone"] == {
        "players": 3,
        "playing": 1,
        "lost": 1,
        "wins": {"3": 1},
        "behind": 1,
    }
    (listed,) = ok(author.get("/me/challenges"))["challenges"]
    assert (listed["word"], listed["players"]) == ("crane", 3)
    assert ok(winner.get("/me/challenges")) == {"challenges": []}


def test_practice_has_nobody_to_compare_with(api):
    player = api.guest()
    game = player.win(player.start(mode="practice"))
    assert refusal(results(player, game)) == (422, "invalid_request")


def test_a_game_that_ended_after_its_date_closed_is_ahead_of_nobody(api):
    loser, prompt, slow, latecomer = (api.guest() for _ in range(4))
    loser.resign(loser.start())
    in_time = prompt.win(prompt.start())
    begun = slow.miss(slow.start())
    api.clock.advance(2 * DAY)
    ended = {
        prompt: in_time,
        slow: slow.win(begun),
        latecomer: latecomer.win(latecomer.start(mode="archive", date=begun["date"])),
    }
    seen = [ok(results(player, game)) for player, game in ended.items()]
    assert [(it["late"], it["everyone"]["behind"]) for it in seen] == [
        (False, 2),
        (True, None),
        (True, None),
    ]
