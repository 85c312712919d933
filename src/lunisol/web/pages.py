"""The browser client: its page, its files and its interface text.

Files are served from `static/RELEASE/`, where RELEASE is a hash of them all. So they can be cached
for ever, and the page, which is revalidated on every visit, never meets a file of another release.
"""

import gzip
import hashlib
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from lunisol.words.language import language_codes, load_language

router = APIRouter(include_in_schema=False)

_STATIC = Path(__file__).parent / "static"
_PAGE = "index.html"
_MANIFEST = "manifest.webmanifest"
_WORKER = "service-worker.js"
# What the first board needs; the page names all their imports, to save a round trip for each level.
_FIRST_MODULES = ("main.js", "screens/daily.js", "drawings/grid.js")

_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_FOR_EVER = {"Cache-Control": "max-age=31536000, immutable"}

_IMPORT = re.compile(r'^(?:import|export)\s(?:[^";]*?\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
_INDENT = re.compile(r"^ +", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))")


@dataclass(frozen=True)
class _File:
    media_type: str
    content: bytes

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


@dataclass(frozen=True)
class _Client:
    release: str
    files: Mapping[str, _File]


@router.api_route("/", methods=["GET", "HEAD"])
async def page(request: Request) -> Response:
    headers = {
        "Content-Security-Policy": _CONTENT_SECURITY_POLICY,
        "Referrer-Policy": "same-origin",
    }
    return _revalidated(request, _PAGE, headers)


@router.api_route(f"/{_MANIFEST}", methods=["GET", "HEAD"])
async def manifest(request: Request) -> Response:
    return _revalidated(request, _MANIFEST, {})


@router.api_route(f"/{_WORKER}", methods=["GET", "HEAD"])
async def service_worker(request: Request) -> Response:
    return _revalidated(request, _WORKER, {})


@router.api_route("/static/{release}/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, release: str, name: str) -> Response:
    client = _client()
    if release != client.release or name not in client.files or name == _PAGE:
        raise HTTPException(404, "This release has no such file.")
    return _respond(request, client.files[name], _FOR_EVER)


def _revalidated(request: Request, name: str, headers: Mapping[str, str]) -> Response:
    """A file whose address is the same in every release."""
    client = _client()
    tag = f'W/"{client.release}"'
    headers = {**headers, "Cache-Control": "no-cache", "ETag": tag}
    if tag in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers=headers)
    return _respond(request, client.files[name], headers)


def _respond(request: Request, file: _File, headers: Mapping[str, str]) -> Response:
    headers = {**headers, "Vary": "Accept-Encoding"}
    wants_gzip = _ACCEPTS_GZIP.search(request.headers.get("Accept-Encoding", ""))
    if wants_gzip and len(file.compressed) < len(file.content):
        headers["Content-Encoding"] = "gzip"
        return Response(file.compressed, media_type=file.media_type, headers=headers)
    return Response(file.content, media_type=file.media_type, headers=headers)


@cache
def _client() -> _Client:
    contents = {name: _read(path) for name, path in sorted(_sources().items())}
    digest = hashlib.sha256()
    for name, content in contents.items():
        digest.update(f"{name} {len(content)} ".encode() + content)
    release = digest.hexdigest()[:10]
    folder = f"static/{release}"
    preloads = (f'<link rel="modulepreload" href="{folder}/{it}">' for it in _preloads(contents))
    blanks = {
        "$static": folder,
        "$languages": " ".join(language_codes()),
        "$preloads": "\n".join(preloads),
    }
    for name in (_PAGE, _MANIFEST, _WORKER):
        for blank, value in blanks.items():
            contents[name] = contents[name].replace(blank.encode(), value.encode())
    files = {name: _File(_MEDIA_TYPES[Path(name).suffix], contents[name]) for name in contents}
    return _Client(release, files)


def _sources() -> dict[str, Path]:
    """Each file that is served, by its name in the release's folder."""
    served = (path for path in _STATIC.rglob("*") if path.suffix in _MEDIA_TYPES)
    sources = {path.relative_to(_STATIC).as_posix(): path for path in served}
    for code in language_codes():
        for path in (load_language(code).folder / "text").glob("*.json"):
            sources[f"text/{code}/{path.name}"] = path
    return sources


def _read(path: Path) -> bytes:
    """Code is sent without its indents and comment lines, each line still at its own number."""
    if path.suffix not in (".js", ".css"):
        return path.read_bytes()
    code = _INDENT.sub("", path.read_text(encoding="utf-8"))
    return _COMMENT_LINES.sub(lambda comment: "\n" * comment[0].count("\n"), code).encode()


def _preloads(contents: Mapping[str, bytes]) -> list[str]:
    found = list(_FIRST_MODULES)
    for module in found:
        for relative in _IMPORT.findall(contents[module].decode()):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if name not in found:
                found.append(name)
    return found
