"""Erasing what deleted words leave behind: the pools of games that are kept, and the log.

There may be thousands of games, and each needs a replay. So the transaction that deletes
only notes the work, which is done in batches straight afterwards, or after a crash by the job.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from functools import partial

from sqlalchemy import select

from lunisol.app.ids import random_id
from lunisol.app.jobs import PeriodicJob
from lunisol.app.service import Service
from lunisol.app.work import Change, Listener, Work
from lunisol.features.lists import ListDeleted
from lunisol.features.play.queries.games import RECORDS, GameRecord, replace_pool
from lunisol.features.play.queries.pools import keep_pool
from lunisol.features.play.stored import replay
from lunisol.features.play.tables import erasures, games
from lunisol.features.play.unused_pools import purge_pools

_AT_ONCE = 100


def erase_pools(work: Work, contests: Iterable[str] = ()) -> None:
    """Have unused pools erased, once the games in these contests have been parted from theirs.

    The caller sees to it that no more games are started on those pools.
    """
    work.db.execute(
        erasures.insert(), [{"id": random_id(), "contest": it} for it in (None, *contests)]
    )


def _erase(service: Service) -> Iterator[int]:
    with service.read() as work:
        noted = work.db.execute(select(erasures)).all()
    contests = [it for it in noted if it.contest]
    for start in range(0, len(contests), _AT_ONCE):
        ids, keys = zip(*contests[start : start + _AT_ONCE], strict=True)
        while parted := service.change(partial(_part_some, contests=keys)).result():
            yield parted
        _tick_off(service, ids)
    if purges := [it.id for it in noted if not it.contest]:
        yield from purge_pools(service)
        if service.database.empty_log():
            _tick_off(service, purges)


def _part_some(work: Work, contests: Sequence[str]) -> Change[int]:
    query = RECORDS.where(games.c.contest.in_(contests), games.c.kept_counts.is_(None))
    records = [GameRecord(*row) for row in work.db.execute(query.limit(_AT_ONCE))]
    parted = [(it, replay(work, it).without_pool()) for it in records]
    answers = {game.pool.digest: game.pool for _, game in parted}
    keep_answers = [write for pool in answers.values() for write in keep_pool(work, pool)]

    def store(work: Work) -> None:
        for record, game in parted:
            replace_pool(work.db, record, game)

    return Change(len(parted), [*keep_answers, store] if parted else [])


def _tick_off(service: Service, ids: Sequence[str]) -> None:
    done = erasures.delete().where(erasures.c.id.in_(ids))
    service.submit(lambda work: work.db.execute(done).rowcount).result()


ERASE = PeriodicJob("erase deleted words", timedelta(seconds=30), _erase, clears_up=True)
ERASE_LIST = Listener(ListDeleted, lambda work, deleted: erase_pools(work))
