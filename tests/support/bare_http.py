"""A client that speaks bare HTTP, to leave the CPU to the server."""

import asyncio
import json
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any
from urllib.parse import urlsplit

Json = dict[str, Any]
_LONGEST_EVENT = 1 << 20


class Connection:
    """`latencies` has the seconds taken by each request that counts."""

    def __init__(self, url: str, number: int) -> None:
        self._url = urlsplit(url)
        self.dice = random.Random(number)
        self.token = ""
        self.latencies: list[float] = []

    async def run(self, behaviour: "Behaviour") -> None:
        """Repeat the behaviour until cancelled."""
        await self.open()
        try:
            while True:
                await behaviour(self)
        finally:
            self.close()

    async def open(self) -> None:
        self._reader, self._writer = await asyncio.open_connection(
            self._url.hostname, self._url.port, limit=_LONGEST_EVENT
        )

    def close(self) -> None:
        self._writer.close()

    async def events(self, path: str) -> AsyncIterator[bytes]:
        """Each server-sent event as it came over the wire, with whatever went before it."""
        self._writer.write(f"GET {self._head(path)}\r\n".encode())
        while True:
            yield await self._reader.readuntil(b"\n\n")

    def _head(self, path: str) -> str:
        return (
            f"{self._url.path}api/v1{path} HTTP/1.1\r\nHost: {self._url.netloc}\r\n"
            f"Authorization: Bearer {self.token}\r\n"
        )

    async def post(self, path: str, body: Json, *, counts: bool = False) -> Json:
        began, content = time.perf_counter(), json.dumps(body).encode()
        self._writer.write(
            f"POST {self._head(path)}Content-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n".encode()
            + content
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
        answer: Json = json.loads(await self._reader.readexactly(length))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path} was refused: {answer}")
        if counts:
            self.latencies.append(time.perf_counter() - began)
        return answer


Behaviour = Callable[[Connection], Awaitable[None]]
