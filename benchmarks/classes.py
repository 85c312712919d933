"""Times a class's report after a year of weekly lists against its first week.

    python -m benchmarks.classes [--postgresql]

The first week is played through the API, and each later week is a copy of it, so that the reports
are alike. It calls the use cases themselves, since the fixed cost of HTTP would flatter the ratio.
The two databases take turns, and a figure is the median.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import timedelta
from typing import Any, NamedTuple

from benchmarks.throughput import empty_databases
from lunisol.app.work import Work
from lunisol.features.assignments import progress, report
from lunisol.features.assignments.tables import KEY_PREFIX
from lunisol.features.play import games
from lunisol.features.players.tokens import authenticate
from lunisol.words.language import load_language
from tests.features.assignments.lesson import Lesson
from tests.features.classes.school import School
from tests.support.api import Api

PUPILS = [f"Pupil {number}" for number in range(30)]
WORDS = 20
WEEKS = 52
CALLS = 100


class Site(NamedTuple):
    latest: Any
    pupil_token: str


def open_site(api: Any, weeks: int) -> Site:
    dice = random.Random(0)
    words = dice.sample(load_language("en").answers(6), WORDS)
    first = latest = Lesson(api, words, School(api, PUPILS))
    for pupil in map(first.pupil, PUPILS):
        for _ in words:
            first.play(pupil, **{word: _wrong_guesses(dice, word) for word in words})
    with api.service.read() as work:
        played = [row._asdict() for row in work.db.execute(games.select())]
    for week in range(1, weeks):
        api.clock.advance(timedelta(weeks=1))
        latest = Lesson(api, words, first.school)
        key = KEY_PREFIX + latest.id
        with api.service.write() as work:
            copies = [it | {"id": f"{it['id']}{week}", "contest": key} for it in played]
            work.db.execute(games.insert(), copies)
    if not api.service.database.is_sqlite:
        with api.service.write() as work:
            work.db.exec_driver_sql("ANALYZE")
    return Site(latest, latest.pupil(PUPILS[0]).token)


def _wrong_guesses(dice: random.Random, word: str) -> list[str | None]:
    """One game in ten is given up."""
    jumbled = ["".join(dice.sample(word, len(word))) for _ in range(dice.randrange(4))]
    return [*jumbled, None] if dice.random() < 0.1 else [*jumbled]


def the_report(work: Work, site: Site) -> object:
    teacher = authenticate(work, site.latest.teacher.token)
    return report.report(work, teacher, site.latest.school.id, site.latest.id)


def teachers_list(work: Work, site: Site) -> object:
    teacher = authenticate(work, site.latest.teacher.token)
    return progress.list_assignments(work, teacher, site.latest.school.id, None)


def pupils_list(work: Work, site: Site) -> object:
    return progress.own_assignments(work, authenticate(work, site.pupil_token))


def medians(call: Callable[[Work, Site], object], sites: list[Site]) -> list[float]:
    """In milliseconds."""
    times: list[list[float]] = [[] for _ in sites]
    for _ in range(CALLS):
        for site, taken in zip(sites, times, strict=True):
            with site.latest.api.service.read() as work:
                start = time.perf_counter()
                call(work, site)
                taken.append(time.perf_counter() - start)
    return [1000 * statistics.median(taken) for taken in times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--postgresql", action="store_true", help="on a throw-away PostgreSQL")
    options = parser.parse_args()
    unlimited = dict.fromkeys(("rate_games", "rate_moves"), "1000000/second")
    cases = {
        "the latest report": the_report,
        "the teacher's list": teachers_list,
        "a pupil's front page": pupils_list,
    }
    with ExitStack() as stack:
        databases = empty_databases(stack, options.postgresql)
        apis = [stack.enter_context(Api(database=next(databases), **unlimited)) for _ in range(2)]
        sites = [open_site(api, weeks) for api, weeks in zip(apis, (1, WEEKS), strict=True)]
        print(f"| ms | week 1 | week {WEEKS} | ratio |\n| --- | ---: | ---: | ---: |")
        for name, call in cases.items():
            early, late = medians(call, sites)
            print(f"| {name} | {early:.1f} | {late:.1f} | {late / early:.2f} |", flush=True)


if __name__ == "__main__":
    main()
