"""The small files that the terminal keeps for itself. Only their owner can read them."""

import hashlib
import os
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal, TypeVar

from pydantic import BaseModel, ValidationError


class SavedFileError(Exception):
    """A file can't be used. The message is one line that names it."""


class SavedFile(BaseModel):
    """One that is `precious` is forced to the disk, which takes too long for every key press."""

    file_name: ClassVar[str]
    precious: ClassVar[bool] = False
    version: Literal[1] = 1


class Identity(SavedFile):
    """`place` is there for whoever opens the file; the folder is what ties a token to it."""

    file_name = "identity.json"
    precious = True
    place: str
    token: str


S = TypeVar("S", bound=SavedFile)


@dataclass(frozen=True)
class SavedFiles:
    """The files for one place to play: a server, or a database."""

    folder: Path

    @classmethod
    def of(cls, data_dir: Path, place: str) -> "SavedFiles":
        return cls(data_dir / "terminal" / _file_name(place))

    def for_game(self, game_id: str) -> "SavedFiles":
        return SavedFiles(self.folder / "games" / _file_name(game_id))

    def read(self, kind: type[S]) -> S | None:
        path = self.folder / kind.file_name
        try:
            return kind.model_validate_json(path.read_bytes().decode("utf-8-sig"))
        except FileNotFoundError:
            return None
        except OSError as error:
            raise SavedFileError(f"Can't read {path}: {error.strerror}.") from None
        except (ValidationError, UnicodeError):
            detail = f"{path} is damaged, or from a newer Lunisol. Move it away to go on."
            raise SavedFileError(detail) from None

    def write(self, value: SavedFile) -> None:
        """The file is replaced whole, so that an interruption leaves the old one or the new."""
        path = self.folder / value.file_name
        try:
            _make_private_folder(self.folder)
            descriptor, temporary = tempfile.mkstemp(dir=self.folder)  # Its mode is 0600.
            try:
                with os.fdopen(descriptor, "w", encoding="utf-8") as file:
                    file.write(value.model_dump_json())
                    if value.precious:
                        file.flush()
                        os.fsync(descriptor)
                Path(temporary).replace(path)
            finally:
                Path(temporary).unlink(missing_ok=True)
        except OSError as error:
            raise SavedFileError(f"Can't write {path}: {error.strerror}.") from None

    def remove(self, kind: type[SavedFile]) -> None:
        with suppress(OSError):
            (self.folder / kind.file_name).unlink()
            self.folder.rmdir()


def _file_name(name: str) -> str:
    """Safe on any disk, whatever a server chose to call its game."""
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()[:32]


def _make_private_folder(folder: Path) -> None:
    for each in (*reversed(folder.parents), folder):
        if not each.exists():
            each.mkdir(mode=0o700, exist_ok=True)
