"""Answer pools, stored by content so that a new word list never changes an old game."""

import threading
import zlib

from cachetools import LRUCache, cached
from sqlalchemy import bindparam, select

from lunisol.app.work import Work, Write
from lunisol.db.prepared import Prepared
from lunisol.db.statements import insert_if_new
from lunisol.features.play.tables import pools
from lunisol.rules.pool import Pool

_CACHED_LETTERS = 8_000_000
_EXISTS = Prepared(select(pools.c.digest).where(pools.c.digest == bindparam("digest")))

# A digest names the same words in any database, so one cache serves the process.
_cache = LRUCache[str, Pool](_CACHED_LETTERS, getsizeof=lambda pool: len(pool) * pool.length)
_cache_lock = threading.Condition()


def keep_pool(work: Work, pool: Pool) -> list[Write]:
    """The write that stores the pool, already packed, unless it is there."""
    with _cache_lock:
        _cache.setdefault(pool.digest, pool)
    if _EXISTS.first(work.db, {"digest": pool.digest}):
        return []
    row = {"digest": pool.digest, "words": zlib.compress("\n".join(pool).encode())}
    return [lambda work: insert_if_new(work.db, pools, row)]


@cached(_cache, key=lambda work, digest: digest, condition=_cache_lock)
def load_pool(work: Work, digest: str) -> Pool:
    words = work.db.execute(select(pools.c.words).where(pools.c.digest == digest)).scalar_one()
    return Pool(zlib.decompress(words).decode().split("\n"))
