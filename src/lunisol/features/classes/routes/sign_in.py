"""A pupil's ways in, which need no token, and their class."""

from fastapi import APIRouter, Request, Response

from lunisol.features.classes import sign_in
from lunisol.features.classes.types import (
    Card,
    CardHolder,
    CardSignIn,
    OwnClass,
    PictureSignIn,
    Roll,
)
from lunisol.features.players import Token
from lunisol.features.players.routes import (
    CallerOrPupil,
    address,
    site_of,
    throttled_visit,
    welcome,
)

router = APIRouter(tags=["classes"])


@router.get("/class-codes/{code}")
async def view_roll(request: Request, code: str) -> Roll:
    """The code may be in any case."""
    return await sign_in.view_roll(site_of(request).service, code, address(request))


@router.post("/sessions/pupil")
async def sign_in_with_pictures(request: Request, response: Response, body: PictureSignIn) -> Token:
    """Each fifth wrong try pauses this for the pupil, for twice as long as the last time."""
    visit, service = throttled_visit(request, body), site_of(request).service
    token = await sign_in.counted(
        service, lambda work: sign_in.sign_in_with_pictures(work, body, visit)
    )
    return welcome(request, response, visit, token)


@router.post("/class-cards/preview")
async def describe_card(request: Request, body: Card) -> CardHolder:
    """Whose card it is. Its secret goes in the body, where no access log sees it."""
    throttled_visit(request)
    service = site_of(request).service
    return await service.writing(lambda work: sign_in.describe_card(work, body.card))


@router.post("/sessions/card")
async def sign_in_with_card(request: Request, response: Response, body: CardSignIn) -> Token:
    visit, service = throttled_visit(request, body), site_of(request).service
    token = await service.writing(lambda work: sign_in.sign_in_with_card(work, body, visit))
    return welcome(request, response, visit, token)


@router.get("/me/class")
async def view_own_class(caller: CallerOrPupil) -> OwnClass:
    """For a pupil."""
    return await caller.read(sign_in.view_own_class)
