import random

import pytest

from lunisol.words.packed import Dictionary, DictionaryError, cache, container, pack

WORDS = ["tap", "taps", "top", "чай", "𐌰𐌱"]


@pytest.fixture(autouse=True)
def entries(tmp_path, monkeypatch):
    monkeypatch.setenv("LUNISOL_CACHE_DIR", str(tmp_path / "cache"))
    return lambda: sorted((tmp_path / "cache" / "dictionaries").iterdir())


@pytest.fixture
def decodings(monkeypatch):
    seen, read = [], container.read
    monkeypatch.setattr(container, "read", lambda data: seen.append(data) or read(data))
    return seen


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "words.lsd"
    path.write_bytes(pack(WORDS))
    return path


@pytest.mark.parametrize("words", [WORDS, []])
def test_a_dictionary_is_decoded_once(file, decodings, words):
    file.write_bytes(pack(words))
    assert [list(Dictionary.open(file)) for _ in range(3)] == [words] * 3
    assert len(decodings) == 1


def test_a_changed_file_is_never_answered_from_its_old_entry(file):
    Dictionary.open(file)
    file.write_bytes(pack(["tip"]))
    assert list(Dictionary.open(file)) == ["tip"]
    file.write_bytes(pack(WORDS)[:-1])
    with pytest.raises(DictionaryError, match="truncated"):
        Dictionary.open(file)


def test_a_damaged_entry_is_replaced(file, entries):
    Dictionary.open(file)
    [entry] = entries()
    whole, dice = entry.read_bytes(), random.Random(0)
    for at in range(len(whole)):
        flipped = whole[:at] + bytes([whole[at] ^ 1 << dice.randrange(8)]) + whole[at + 1 :]
        for damaged in (whole[:at], flipped, whole + bytes(at + 1)):
            entry.write_bytes(damaged)
            assert list(Dictionary.open(file)) == WORDS
            assert entry.read_bytes() == whole


def test_the_entry_of_another_dictionary_is_not_believed(file, entries):
    Dictionary.open(file)
    [first] = entries()
    file.write_bytes(pack(["tip"]))
    Dictionary.open(file)
    [second] = set(entries()) - {first}
    first.replace(second)
    assert list(Dictionary.open(file)) == ["tip"]


def test_a_cache_that_cannot_be_written_costs_only_time(file, decodings, monkeypatch):
    monkeypatch.setenv("LUNISOL_CACHE_DIR", str(file))
    assert [list(Dictionary.open(file)) for _ in range(2)] == [WORDS] * 2
    assert len(decodings) == 2


def test_a_user_with_no_home_does_without(file, monkeypatch):
    for name in ("LUNISOL_CACHE_DIR", "XDG_CACHE_HOME", "HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    assert list(Dictionary.open(file)) == WORDS


def test_the_cache_is_bounded(file, entries):
    for length in range(1, cache.MOST_ENTRIES + 5):
        file.write_bytes(pack(["a" * length]))
        Dictionary.open(file)
    assert len(entries()) == cache.MOST_ENTRIES


def test_other_files_in_the_folder_are_left_alone(file, entries, monkeypatch):
    monkeypatch.setattr(cache, "MOST_ENTRIES", 1)
    Dictionary.open(file)
    own = entries()[0].with_name("my-words.txt")
    own.write_text("tap")
    file.write_bytes(pack(["tip"]))
    Dictionary.open(file)
    assert own in entries()
    assert len(entries()) == 2
