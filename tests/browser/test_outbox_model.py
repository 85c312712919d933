"""Random play over a failing connection, in two tabs and on a second device, against a model.

LUNISOL_SEEDS=0:200 runs those seeds instead of the usual few.
"""

import os
import random
import time
from dataclasses import dataclass, field
from itertools import count

import pytest

from lunisol.words.language import load_language
from tests.browser.network import Network, moves_of

ASKED = os.environ.get("LUNISOL_SEEDS")
# Between them, the usual seeds have moves behind a wrong word and behind an overtaken one.
SEEDS = range(*map(int, ASKED.split(":"))) if ASKED else [0, 1, 5]
STEPS = 30
PATIENCE_SECONDS = 30
SECRET = "those"
MOST_MOVES = 18
WRONG = "zzq"
PRICES = {"Hint": 10, "Reveal": 50}

ON_SCREEN = """() => {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent);
  const words = (selector) => texts(selector).map((text) => text.toLowerCase());
  return {
    played: words(".played .letters"),
    typed: words(".typed .letters"),
    question: texts(".held:not([hidden]) p").join(),
  };
}"""


@dataclass
class Model:
    """A move is a word in small letters, or an aid's name. `known` counts those seen played."""

    played: list = field(default_factory=list)
    known: int = 0
    waiting: list = field(default_factory=list)
    held: list = field(default_factory=list)
    refused: bool = False

    def enter(self, move):
        self.waiting.append(move)
        self.refused = False

    def deliver(self, network):
        while self.waiting and network in ("up", "lossy"):
            move, overtaken = self.waiting[0], len(self.played) > self.known
            if not overtaken and move != WRONG:
                self.played.append(move)
            if network == "lossy":
                return
            if self.played[self.known : self.known + 1] == [move]:
                self.known += 1
                del self.waiting[0]
            else:
                self.refused |= not overtaken
                self.held += self.waiting[not overtaken :]
                self.waiting = []
        if network == "up":
            self.known = len(self.played)

    def answer(self, send):
        self.waiting += self.held if send else []
        self.held, self.refused = [], False


def words_in(moves):
    return [move for move in moves if move not in PRICES]


