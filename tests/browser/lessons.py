"""A French lesson in full swing, for the report's tests and the manual's pictures."""

import random

from tests.features.assignments.lesson import Lesson
from tests.features.classes.school import School

ROLL = """Ada Amir Ben Chloe Daisy Eli Emma Farah Finn Grace Hana Isaac Ivy Jack
Kai Leo Lily Maya Mia Noah Olivia Omar Priya Rosa Sam Theo Yusuf Zoe"""
NAMES = ROLL.split()
CLUES = {
    "l'école": "school",
    "la maison": "house",
    "la grand-mère": "grandmother",
    "le frère": "brother",
    "la sœur": "sister",
    "le jardin": "garden",
    "la cuisine": "kitchen",
    "l'oiseau": "bird",
    "le chien": "dog",
    "la fenêtre": "window",
    "le garçon": "boy",
    "la chambre": "bedroom",
    "aujourd'hui": "today",
    "le cheval": "horse",
    "la famille": "family",
}
SLIPS = {
    "école": ["ecole", "ècole"],
    "oiseau": ["oisaeu", "oiseux", "wazeau"],
    "frère": ["frére", "frere"],
    "fenêtre": ["fenetre", "fenètre"],
    "garçon": ["garcon", "garson"],
    "cuisine": ["quisine"],
    "aujourdhui": ["aujordhuit", "ojourdhuie"],
    "chambre": ["chembre"],
    "maison": ["maizon"],
}


def lesson_under_way(api, names=NAMES):
    """Three pupils have not begun, and the others are each somewhere along the list."""
    dice = random.Random(1)
    school = School(api, names)
    lesson = Lesson(api, CLUES, school, title="At home", language="fr", accents_count=True)
    for name in dice.sample(names, len(names) - 3):
        pupil = lesson.pupil(name)
        for _ in range(min(len(CLUES), dice.randint(7, 22))):
            lesson.play(pupil, **{word: _tries(dice, slips) for word, slips in SLIPS.items()})
    return lesson


def _tries(dice, slips):
    tried = slips[: dice.randint(0, len(slips))]
    return [*tried, None] if len(tried) > 1 and dice.random() < 0.4 else tried


def sign_in_as(tab, visitor):
    """Give the browser the cookie of somebody whom the API has signed in."""
    code = visitor.post("/me/link-code").json()["code"]
    tab.page.context.request.post(f"{tab.server.url}api/v1/sessions/link", data={"code": code})
    return tab


def sign_in_pupil(tab, school, name):
    tab.open(f"card/{school.card(name)}").button("Go").click()
    tab.page.locator(".front-page").wait_for()
    return tab
