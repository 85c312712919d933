"""Rate limits, counted in each worker's memory."""

import math
import time
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_network

from limits import parse_many
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import Request

from lunisol.rules.refusal import RefusedError


class Throttle:
    def __init__(self, what: str, rates: str) -> None:
        self._what = what
        self._rates = parse_many(rates)
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, who: str) -> None:
        for rate in self._rates:
            if not self._limiter.hit(rate, who):
                reset = self._limiter.get_window_stats(rate, who).reset_time
                wait = max(1, math.ceil(reset - time.time()))
                detail = f"Too many {self._what}: the limit is {rate}. Try again in {wait} s."
                raise RefusedError("rate_limited", detail, retry_after=wait)


@dataclass(frozen=True)
class Throttles:
    """New players and sign-ins are counted by address; games and moves by device."""

    players: Throttle
    sign_ins: Throttle
    games: Throttle
    moves: Throttle


def address(request: Request) -> str:
    """The caller's address. One IPv6 subscriber has a whole /64, so that counts as one."""
    host = request.client.host if request.client else ""
    try:
        ipv6 = IPv6Address(host)
    except ValueError:
        return host
    return str(ipv6.ipv4_mapped or ip_network((int(ipv6), 64), strict=False))
