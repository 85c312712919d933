"""What goes into and comes out of the classes' use cases."""

from dataclasses import dataclass

from pydantic import Field, StrictBool

from lunisol.app.inputs import Input, RequestId
from lunisol.features.players import HandOver


class NewClass(Input):
    title: str = Field(examples=["Year 4"])
    language: str = "en"
    pupils: list[str] = Field([], description="Their names.")
    timezone: str | None = Field(None, description="The school's; by default the server's.")
    request_id: RequestId = None


class ClassChange(Input):
    """What is left out stays as it is."""

    title: str | None = None
    language: str | None = None
    timezone: str | None = None
    sign_in_open: StrictBool | None = None


class NewPupils(Input):
    pupils: list[str] = Field(description="Their names.")


class PupilChange(Input):
    name: str


class NewOwner(Input):
    teacher: str = Field(description="The id of a co-teacher.")


class TeacherInvite(Input):
    invite: str


class PupilSignIn(HandOver):
    own_device: StrictBool = Field(False, description="If so, the sign-in outlasts the school day.")


class PictureSignIn(PupilSignIn):
    code: str
    pupil: str = Field(description="The pupil's id.")
    pictures: list[str]


class Card(Input):
    card: str = Field(description="The last part of the link on a pupil's card.")


class CardSignIn(PupilSignIn, Card):
    pass


@dataclass(frozen=True)
class Pupil:
    id: str
    name: str


@dataclass(frozen=True)
class PupilView(Pupil):
    """`paused_for` is in seconds, and 0 while picture sign-in works."""

    pictures: list[str]
    paused_for: int
    signed_in: bool


@dataclass(frozen=True)
class Teacher:
    id: str
    name: str
    owner: bool
    you: bool


@dataclass(frozen=True)
class ClassSummary:
    id: str
    title: str
    language: str
    owner: bool
    size: int
    co_taught: bool


@dataclass(frozen=True)
class ClassView:
    """For its teachers. Only the `owner` sees the `invite` for a co-teacher."""

    id: str
    title: str
    language: str
    timezone: str | None
    code: str
    sign_in_open: bool
    owner: bool
    invite: str | None
    teachers: list[Teacher]
    pupils: list[PupilView]


@dataclass(frozen=True)
class ClassInvitation:
    title: str
    owner: str


@dataclass(frozen=True)
class Roll:
    """All that a class code shows."""

    code: str
    title: str
    language: str
    pupils: list[Pupil]


@dataclass(frozen=True)
class CardHolder(Pupil):
    title: str


@dataclass(frozen=True)
class OwnClass:
    """A pupil's class. Their sign-in ends in `seconds_left`, or never on their own device."""

    name: str
    title: str
    language: str
    code: str
    seconds_left: int | None
