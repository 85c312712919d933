"""Becoming a player on a server: by the token kept for it, by a link code, or as a guest."""

from collections.abc import Callable
from dataclasses import dataclass

from lunisol.client import Client
from lunisol.rules.refusal import RefusedError
from lunisol.terminal import game_text
from lunisol.terminal.saved_files import Identity, SavedFiles
from lunisol.text import Messages

_MISTYPED = ("wrong_code", "invalid_request")


@dataclass(frozen=True)
class SignIn:
    """`ask` is None when nobody is there to answer. The files are this server's alone."""

    client: Client
    files: SavedFiles
    say: Messages
    tell: Callable[[str], None]
    ask: Callable[[str], str] | None

    def run(self, code: str | None) -> None:
        identity = self.files.read(Identity)
        self.client.token = identity.token if identity else None
        if code:
            self._link(code)
        elif identity and self._is_signed_in():
            return
        else:
            self._introduce(signed_out=identity is not None)
        self.files.write(Identity(place=self.client.url, token=str(self.client.token)))

    def _is_signed_in(self) -> bool:
        try:
            self.client.today()
        except RefusedError as refusal:
            if refusal.code != "unauthorized":
                raise
            return False
        return True

    def _introduce(self, signed_out: bool) -> None:
        self.client.variants()  # Nobody should fetch a code for a server that isn't there.
        news = self.say("link.signed_out", url=self.client.url)
        if self.ask is None and signed_out:
            raise RefusedError("unauthorized", f"{news} Link it again with --link CODE.")
        if self.ask is None:
            self.client.join()
            self.tell(self.say("link.guest"))
            return
        if signed_out:
            self.tell(news)
        self.tell(self.say("link.how"))
        while code := self.ask(self.say("link.ask")).strip():
            try:
                self._link(code)
            except RefusedError as refusal:
                if refusal.code not in _MISTYPED:
                    raise
                self.tell(game_text.failure(self.say, refusal))
            else:
                return
        self._join(self.ask)

    def _join(self, ask: Callable[[str], str]) -> None:
        try:
            self.client.join()
        except RefusedError as refusal:
            if refusal.code != "invite_required":
                raise
            self.client.join(ask(self.say("link.invite")).strip())

    def _link(self, code: str) -> None:
        """With nobody to ask, a guest's games come along: their token is about to be replaced."""
        try:
            self.client.link(code)
        except RefusedError as refusal:
            if refusal.code != "merge_undecided":
                raise
            answer = self.ask(self.say("link.merge")) if self.ask else ""
            self.client.link(code, merge=not answer.strip().lower().startswith(("n", "н")))
