"""Answer pools, stored by content so that a new word list never changes an old game."""

import threading
import zlib
from collections import OrderedDict

from sqlalchemy import Connection, bindparam, select

from lunisol.db.prepared import Prepared
from lunisol.db.statements import insert_if_new
from lunisol.features.play.tables import pools
from lunisol.rules.pool import Pool

_CACHED_LETTERS = 8_000_000
_EXISTS = Prepared(select(pools.c.digest).where(pools.c.digest == bindparam("digest")))

# A digest names the same words in any database, so one cache serves the process.
_cache: OrderedDict[str, Pool] = OrderedDict()
_cache_lock = threading.Lock()


def keep(db: Connection, pool: Pool) -> str:
    """Store the pool unless it is there, and return its digest."""
    if _EXISTS.first(db, {"digest": pool.digest}) is None:
        words = zlib.compress("\n".join(pool).encode())
        insert_if_new(db, pools, {"digest": pool.digest, "words": words})
    _remember(pool.digest, pool)
    return pool.digest


def load(db: Connection, digest: str) -> Pool:
    pool = _cache.get(digest)
    if pool is None:
        words = db.execute(select(pools.c.words).where(pools.c.digest == digest)).scalar_one()
        pool = Pool(zlib.decompress(words).decode().split("\n"))
    _remember(digest, pool)
    return pool


def _remember(digest: str, pool: Pool) -> None:
    with _cache_lock:
        if digest in _cache:
            _cache.move_to_end(digest)
            return
        while _cache and sum(len(it) * it.length for it in _cache.values()) > _CACHED_LETTERS:
            _cache.popitem(last=False)
        _cache[digest] = pool
