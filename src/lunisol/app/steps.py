"""Awaiting one transaction, without holding up the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from lunisol.app.service import Service, Work

T = TypeVar("T")


async def consult(service: Service, job: Callable[[Work], T]) -> T:
    def read() -> T:
        with service.read() as work:
            return job(work)

    return await asyncio.to_thread(read)


async def transact(service: Service, job: Callable[[Work], T]) -> T:
    return await asyncio.wrap_future(service.submit(job))
