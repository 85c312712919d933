"""An assignment, as its teacher and its pupils use it."""

from tests.features.classes.school import School
from tests.support.api import ok

WORDS = {"because": "for the reason that", "friend": "A friend helps you", "island": None}


def typed(words):
    clues = words if isinstance(words, dict) else dict.fromkeys(words)
    return [{"word": word, "clue": clue} for word, clue in clues.items()]


class Lesson:
    def __init__(self, api, words=WORDS, school=None, **options):
        self.api = api
        self.school = school or School(api)
        self.teacher = self.school.owner
        asked = {"title": "Week 1", "words": words and typed(words)} | options
        self.made = ok(self.teacher.post(f"{self.school.path}/assignments", **asked))
        self.id = self.made["id"]
        self.path = f"{self.school.path}/assignments/{self.id}"

    def pupil(self, name="Ada"):
        return self.school.pupil(name, own_device=True)

    def ask(self, pupil):
        return pupil.post("/games", mode="assignment", assignment=self.id)

    def start(self, pupil):
        return ok(self.ask(pupil))

    def play(self, pupil, **guesses):
        """The next word: first the guesses given for it, where None gives up, and then itself."""
        view = self.start(pupil)
        [word] = self.api.secrets(view)
        for guess in [*guesses.get(word, ()), word]:
            if view["status"] == "playing":
                view = pupil.guess(view, guess) if guess else pupil.resign(view)
        return word

    def change(self, **body):
        return self.teacher.request("PATCH", self.path, json=body)

    def report(self):
        return ok(self.teacher.get(f"{self.path}/report"))
