"""What goes into and comes out of the account use cases."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from pydantic import Field, StrictBool

from lunisol.app.inputs import Input


class ProfileChange(Input):
    """What is left out stays as it is."""

    name: str | None = Field(None, examples=["Player 1"])
    listed: StrictBool | None = Field(None, description="Whether leaderboards show the player.")


class PasswordChange(Input):
    password: str
    old_password: str | None = Field(None, description="Needed once there is one.")


class Deletion(Input):
    password: str | None = Field(None, description="Needed if there is one.")


class HandOver(Input):
    keep: StrictBool | None = Field(
        None, description="Set the calling guest aside even if the server has nothing of theirs."
    )


class MergeChoice(HandOver):
    merge: StrictBool | None = Field(
        None, description="Whether the guest who is calling becomes part of the account."
    )


class PasswordSignIn(MergeChoice):
    name: str = Field(examples=["Player 1"])
    password: str


class CodeSignIn(MergeChoice):
    code: str = Field(examples=["K7QW2-M9XTB"])


class Resumption(HandOver):
    player: str = Field(description="The id of a player who is set aside in this browser.")


@dataclass(frozen=True)
class Browser:
    """Its `key` brings back those set aside in it. Release 1.0.0 kept one's token instead."""

    key: str
    old_token: str | None


@dataclass(frozen=True)
class Visit:
    """Where a request to get in comes from. `token` is whatever it already had, valid or not."""

    address: str
    token: str | None = None
    device_label: str | None = None
    expected: str | None = None
    browser: Browser | None = None
    keep: bool = False


@dataclass(frozen=True)
class Token:
    """`player` is the id of its holder."""

    token: str
    player: str


@dataclass(frozen=True)
class Person:
    """`last_played` is on this device, and right to within a day."""

    id: str
    name: str | None
    has_password: bool
    games: int
    last_played: dt.datetime
    pupil: bool


@dataclass(frozen=True)
class WhoIsHere:
    """`missing` says what the player whom the request names is, if they are not among these."""

    current: Person | None
    set_aside: list[Person]
    missing: Literal["account", "guest", "pupil", "gone"] | None


@dataclass(frozen=True)
class Profile:
    name: str | None
    listed: bool
    has_password: bool


@dataclass(frozen=True)
class Device:
    """`current` is the one that is asking. `last_played` is right to within a day."""

    id: str
    label: str | None
    current: bool
    signed_in: dt.datetime
    last_played: dt.datetime


@dataclass(frozen=True)
class Devices:
    devices: list[Device]


@dataclass(frozen=True)
class LinkCode:
    code: str
    seconds_left: int
