"""Playing with no server, straight on the database."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar
from urllib.parse import urlsplit

from lunisol.app.service import Service
from lunisol.app.settings import Settings
from lunisol.app.work import Change, Work
from lunisol.client.address import split_link
from lunisol.features import games, play
from lunisol.features.games import GamePage, GameView, NewGame, Today
from lunisol.features.play import NewMove
from lunisol.features.players import Player, authenticate, create_guest, find_player
from lunisol.features.reviews import Review, ReviewPool, review_job
from lunisol.features.stats import Stats, statistics
from lunisol.rules.moves import MoveKind
from lunisol.rules.refusal import RefusedError
from lunisol.rules.share import ShareStyle
from lunisol.terminal.saved_files import Identity, SavedFiles

P = ParamSpec("P")
T = TypeVar("T")
UseCase = Callable[Concatenate[Work, Player, P], T]


def local_files(settings: Settings) -> SavedFiles:
    return SavedFiles.of(settings.data_dir, _place(settings))


def has_lost_player(service: Service, files: SavedFiles) -> bool:
    """Whether `local_token` is about to replace a token that the database no longer knows."""
    identity = files.read(Identity)
    with service.read() as work:
        return identity is not None and find_player(work, identity.token) is None


def local_token(service: Service, files: SavedFiles) -> str:
    """The same player on every run, for as long as the database knows them."""
    with service.write() as work:  # Also keeps two first runs from making a player each.
        identity = files.read(Identity)
        if identity is None or find_player(work, identity.token) is None:
            identity = Identity(place=_place(service.settings), token=create_guest(work))
            files.write(identity)
    return identity.token


@dataclass(frozen=True)
class LocalBackend:
    service: Service
    reviews: ReviewPool
    token: str
    timezone: str | None = None
    locale: str | None = None

    def variants(self) -> list[play.VariantInfo]:
        return play.list_variants()

    def languages(self) -> list[play.LanguageName]:
        return play.list_languages()

    def language(self, code: str) -> play.LanguageInfo:
        return play.describe_language(code)

    def today(self, language: str) -> Today:
        return self._read(games.today, language, self.timezone)

    def new_game(self, variant: str, language: str, **options: Any) -> GameView:
        return self._start(variant=variant, language=language, **options)

    def accept_challenge(self, link: str, *, difficulty: str | None = None) -> GameView:
        site, challenge = split_link(link, "challenge")
        try:
            return self._start(mode="challenge", challenge=challenge, difficulty=difficulty)
        except RefusedError as refusal:
            if site and refusal.code == "not_found":
                detail = f"That challenge is on {site}. Open it with lunisol play --challenge."
                raise RefusedError(refusal.code, detail) from None
            raise

    def game(self, game_id: str) -> GameView:
        return self._change(games.view_game, game_id, self.locale)

    def games(self, variant: str, language: str) -> GamePage:
        return self._read(
            games.list_games, games.GamesQuery(variant=variant, language=language, limit=100)
        )

    def move(self, view: GameView, kind: str, word: str | None = None) -> GameView:
        move = NewMove(turn=view.turn, kind=MoveKind(kind), word=word)
        return self._change(games.make_move, view.id, move, self.locale)

    def share(self, view: GameView, style: str, language: str) -> str:
        return self._read(games.share_game, view.id, ShareStyle(style), language, self.locale)

    def stats(self, variant: str, language: str) -> Stats:
        return self._read(statistics, variant, language)

    def review(self, view: GameView) -> Review:
        return self.reviews.review(self._read(review_job, view.id))

    def _start(self, **fields: Any) -> GameView:
        asked = NewGame(timezone=self.timezone, **fields)
        return self._change(games.start_game, asked, self.locale)

    def _read(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        with self.service.read() as work:
            return use_case(work, authenticate(work, self.token), *args, **kwargs)

    def _change(self, use_case: UseCase[P, Change[T]], /, *args: P.args, **kwargs: P.kwargs) -> T:
        def prepare(work: Work) -> Change[T]:
            return use_case(work, authenticate(work, self.token), *args, **kwargs)

        return self.service.change(prepare).result()


def _place(settings: Settings) -> str:
    """Has neither the data folder, which may move, nor the password, which may change."""
    if not settings.database:
        return "local"
    address = urlsplit(settings.database)
    return f"database {address.netloc.rpartition('@')[2]}{address.path}"
