"""The HTTP API as methods."""

import datetime as dt
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self, TypeVar
from urllib.parse import quote
from uuid import uuid4

from lunisol.client.address import site_address, split_link
from lunisol.client.decoding import decode
from lunisol.client.transport import Transport, UnreachableError
from lunisol.features.games import GamePage, GameView, Today
from lunisol.features.play import LanguageInfo, LanguageName, VariantInfo
from lunisol.features.rooms import RoomView
from lunisol.features.stats import Stats
from lunisol.rules.refusal import invalid
from lunisol.solver.reports import Review

T = TypeVar("T")


class Client:
    """One player on one server.

    A method raises `RefusedError` if the server says no, and `UnreachableError` if it can't be
    heard. `timeout` bounds each wait on the network, and the time for which retries are begun.
    `timezone` is where the player's day turns, and `locale` how share text writes its date.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        timezone: str | None = None,
        locale: str | None = None,
        timeout: float = 90,
    ) -> None:
        self.url = site_address(url)
        self.token = token
        self._timezone = timezone
        self._transport = Transport(self.url, timeout, locale)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._transport.close()

    def join(self, invite: str | None = None) -> str:
        """Become a new guest. Keep the token to come back as the same player."""
        self.token = self._call(str, "players", body={"invite": invite}, field="token")
        return self.token

    def link(self, code: str, *, merge: bool | None = None) -> str:
        """Become the player whose other device made this link code, and return the new token.

        If this client's guest has played, `merge` must say whether their games come along.
        """
        body = {"code": self._own_id(code, "link"), "merge": merge}
        self.token = self._call(str, "sessions/link", body=body, field="token")
        return self.token

    def variants(self) -> list[VariantInfo]:
        return self._call(list[VariantInfo], "variants", field="variants")

    def languages(self) -> list[LanguageName]:
        return self._call(list[LanguageName], "languages", field="languages")

    def language(self, code: str) -> LanguageInfo:
        return self._call(LanguageInfo, f"languages/{_segment(code)}")

    def today(self, language: str = "en") -> Today:
        query = {"language": language, "timezone": self._timezone}
        return self._call(Today, "me/today", query=query)

    def new_game(
        self,
        variant: str = "classic",
        language: str = "en",
        *,
        mode: str = "practice",
        date: dt.date | None = None,
        length: int | None = None,
        boards: int | None = None,
        difficulty: str | None = None,
        league: str | None = None,
    ) -> GameView:
        """Start a game, or return to the daily or archive game already begun."""
        body = {
            "variant": variant,
            "language": language,
            "mode": mode,
            "date": date and date.isoformat(),
            "length": length,
            "boards": boards,
            "difficulty": difficulty,
            "league": league,
            "timezone": self._timezone,
        }
        return self._call(GameView, "games", body=body, repeatable=mode != "practice")

    def new_challenge(
        self, word: str, variant: str = "classic", language: str = "en", *, clue: str | None = None
    ) -> str:
        """Set a word for others, and return the link that opens it."""
        body = {"variant": variant, "language": language, "word": word, "clue": clue}
        return f"{self.url}#/challenge/{self._call(str, 'challenges', body=body, field='id')}"

    def accept_challenge(self, link: str, *, difficulty: str | None = None) -> GameView:
        """Start or resume the challenge with this link or id."""
        challenge = self._own_id(link, "challenge")
        body = {"mode": "challenge", "challenge": challenge, "difficulty": difficulty}
        return self._call(GameView, "games", body=body, repeatable=True)

    def host_room(
        self,
        variant: str = "classic",
        language: str = "en",
        *,
        format: str = "rounds",
        rounds: int | None = None,
        seconds: int | None = None,
        words: Sequence[str] | None = None,
    ) -> RoomView:
        """Open a live room, which others join by its `code`."""
        body = {
            "variant": variant,
            "language": language,
            "format": format,
            "rounds": rounds,
            "seconds": seconds,
            "words": words,
            "request_id": uuid4().hex,
        }
        return self._call(RoomView, "rooms", body=body, repeatable=True)

    def join_room(self, code: str, name: str | None = None) -> RoomView:
        """Take a seat, or return to it. The room's link does for its code."""
        body = {"code": self._own_id(code, "room"), "name": name}
        return self._call(RoomView, "rooms/join", body=body, repeatable=True)

    def start_round(self, room: RoomView) -> RoomView:
        """As the host, start the round after this view's. It names it, so none is skipped."""
        path, body = f"rooms/{_segment(room.id)}/start", {"round": room.round + 1}
        return self._call(RoomView, path, body=body, repeatable=True)

    def follow_room(self, room: RoomView) -> Iterator[RoomView]:
        """Its view now and after each change, until it is over. A broken stream is opened again."""
        while True:
            for data in self._transport.events(f"rooms/{_segment(room.id)}/events", self._token()):
                room = self._read(RoomView, data)
                yield room
                if room.phase == "over":
                    return

    def game(self, game_id: str) -> GameView:
        return self._call(GameView, f"games/{_segment(game_id)}")

    def games(
        self, variant: str | None = None, language: str | None = None, *, cursor: str | None = None
    ) -> GamePage:
        """A page of the player's games, newest first. Its `next` is the next page's cursor."""
        query = {"variant": variant, "language": language, "cursor": cursor, "limit": 100}
        return self._call(GamePage, "me/games", query=query)

    def guess(self, view: GameView, word: str) -> GameView:
        return self.move(view, "guess", word)

    def move(self, view: GameView, kind: str, word: str | None = None) -> GameView:
        """Make one of `view.allowed_moves`. It names its turn, so it can never count twice."""
        body = {"turn": view.turn, "kind": kind, "word": word}
        return self._call(GameView, f"games/{_segment(view.id)}/moves", body=body, repeatable=True)

    def share(self, view: GameView, style: str = "emoji", language: str = "en") -> str:
        """A finished game's share text: "emoji", "contrast" or "words", worded in `language`."""
        query = {"style": style, "lang": language}
        return self._call(str, f"games/{_segment(view.id)}/share", query=query, field="text")

    def stats(self, variant: str = "classic", language: str = "en") -> Stats:
        return self._call(Stats, "me/stats", query={"variant": variant, "language": language})

    def review(self, view: GameView) -> Review:
        """How well a finished game was played. It may take longer than `timeout`."""
        return self._call(Review, f"games/{_segment(view.id)}/review", slow=True)

    def _own_id(self, link: str, screen: str) -> str:
        site, name = split_link(link, screen)
        if site not in (None, self.url):
            raise invalid(f"That link is for {site}, not for {self.url}.")
        return name

    def _call(
        self,
        kind: type[T],
        path: str,
        *,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
        field: str | None = None,
        repeatable: bool = False,
        slow: bool = False,
    ) -> T:
        repeatable = repeatable or body is None
        response = self._transport.send(
            path, self._token(), query=query, body=body, repeatable=repeatable, slow=slow
        )
        return self._read(kind, response.content, field)

    def _token(self) -> str | None:
        if self.token and not re.fullmatch(r"[!-~]+", self.token):
            raise invalid("A token has no spaces, line ends or letters outside ASCII.")
        return self.token

    def _read(self, kind: type[T], text: str | bytes, field: str | None = None) -> T:
        try:
            document = json.loads(text)
            return decode(kind, document[field] if field else document)
        except (ValueError, LookupError, TypeError) as error:
            detail = f"The answer from {self.url} is not one that this Lunisol can read."
            raise UnreachableError(detail) from error


def _segment(name: str) -> str:
    """One step of a path, whatever it holds."""
    return quote(name, safe="", errors="replace").replace(".", "%2E") or "-"
