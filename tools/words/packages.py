"""The pinned registry packages that the lists are built from, and how each is fetched."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

CACHE = Path(__file__).parents[2] / ".cache" / "words"


class BuildError(Exception):
    """The lists cannot be built, for a reason that fits one line."""


@dataclass(frozen=True)
class Package:
    registry: Literal["debian", "npm", "pypi"]
    name: str
    version: str
    sha256: str

    def path(self, inside: str) -> Path:
        """A file or folder of the package, which is fetched and checked on first use."""
        root = CACHE / f"{self.name}-{self.sha256[:12]}"
        if not root.exists():
            CACHE.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                archive = self._download(Path(scratch))
                self._verify(archive)
                self._unpack(archive, Path(scratch, "unpacked"))
                Path(scratch, "unpacked").rename(root)
        return root / inside

    def text(self, inside: str) -> str:
        return self.path(inside).read_text(encoding="utf-8")

    def _download(self, folder: Path) -> Path:
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        command = {
            "debian": ["apt-get", "download", f"{self.name}={self.version}"],
            "npm": ["npm", "pack", f"{self.name}@{self.version}"],
            "pypi": [*pip, f"{self.name}=={self.version}"],
        }[self.registry]
        _run(command, folder)
        (archive,) = folder.iterdir()
        return archive

    def _verify(self, archive: Path) -> None:
        found = hashlib.sha256(archive.read_bytes()).hexdigest()
        if found != self.sha256:
            raise BuildError(f"{archive.name} has SHA-256 {found}, not the pinned {self.sha256}")

    def _unpack(self, archive: Path, target: Path) -> None:
        if self.registry == "debian":
            _run(["dpkg-deb", "--extract", str(archive), str(target)], archive.parent)
        elif self.registry == "npm":
            with tarfile.open(archive) as tarball:
                tarball.extractall(target, filter="data")
        else:
            with zipfile.ZipFile(archive) as wheel:
                wheel.extractall(target)


def _run(command: list[str], folder: Path) -> None:
    if not shutil.which(command[0]):
        raise BuildError(f"{command[0]} is not installed; the build needs Debian 12 and npm")
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode:
        raise BuildError(f"`{' '.join(command)}` failed: {' '.join(result.stderr.split())}")


SCOWL = Package(
    "debian",
    "scowl",
    "2020.12.07-2",
    "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
)
WORD_LIST = Package(
    "npm", "word-list", "4.1.0", "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb"
)
WORDNET = Package(
    "debian",
    "wordnet-base",
    "1:3.0-37",
    "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
)
WORDFREQ = Package(
    "pypi", "wordfreq", "3.1.1", "4b1c6ecffc6198be3396d5cf871c4423ca71c907c231348d352dd54d62b97473"
)
HUNSPELL_BG = Package(
    "debian",
    "hunspell-bg",
    "1:7.5.0-1",
    "594f9605281ca46d24d70ccb29ed09fea83f461d2f0b12fbcf999975183b402a",
)
HUNSPELL_DE = Package(
    "debian",
    "hunspell-de-de",
    "20161207-11",
    "03073af4e73702d1dc1524986365672bcbfbaefab6b04dad0e653f19d75a30f9",
)
WNGERMAN = Package(
    "debian",
    "wngerman",
    "20161207-11",
    "9053a69641bcf59233055f1b3ca341046751534b2b32d1e32c67b23ab9b98fec",
)
DICTIONARY_ES = Package(
    "npm",
    "dictionary-es",
    "4.0.0",
    "b46986527b23ff1a578d601db7f1e6dc80cc36b728fdcb6044b5212e12e202d5",
)
HUNSPELL_FR = Package(
    "debian",
    "hunspell-fr-classical",
    "1:7.0-1",
    "4dda94962c68d6a9276949b314f56a17f739da395f8f7978a49d1886d613526c",
)
FREEDICT_ENG_BUL = Package(
    "debian",
    "dict-freedict-eng-bul",
    "2022.12.07-2",
    "91e23fe0ec1dfff19b27d302d7fba32fcc93f95e9b8965939d6f4c966e478389",
)
FREEDICT_DEU_BUL = Package(
    "debian",
    "dict-freedict-deu-bul",
    "2022.12.07-2",
    "b2c2b896f5b69497169b9ee37d72f5d085312226b234d3711be93aaa6e01ed81",
)
FREEDICT_DEU_SPA = Package(
    "debian",
    "dict-freedict-deu-spa",
    "2022.12.07-2",
    "e63665882b310405aa50e1866743dbcaeb4b5ebb5f3cb3139ecafc8d7f694e1a",
)
FREEDICT_DEU_FRA = Package(
    "debian",
    "dict-freedict-deu-fra",
    "2022.12.07-2",
    "daea8e0b231a5c8c2aed6e59939943fb620fedb03b0e70f1f2874281005b981f",
)
FREEDICT_FRA_SPA = Package(
    "debian",
    "dict-freedict-fra-spa",
    "2022.12.07-2",
    "f9bccab15974febfee7a0993a7794e42f585b6dfd94a1ef16c597e5743b5f2f4",
)
HUNSPELL_ES = Package(
    "debian",
    "hunspell-es",
    "1:7.5.0-1",
    "f6de258db3830b26a9afe4ebd269fdabc8bd5adf71fc7465152c6a51c33626b9",
)
