"""What a server needs beyond the service's settings. Each field is also LUNISOL_<NAME>."""

import re
from ipaddress import ip_network

from pydantic import Field, field_validator

from lunisol.app.settings import Settings
from lunisol.app.throttle import Throttle


class ServerSettings(Settings):
    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    workers: int = Field(1, ge=1, le=256)
    base_path: str = ""
    trusted_proxies: str = ""
    access_log: bool = False
    metrics: bool = False
    rate_players: str = "1000/minute; 10000/day"
    rate_games: str = "600/minute"
    rate_moves: str = "3000/minute"
    rate_sign_ins: str = "1000/minute"

    @field_validator("base_path")
    @classmethod
    def _plain_prefix(cls, path: str) -> str:
        parts = [part for part in path.split("/") if part]
        if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
            raise ValueError("use letters, digits, - and _ between slashes, as in /words")
        return "".join(f"/{part}" for part in parts)

    @field_validator("trusted_proxies")
    @classmethod
    def _addresses(cls, listed: str) -> str:
        return ",".join(str(ip_network(each)) for each in listed.replace(",", " ").split())

    @field_validator("rate_players", "rate_games", "rate_moves", "rate_sign_ins")
    @classmethod
    def _rate(cls, rate: str) -> str:
        Throttle("requests", rate)
        return rate
