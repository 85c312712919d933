"""Answer pools, stored by content so that a new word list never changes an old game."""

import sys
import threading
import zlib

from cachetools import LRUCache, cached
from sqlalchemy import bindparam, select

from lunisol.app.work import StaleError, Work, Write
from lunisol.db.prepared import Prepared
from lunisol.db.statements import insert_if_new
from lunisol.features.play.tables import pools
from lunisol.rules.pool import Pool
from lunisol.rules.word_table import WordTable

_PACKED_BYTES = 8_000_000  # Every length of every shipped dictionary takes six million.
_UNPACKED_BYTES = 4_000_000  # The largest takes over three million. Indexes add as much again.
_OBJECT_BYTES = 500
_LONGEST_LINE_BYTES = 1024

_NAMED = pools.c.digest == bindparam("digest")
_EXISTS = Prepared(select(pools.c.digest).where(_NAMED))
_WORDS = Prepared(select(pools.c.words).where(_NAMED))


class PackedPool(Pool):
    """A pool as it is stored. Most guesses need only its length, and so leave it packed."""

    def __init__(self, digest: str, packed: bytes) -> None:
        start = zlib.decompressobj().decompress(packed, _LONGEST_LINE_BYTES)
        self.length = len(start.partition(b"\n")[0].decode())
        self.digest = digest
        self.packed = packed

    @property
    def table(self) -> WordTable:
        return unpack(self)


def pack(pool: Pool) -> PackedPool:
    if isinstance(pool, PackedPool):
        return pool
    return PackedPool(pool.digest, zlib.compress(pool.table.lines.encode()))


def _weight(table: WordTable) -> int:
    """One that outweighs the cache is kept all the same, alone."""
    return min(sys.getsizeof(table.lines) + _OBJECT_BYTES, _UNPACKED_BYTES)


# A digest names the same words in any database, so these caches serve the whole process.
@cached(
    LRUCache(_UNPACKED_BYTES, getsizeof=_weight),
    key=lambda pool: pool.digest,
    condition=threading.Condition(),
)
def unpack(pool: PackedPool) -> WordTable:
    return WordTable(zlib.decompress(pool.packed).decode())


_loaded = LRUCache[str, PackedPool](_PACKED_BYTES, lambda pool: len(pool.packed) + _OBJECT_BYTES)
_loading = threading.Condition()


@cached(_loaded, key=lambda work, digest: digest, condition=_loading)
def load_pool(work: Work, digest: str) -> PackedPool:
    row = _WORDS.first(work.db, {"digest": digest})
    if row is None:
        raise StaleError  # It was purged just after its digest was read.
    return PackedPool(digest, row[0])


def keep_pool(work: Work, pool: Pool) -> list[Write]:
    """The write that stores the pool, already packed, unless it is there."""
    if isinstance(pool, PackedPool):
        with _loading:
            _loaded.setdefault(pool.digest, pool)  # So that memory holds no second copy.
    if _EXISTS.first(work.db, {"digest": pool.digest}):
        return []
    row = {"digest": pool.digest, "words": pack(pool).packed}
    return [lambda work: insert_if_new(work.db, pools, row)]
