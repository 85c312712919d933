"""Seeing to it that a merge lowers neither player's streaks."""

from lunisol.app.work import Work, Write
from lunisol.features.stats import queries
from lunisol.features.stats.queries import Subject
from lunisol.features.stats.streaks import Streaks
from lunisol.features.stats.summary import streaks_of


def note_streaks(work: Work, guest_id: str, account_id: str) -> Write:
    """Where both have played, one's games and import may take the place of the other's."""
    players = guest_id, account_id
    guests, accounts = (set(queries.games_played(work.db, it)) for it in players)
    before = {
        Subject(account_id, *game): [streaks_of(work, Subject(it, *game)) for it in players]
        for game in guests & accounts
    }

    def keep_streaks(work: Work) -> None:
        for subject, both in before.items():
            _keep(work, subject, max(both)._replace(best=max(it.best for it in both)))

    return keep_streaks


def _keep(work: Work, subject: Subject, before: Streaks) -> None:
    after = streaks_of(work, subject)
    if after.current >= before.current and after.best >= before.best:
        return
    # A later loss was the other player's, so the streak goes on from there.
    later = queries.daily_results(work.db, subject, since=before.until)
    until = max([before.until, *(it.date for it in later if it.finished and not it.won)])
    queries.keep_streaks(work.db, subject, before._replace(until=until))
