"""The client's files as they are sent, under a digest of them all."""

import gzip
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from lunisol.text import TRANSLATIONS
from lunisol.web.pages.code import join_imports, strip
from lunisol.words.language import language_codes

STATIC = Path(__file__).parents[1] / "static"
PAGE = "index.html"
MANIFEST = "manifest.webmanifest"
WORKER = "service-worker.js"
FIRST_BOARD = ("main.js", "screens/daily.js", "drawings/grid.js")

_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@dataclass(frozen=True)
class File:
    media_type: str
    content: bytes

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


@dataclass(frozen=True)
class Release:
    digest: str
    files: Mapping[str, File]


@cache
def current_release() -> Release:
    paths = _paths()
    code = {
        name: strip(path.read_text(encoding="utf-8"))
        for name, path in paths.items()
        if path.suffix in (".js", ".css")
    }
    contents = {name: path.read_bytes() for name, path in paths.items() if name not in code}
    contents |= {name: text.encode() for name, text in join_imports(code, FIRST_BOARD).items()}
    digest = _digest(contents)
    blanks = {"$static": f"static/{digest}", "$languages": " ".join(language_codes())}
    for name in (PAGE, MANIFEST, WORKER):
        for blank, value in blanks.items():
            contents[name] = contents[name].replace(blank.encode(), value.encode())
    files = {name: File(_MEDIA_TYPES[Path(name).suffix], contents[name]) for name in contents}
    return Release(digest, files)


def _paths() -> dict[str, Path]:
    """Each file that is served, by its name in the release's folder."""
    served = (path for path in STATIC.rglob("[!.]*") if path.suffix in _MEDIA_TYPES)
    paths = {path.relative_to(STATIC).as_posix(): path for path in served}
    for code in language_codes():
        for path in (TRANSLATIONS / code).glob("*.json"):
            paths[f"text/{code}/{path.name}"] = path
    return paths


def _digest(contents: Mapping[str, bytes]) -> str:
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}
    return hashlib.sha256(json.dumps(digests, sort_keys=True).encode()).hexdigest()[:10]
