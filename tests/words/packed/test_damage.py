"""A bad file gets a clear error: never a wrong answer, a hang or a huge allocation."""

import random
import tracemalloc
from array import array

import pytest

from lunisol.words.packed import Dictionary, DictionaryError, container, pack
from lunisol.words.packed.automaton import Automaton
from tests.words.packed.samples import inflected, resealed

WORDS = inflected(25, alphabet="aenrst")
FILE = pack(WORDS)
STREAM_START = 17 + FILE[13]


def patched(offset, replacement):
    return FILE[:offset] + replacement + FILE[offset + len(replacement) :]


def forged(layers, letters, chained=False):
    """A well-formed file that `pack` would never write: each state leads to the one before."""
    targets = [[state] * len(letters) for state in range(layers)]
    if chained:  # the root reaches every state directly, so the walk itself stays shallow
        root = "".join(chr(0x100 + state) for state in range(layers))
        spelled, targets = letters * layers + root, [*targets, list(range(1, layers + 1))]
    else:
        spelled = letters * layers
    starts = array("I", [0, 0])
    for edges in targets:
        starts.append(starts[-1] + len(edges))
    flat = array("I", [target for edges in targets for target in edges])
    return container.write(Automaton(spelled, flat, starts, b"\1" + bytes(len(targets))), float)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "the file is empty"),
        (b"apple\nberry\n", "not a Lunisol dictionary"),
        (patched(4, b"\2"), "version 2, newer .* upgrade Lunisol"),
        (patched(4, b"\0"), "no format version 0"),
        (FILE + b"\n", "should have"),
        (patched(40, b"oops"), "checksum"),
        (resealed(patched(9, b"\xff" * 4)), "sizes do not agree"),
        (resealed(patched(13, b"\xf0\xff\xff\xff")), "sizes do not agree"),
        (resealed(patched(9, b"\1\0")), "more edges than it declares"),
        (resealed(patched(17, b"\xff")), "not UTF-8"),
        (resealed(patched(17, b"aa")), "not a set of letters"),
        (resealed(patched(17, b"\x1b")), "not a set of letters"),
        (resealed(patched(STREAM_START, b"\xff" * 4)), "begin wrongly"),
        (resealed(FILE[:-4]), "end too soon"),
        (resealed(FILE + b"more"), "do not end where they should"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_error_names_the_cause(data, message):
    with pytest.raises(DictionaryError, match=message):
        Dictionary.from_bytes(data)


def test_every_truncation_is_called_one():
    for size in range(1, len(FILE)):
        with pytest.raises(DictionaryError, match="truncated"):
            Dictionary.from_bytes(FILE[:size])


def test_every_flipped_bit_is_noticed():
    for bit in range(8 * len(FILE)):
        with pytest.raises(DictionaryError):
            Dictionary.from_bytes(patched(bit // 8, bytes([FILE[bit // 8] ^ 1 << bit % 8])))


def mutated(dice):
    data = bytearray(FILE)
    for _ in range(dice.choice([1, 1, 2, 8])):
        start = dice.randrange(len(data))
        removed, inserted = dice.choice([(1, 1), (1, 1), (4, 4), (4, 0), (0, 4), (1, 0), (0, 1)])
        data[start : start + removed] = dice.choice([bytes, dice.randbytes])(inserted)
    return data


def test_fuzz_with_the_checksum_repaired():
    """A few changes make another well-formed dictionary, which must then agree with itself."""
    dice, causes = random.Random(1), set()
    for _ in range(1500):
        data = resealed(mutated(dice))
        try:
            dictionary = Dictionary.from_bytes(data)
        except DictionaryError as error:
            causes.add(str(error))
            continue
        words = list(dictionary)
        assert words == sorted(set(words))
        assert len(words) == len(dictionary)
        assert all((word in dictionary) == (word in words) for word in WORDS + words)
        assert list(dictionary.of_length(5)) == [word for word in words if len(word) == 5]
    assert len(causes) > 10


def test_a_very_regular_automaton_is_padded_to_the_density_that_readers_accept():
    words = [chr(0x4E00 + offset) for offset in range(10_000)]
    data = pack(words)
    assert data[-12:-4] == bytes(8)
    assert list(Dictionary.from_bytes(data)) == words


@pytest.mark.parametrize("use", [len, list, lambda words: next(words.of_length(5))])
@pytest.mark.parametrize("shape", [(200, "ab"), (300, "a", True)], ids=["2**200 words", "long"])
def test_a_forged_file_cannot_spell_without_end(shape, use):
    with pytest.raises(DictionaryError, match="too many or too long"):
        use(Dictionary.from_bytes(forged(*shape)))


def test_a_large_foreign_file_is_refused_without_being_read(tmp_path):
    path = tmp_path / "film.mp4"
    with path.open("wb") as file:
        file.truncate(50_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(DictionaryError, match="not a Lunisol dictionary"):
            Dictionary.open(path)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
