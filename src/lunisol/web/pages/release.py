"""The client's files as they are sent, under a digest of them all."""

import gzip
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from lunisol.web.pages.text import bundles
from lunisol.words.language import language_codes

STATIC = Path(__file__).parents[1] / "static"
PAGE = "index.html"
MANIFEST = "manifest.webmanifest"
WORKER = "service-worker.js"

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
    built = (path for path in STATIC.rglob("[!.]*") if path.suffix in _MEDIA_TYPES)
    contents = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in built}
    for code in language_codes():
        for name, bundle in bundles(code).items():
            compact = json.dumps(bundle, ensure_ascii=False, separators=(",", ":"))
            contents[f"text/{code}/{name}.json"] = compact.encode()
    digest = _digest(contents)
    blanks = {"$static": f"static/{digest}", "$languages": " ".join(language_codes())}
    for name in (PAGE, MANIFEST, WORKER):
        for blank, value in blanks.items():
            contents[name] = contents[name].replace(blank.encode(), value.encode())
    files = {name: File(_MEDIA_TYPES[Path(name).suffix], contents[name]) for name in contents}
    return Release(digest, files)


def _digest(contents: Mapping[str, bytes]) -> str:
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}
    return hashlib.sha256(json.dumps(digests, sort_keys=True).encode()).hexdigest()[:10]
