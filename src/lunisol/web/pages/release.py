"""The client's files as they are sent, under a digest of them all."""

import gzip
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from lunisol.web.pages.page import compact_json, content_policy, write_page
from lunisol.web.pages.text import bundles
from lunisol.words.language import language_codes

STATIC = Path(__file__).parents[1] / "static"
MANIFEST = "manifest.webmanifest"
WORKER = "service-worker.js"

_PAGE = "index.html"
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

    @cached_property
    def tag(self) -> str:
        return f'W/"{_digest(self.content)}"'


@dataclass(frozen=True)
class Release:
    """`pages` has the page in each language, and `policy` is their Content-Security-Policy."""

    digest: str
    files: Mapping[str, File]
    pages: Mapping[str, File]
    policy: str


@cache
def current_release() -> Release:
    built = (path for path in STATIC.rglob("[!.]*") if path.suffix in _MEDIA_TYPES)
    contents = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in built}
    for code in language_codes():
        contents |= {name: compact_json(it).encode() for name, it in bundles(code).items()}
    digests = {name: _digest(content) for name, content in contents.items()}
    digest = _digest(json.dumps(digests, sort_keys=True).encode())
    for name in (_PAGE, MANIFEST, WORKER):
        contents[name] = contents[name].replace(b"$static", f"static/{digest}".encode())
    template = contents.pop(_PAGE).decode()
    return Release(
        digest,
        {name: File(_MEDIA_TYPES[Path(name).suffix], contents[name]) for name in contents},
        {code: File("text/html", write_page(template, code).encode()) for code in language_codes()},
        content_policy(template),
    )


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]
