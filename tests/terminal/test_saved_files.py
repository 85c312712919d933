import stat

import pytest

from lunisol.terminal.saved_files import Identity, SavedFileError, SavedFiles
from lunisol.terminal.worksheet import Preferences, Worksheet

IDENTITY = Identity(place="local", token="secret")


def test_only_the_owner_can_read_what_is_kept(tmp_path):
    SavedFiles.of(tmp_path / "data", "local").write(IDENTITY)
    modes = [stat.S_IMODE(path.stat().st_mode) for path in sorted(tmp_path.rglob("*"))]
    assert modes == [0o700, 0o700, 0o700, 0o600]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('{"version":1,"place":"local","token":"secret"}', IDENTITY),
        ('\ufeff{\r\n "version": 1, "fade_ruled_out": true\r\n}', Preferences(fade_ruled_out=True)),
        (
            '{"version":1,"notes":"й","scratch":"aB","tiles":{"a":"in_word"},"draft":"de","draft_turn":2}',
            Worksheet(notes="й", scratch="aB", tiles={"a": "in_word"}, draft="de", draft_turn=2),
        ),
    ],
)
def test_files_of_the_first_version_are_read(tmp_path, text, value):
    (tmp_path / value.file_name).write_text(text, encoding="utf-8")
    assert SavedFiles(tmp_path).read(type(value)) == value


def test_the_folder_of_a_place_never_changes(tmp_path):
    assert SavedFiles.of(tmp_path, "local").folder.name == "25bf8e1a2393f1108d37029b3df55932"


@pytest.mark.parametrize("content", [b"", b"\xff", b'{"version":2,"place":"","token":"t"}'])
def test_a_damaged_or_newer_file_is_named(tmp_path, content):
    (tmp_path / "identity.json").write_bytes(content)
    with pytest.raises(SavedFileError, match=r"identity\.json is damaged, or from a newer"):
        SavedFiles(tmp_path).read(Identity)


def test_a_failed_write_is_named_and_leaves_nothing_behind(tmp_path):
    (tmp_path / "identity.json").mkdir()
    with pytest.raises(SavedFileError, match="Can't write"):
        SavedFiles(tmp_path).write(IDENTITY)
    assert [path.name for path in tmp_path.iterdir()] == ["identity.json"]


def test_a_games_id_cannot_choose_where_its_file_goes(tmp_path):
    assert SavedFiles(tmp_path).for_game("../../up").folder.parent == tmp_path / "games"
