"""Results, what leagues and classes keep, and the purge."""

import csv

from sqlalchemy import func, select

from lunisol.features.play import games
from lunisol.features.rooms import tables
from lunisol.features.rooms.purge import PURGE
from tests.features.classes.school import School
from tests.features.players.people import link, named
from tests.features.rooms.party import Party
from tests.support.api import ok, refusal

DAY = 24 * 3600


def played(api, names=("Ada", "Ben"), **options):
    """The first wins in two guesses after ten seconds, and the others not at all."""
    party = Party(api, names, rounds=1, **options)
    party.start()
    party.wait(10)
    party.win(party.players[names[0]], misses=1)
    party.wait(50)
    return party


def purge(api):
    """How many rooms, deals, seats and games are left."""
    list(PURGE.run(api.service))
    with api.service.read() as work:
        kept = tables.rooms, tables.deals, tables.seats, games
        return [work.db.scalar(select(func.count()).select_from(it)) for it in kept]


def test_results_by_player_and_by_word(api):
    party = played(api)
    results = party.results(party.players["Ben"])
    assert [
        (it["name"], it["rank"], it["score"], it["seconds"], it["you"]) for it in results["players"]
    ] == [
        ("Ada", 1, 5, 10, False),
        ("Ben", 2, 0, 0, True),
    ]
    assert [bool(it["games"][0]["game"]) for it in results["players"]] == [False, True]
    [word] = results["words"]
    assert (word["played"], word["solved"], word["mean_guesses"]) == (2, 1, 2)


def test_the_csv_keeps_names_as_text(shared_api):
    party = played(shared_api, ["-Ada", "007"])
    response = party.host.get(f"{party.path}/results.csv", separator=";")
    assert list(csv.reader(response.text.splitlines()[1:], delimiter=";")) == [
        ["'-Ada", "1", "5", "1", "crane", "won", "2", "5", "10"],
        ["'007", "2", "0", "1", "crane", "lost", "0", "0", ""],
    ]


def test_a_guest_who_signs_in_keeps_their_seat_and_score(api):
    party, account = Party(api), named(api)
    party.start()
    party.win(party.players["Ada"])
    ok(link(party.players["Ada"], account, merge=True))
    you = party.view(account)["you"]
    assert (you["name"], you["score"]) == ("Ada", 6)


def test_a_league_keeps_its_winners_when_old_rooms_are_purged(api):
    owner = named(api)
    path = f"/leagues/{(league := ok(owner.post('/leagues', title='Office'))['id'])}"
    standings = ok(owner.get(f"{path}/standings"))
    ours, other = played(api, host=owner, league=league), played(api)
    assert ok(owner.get(f"{path}/standings")) == standings
    kept = ok(owner.get(f"{path}/rooms"))
    assert [(it["id"], it["winners"]) for it in kept["rooms"]] == [(ours.id, ["Ada"])]

    ours.wait(29 * DAY)
    assert purge(api) == [2, 2, 4, 4]
    ours.wait(2 * DAY)
    assert purge(api) == [1, 0, 2, 0]
    assert ok(owner.get(f"{path}/rooms")) == kept
    assert ours.view()["code"] is None
    assert [it["score"] for it in ours.results()["players"]] == [5, 0]
    assert refusal(other.host.get(other.path)) == (404, "not_found")
    ok(owner.request("DELETE", path))
    assert purge(api) == [0, 0, 0, 0]


def test_a_class_sees_only_its_top_and_its_teacher_everyone(api):
    school = School(api)
    party = Party(api, [], host=school.owner, class_id=school.id, rounds=1, generated_names=True)
    ada, ben, cleo = (party.join(player=school.pupil(it)) for it in ("Ada", "Ben", "Cleo"))
    party.start()
    party.win(ben)
    party.do("end")
    assert party.table("seat", "rank", "score") == [(2, 1, 6), (1, None, None), (3, None, None)]
    assert [(it["seat"], it["pupil"]) for it in party.results(ada)["players"]] == [
        (2, None),
        (1, None),
    ]
    assert party.change(scores="total")["total_score"] == 6
    assert party.table("rank", "score", viewer=cleo) == [(None, None)] * 3

    party.wait(399 * DAY)
    purge(api)
    [report] = ok(school.owner.get(f"{school.path}/rooms"))["rooms"]
    found = [(it["pupil"]["name"], it["games"][0]["status"]) for it in report["players"]]
    assert found == [("Ben", "won"), ("Ada", "lost"), ("Cleo", "lost")]
    party.wait(2 * DAY)
    assert purge(api) == [1, 0, 3, 0]
