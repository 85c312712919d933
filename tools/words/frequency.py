"""How often words are met, from wordfreq's tables."""

import gzip

from tools.words.packages import WORDFREQ


def zipf_frequencies(code: str) -> dict[str, float]:
    """Case-folded words on the Zipf scale: 3 is once in a million words, 4 ten times that."""
    import msgpack  # Only a real build needs it.

    tables = sorted(WORDFREQ.path("wordfreq/data").glob(f"*_{code}.msgpack.gz"))
    largest = max(tables, key=lambda table: table.stat().st_size)
    _header, *bins = msgpack.unpackb(gzip.decompress(largest.read_bytes()))
    # Bin n holds the words whose share of all text is n centibels below 1.
    return {word: (900 - n) / 100 for n, words in enumerate(bins) for word in words}
