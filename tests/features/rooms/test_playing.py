"""Rounds and sprints, from the lobby to the final table."""

import pytest

from lunisol.features.play import replay
from lunisol.features.play.queries.games import RECORDS, GameRecord, state_of
from tests.features.rooms.party import WORDS, Party
from tests.support.api import ok, refusal


def test_rounds_from_lobby_to_table(api):
    party = Party(api, words=WORDS[:2])
    ada, ben = party.players.values()
    assert (party.view(ada)["phase"], party.view(ada)["game"]) == ("lobby", None)
    assert party.do("start")["phase"] == "countdown"
    assert (party.do("start")["round"], party.view(ada)["game"]) == (1, None)

    party.wait(3)
    party.win(ben, misses=2)
    assert party.table("name", "solved", viewer=ada) == [("Ben", 1), ("Ada", 0)]
    party.wait(30)
    party.win(ada, misses=1)
    between = party.view()
    assert (between["phase"], between["answers"][0]["word"]) == ("between", "crane")
    assert between["answers"][0]["meaning"]
    assert party.table("name", "rank", "score", "gained") == [("Ada", 1, 5, 5), ("Ben", 2, 4, 4)]

    party.start()
    late = party.game(ada)
    party.win(ben, misses=5)
    party.wait(60)
    assert refusal(ada.move(late, word="moist")) == (409, "game_over")
    assert party.view()["phase"] == "over"
    assert party.table("name", "rank", "score", "status") == [
        ("Ben", 1, 5, "won"),
        ("Ada", 2, 5, "lost"),
    ]
    assert refusal(party.host.post(f"{party.path}/start")) == (409, "room_over")


def test_a_sprint_deals_each_their_next_word_until_time_is_up(api):
    party = Party(api, format="sprint")
    ada, ben = party.players.values()
    party.start()
    assert [party.win(ada)["ending"]["answers"] for _ in WORDS] == [[it] for it in WORDS]
    ben.resign(party.game(ben))
    late = party.join("Cleo")
    assert api.secrets(party.game(late)) == ["crane"]
    assert party.table("round", "status") == [(3, "won"), (2, "playing"), (1, "playing")]
    assert party.view()["answers"] == []

    party.wait(60)
    assert [it["word"] for it in party.view(ben)["answers"]] == WORDS
    assert party.game(ben)["status"] == "lost"
    assert party.table("round") == [(3,), (2,), (1,)]


def test_a_sprint_is_over_once_all_have_played_every_word(api):
    party = Party(api, ["Ada"], format="sprint", rounds=2)
    party.start()
    party.win(party.players["Ada"])
    assert party.view()["phase"] == "playing"
    party.win(party.players["Ada"])
    assert party.view()["phase"] == "over"


@pytest.mark.parametrize(
    ("variant", "grid"),
    [("classic", [["00202"]]), ("suns", [["22"]]), ("multi", [["00202"], ["10010"]])],
)
def test_only_the_host_sees_grids(shared_api, variant, grid):
    party = Party(shared_api, variant=variant, boards=len(grid))
    ada, ben = party.players.values()
    party.start()
    game = ada.guess(party.game(ada), "slate")
    if variant == "suns":
        ok(ada.move(game, "reveal"))
    assert party.table("guesses", "grid")[0] == (1, grid)
    assert party.table("guesses", "grid", viewer=ben)[0] == (None, None)
    assert party.change(hide_grids=True)["players"][0]["grid"] is None


@pytest.mark.parametrize("variant", ["classic", "suns", "multi"])
def test_the_defaults_deal_different_words_as_ordinary_games(shared_api, variant):
    party = Party(shared_api, ["Ada"], words=None, seconds=None, variant=variant)
    dealt = []
    while party.view()["phase"] != "over":
        party.start()
        view = party.game(party.players["Ada"])
        with shared_api.service.read() as work:
            record = GameRecord(*work.db.execute(RECORDS.filter_by(id=view["id"])).one())
            assert record._replace(**state_of(replay(work, record), record.updated_at)) == record
        dealt += party.win(party.players["Ada"])["ending"]["answers"]
    assert len(set(dealt)) == 3 * party.made["boards"]


def test_room_games_stay_out_of_lists_and_statistics(api):
    party = Party(api, ["Ada"], rounds=1)
    ada = party.players["Ada"]
    before = ok(ada.get("/me/stats"))
    party.start()
    won = party.win(ada)
    assert (won["mode"], won["room"]) == ("room", {"id": party.id, "round": 1})
    assert ok(ada.get("/me/games"))["games"] == []
    assert ok(ada.get("/me/stats")) == before


@pytest.mark.parametrize("format", ["rounds", "sprint"])
@pytest.mark.parametrize("variant", ["classic", "suns", "multi"])
def test_fewer_guesses_beat_speed_which_only_breaks_ties(shared_api, variant, format):
    options = {"words": None, "variant": variant, "format": format, "rounds": 1, "language": "bg"}
    party = Party(shared_api, ["Late", "Careful", "Hasty", "Stuck"], **options)
    party.start()
    for name, misses in (("Hasty", 2), ("Careful", 1), ("Late", 1)):
        party.win(party.players[name], misses)
        party.wait(15)
    party.wait(15)
    assert party.view()["phase"] == "over"
    assert party.table("rank", "name") == [(1, "Careful"), (2, "Late"), (3, "Hasty"), (4, "Stuck")]


def test_fewer_guesses_win_even_at_the_lowest_score(shared_api):
    party = Party(shared_api, variant="suns", words=["photographer"])
    party.start()
    for player, misses in zip(party.players.values(), (7, 6), strict=True):
        ok(player.move(party.game(player), "reveal"))
        party.win(player, misses)
        party.wait(10)
    assert party.table("name", "rank", "score") == [("Ben", 1, 1), ("Ada", 2, 1)]


@pytest.mark.parametrize(
    ("words", "ranks"), [(WORDS, [("Ada", 1), ("Host", None)]), (None, [("Host", 1), ("Ada", 2)])]
)
def test_a_host_who_chose_the_words_is_unranked(shared_api, words, ranks):
    party = Party(shared_api, ["Ada"], words=words, rounds=1)
    party.join("Host", party.host)
    party.start()
    party.win(party.host)
    party.win(party.players["Ada"], misses=1)
    assert party.table("name", "rank") == ranks
    assert party.results()["winners"] == [ranks[0][0]]
