"""Separate server processes on one database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.features.rooms.party import Party, playing, until
from tests.operating.remote import Remote, RemoteApi, fetch
from tests.support.api import ok, refusal
from tests.support.servers import serving

pytestmark = pytest.mark.slow


def at_once(action, *columns):
    with ThreadPoolExecutor(len(columns[0])) as threads:
        return list(threads.map(action, *columns))


def test_two_nodes_start_at_once_deal_alike_race_fairly_and_share_a_room(database):
    with ExitStack() as stack:
        nodes = at_once(lambda _: stack.enter_context(serving("--database", database)), range(2))
        strangers = [Remote(node.url) for node in nodes]
        twins = [Remote(node.url, strangers[0].token) for node in nodes]
        here, there = (stack.enter_context(RemoteApi(node.url)) for node in nodes)
        party = Party(here, ["Ada"], rounds=1, seconds=600)
        party.players["Ben"] = party.join("Ben", there.guest())
        party.do("start")  # It counts down meanwhile.

        for day in range(1, 11):
            date = f"2025-01-{day:02}"
            views = at_once(
                lambda player, date: player.start(mode="archive", date=date), strangers, [date] * 2
            )
            one, other = (it.resign(view) for it, view in zip(strangers, views, strict=True))
            assert one["ending"]["answers"] == other["ending"]["answers"]

        view, same = at_once(lambda player: player.start("suns", "archive", date=date), twins)
        assert view == same
        words = ["a", "i", "an", "as", "at", "be", "by", "do", "go", "he", "if", "in", "is", "it"]
        for pair in zip(words[::2], words[1::2], strict=True):
            answers = at_once(
                lambda it, seen, word: it.move(seen, word=word), twins, [view] * 2, pair
            )
            winner, loser = sorted(answers, key=lambda answer: answer.status_code)
            assert refusal(loser) == (409, "stale_turn")
            view = ok(winner)
        assert ok(twins[1].get(f"/games/{view['id']}")) == view
        assert view["turn"] == 7
        finish_at_once(party)


def finish_at_once(party):
    players = list(party.players.values())
    with party.stream(party.host) as screen, party.stream(players[1]) as phone:
        until(phone, playing)
        players[1].guess(party.game(players[1]), "slate")
        until(screen, lambda it: it["players"][1]["grid"] == [["00202"]])
        at_once(lambda player: player.guess(party.game(player), "crane"), players)
        for views in (screen, phone):
            over = until(views, lambda it: it["phase"] == "over")
            assert [it["score"] for it in over["players"]] == [6, 5]


def test_workers_share_games_and_metrics(database):
    with serving("--database", database, "--workers", 2, "--metrics") as server:
        players = at_once(lambda _: Remote(server.url), range(12))
        endings = at_once(lambda player: player.resign(player.start())["ending"], players)
        assert len({ending["answers"][0] for ending in endings}) == 1
        assert '/players",status="200"} 12.0' in fetch(f"{server.url}metrics").text
    assert server.process.returncode == 0
