"""A room with a crowd in it, for the wall's tests and the manual's pictures."""

import random

from tests.browser.lessons import NAMES
from tests.features.rooms.party import Party

WORDS = [
    {"word": "orbit", "clue": "The path of a moon around its planet"},
    {"word": "comet", "clue": "Ice and dust, with a tail"},
    {"word": "solar", "clue": "Of the sun"},
]
OPENERS = ["stare", "crane", "audio", "house", "light", "money", "train", "robot", "motor", "first"]


def crowd(api, count, **options):
    """Past the end of the roll, names come again with an initial."""
    initials = ["", *(f" {it}." for it in "BCDFGHK")]
    names = [name + initial for initial in initials for name in NAMES][:count]
    return Party(api, names, **{"words": WORDS, "seconds": 120} | options)


def play_some(party, solving=0.4, seed=0):
    """Everyone guesses a few times, and about this share of them then solve it."""
    dice = random.Random(seed)
    for player in party.players.values():
        game = party.game(player)
        played = [row["word"] for board in game["boards"] for row in board["rows"]]
        fresh = [word for word in OPENERS if word not in played + party.api.secrets(game)]
        for word in dice.sample(fresh, min(dice.randint(1, 4), len(fresh))):
            if game["status"] == "playing":
                game = player.guess(game, word)
        if dice.random() < solving:
            for secret in party.api.secrets(game):
                if game["status"] == "playing":
                    game = player.guess(game, secret)
        party.wait(30 / len(party.players))