class Player:
    """Does each thing both in the browser and to the model."""

    def __init__(self, tab, seed):
        self.dice = random.Random(seed)
        self.model = Model()
        self.tab = tab.challenge(SECRET, "suns")
        self.game = tab.game_id
        self.network = Network(tab)
        self.drafts = {tab: ""}
        self.stored_draft = ""
        self.words = self.dice.sample(list(load_language("en").answers(3)), 100)
        self.aids = list(PRICES)
        self.room = MOST_MOVES
        self.story = []

    def step(self):
        model = self.model
        weights = {
            self.enter_words: 5 * (self.room > 2),
            self.type_a_letter: 1,
            self.take_an_aid: 1 * bool(self.aids and self.room),
            self.change_the_network: 4,
            self.reload: 2,
            self.change_tabs: 2,
            self.move_on_another_device: 1.5 * bool(self.room),
            self.answer_the_question: 4 * bool(model.held or model.refused),
        }
        [action] = self.dice.choices(list(weights), list(weights.values()))
        self.story.append(action.__name__)
        action()
        asked = (len(model.held), model.refused)
        model.deliver(self.network.state)
        # Otherwise the next step may well begin while moves are still on their way.
        if asked != (len(model.held), model.refused) or self.dice.random() < 0.4:
            self.check()

    def enter_words(self):
        words = [self.words.pop() for _ in range(self.dice.randint(1, 3))]
        # With a connection, the refusal would race the keys that follow it.
        can_be_wrong = self.network.state != "up" and WRONG not in self.model.waiting
        if can_be_wrong and not self.model.held and self.dice.random() < 0.4:
            words[self.dice.randrange(len(words))] = WRONG
        self.story.append(words)
        for _ in self.drafts[self.tab]:
            self.tab.page.keyboard.press("Backspace")
        self.tab.type("".join(f"{word}\n" for word in words))
        self.note_draft("")
        self.room -= len(words)
        for word in words:
            self.model.enter(word)

    def type_a_letter(self):
        self.tab.type("a")
        self.note_draft(self.drafts[self.tab] + "a")

    def note_draft(self, draft):
        self.drafts[self.tab] = self.stored_draft = draft

    def take_an_aid(self):
        aid = self.aids.pop(self.dice.randrange(len(self.aids)))
        self.tab.page.get_by_role("button", name=aid).click()
        self.tab.button(f"Pay {PRICES[aid]} points").click()
        self.tab.page.locator(".toolbar button:disabled", has_text=aid).wait_for()
        self.room -= 1
        self.model.enter(aid)

    def change_the_network(self):
        self.check()
        states = ["down", "502", "lossy", "lossy"] + ["up"] * 3 * (self.network.state != "up")
        self.network.state = self.dice.choice(states)
        self.story.append(self.network.state)
        self.network.announce()
        if len(self.model.played) > self.model.known:
            self.catch_up()

    def reload(self):
        self.tab.reload()
        self.drafts[self.tab] = self.stored_draft

    def change_tabs(self):
        """Goes to the other tab or opens one, and sometimes closes this one."""
        self.check()
        left = self.tab
        if len(self.drafts) == 1:
            self.drafts[left.another().open(f"game/{self.game}")] = self.stored_draft
        [self.tab] = set(self.drafts) - {left}
        if self.dice.random() < 0.25:
            del self.drafts[left]
            left.page.close()

    def move_on_another_device(self):
        self.check()
        move = {"turn": len(self.model.played), "kind": "guess", "word": self.words.pop()}
        self.tab.api(f"games/{self.game}/moves", move)
        self.model.played.append(move["word"])
        self.room -= 1
        self.catch_up()

    def answer_the_question(self):
        send = bool(self.model.held) and self.dice.random() < 0.7
        self.story.append(send)
        self.tab.button("Send" if send else "Drop").click()
        self.model.answer(send)

    def catch_up(self):
        self.model.deliver(self.network.state)
        self.check()

    def check(self):
        """Waits until the server and every tab agree with the model."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        polls = count(1)
        while (found := self.found()) != self.expected():
            assert time.monotonic() < deadline, f"{found}\n{self.expected()}\n{self.story}"
            self.tab.page.wait_for_timeout(50)
            if next(polls) % 5 == 0:
                self.network.announce()

    def found(self):
        screens = {tab: tab.page.evaluate(ON_SCREEN) for tab in self.drafts}
        for tab, screen in screens.items():
            # A lone wrong word goes back into its row if the tab that entered it gets the refusal.
            if self.model.refused and screen["typed"] == [WRONG] and not self.drafts[tab]:
                self.model.refused = False
                self.drafts[tab] = self.stored_draft = WRONG
            screen["question"] = [it for it in screen["question"].split("\n") if ":" in it]
        return moves_of(self.tab.api(f"games/{self.game}")), list(screens.values())

    def expected(self):
        model = self.model
        held = ", ".join(move if move in PRICES else move.upper() for move in model.held)
        question = [f"{WRONG.upper()}: Not in the word list"] * model.refused
        screens = [
            {
                "played": words_in(model.played[: model.known]),
                "typed": [*words_in(model.waiting), draft],
                "question": question + [f"Not played: {held}"] * bool(held),
            }
            for draft in self.drafts.values()
        ]
        return model.played, screens


@pytest.mark.parametrize("seed", SEEDS)
def test_each_move_is_played_once_and_in_order_or_stays_in_sight(tab, seed):
    player = Player(tab, seed)
    for _ in range(STEPS):
        player.step()
    player.check()
    player.network.restore()
    player.catch_up()
    assert player.model.played
