"""What goes into and comes out of the account use cases."""

import datetime as dt
from dataclasses import dataclass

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


class MergeChoice(Input):
    merge: StrictBool | None = Field(
        None, description="Whether the guest who is calling becomes part of the account."
    )


class PasswordSignIn(MergeChoice):
    name: str = Field(examples=["Player 1"])
    password: str


class CodeSignIn(MergeChoice):
    code: str = Field(examples=["K7QW2-M9XTB"])


@dataclass(frozen=True)
class Visit:
    """Where a request to get in comes from. `token` is whatever it already had, valid or not."""

    address: str
    token: str | None = None
    device_label: str | None = None
    expected: str | None = None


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
