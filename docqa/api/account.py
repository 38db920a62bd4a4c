"""The caller's own password and keys."""

from datetime import date, datetime

from asgiref.sync import sync_to_async
from django.contrib.auth import aupdate_session_auth_hash
from django.contrib.auth.hashers import check_password
from ninja import Query, Router, Schema, Status
from pydantic import Field

from docqa.accounts import guesses
from docqa.accounts.keys import create_key
from docqa.accounts.users import set_password
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.api.paging import Paged, Paging
from docqa.api.users import Password, UserState
from docqa.ids import find
from docqa.names import Name
from inference.options import Strict, Text
from inference.refusal import Refusal

router = Router()


class PasswordChange(Strict):
    old_password: Text
    password: Password


class NewKey(Strict):
    name: Name


class KeyState(Schema):
    id: int
    name: str
    ending: str = Field(description="Its last characters.")
    created_at: datetime
    used_on: date | None


class CreatedKey(KeyState):
    key: str = Field(description="It is shown only this once.")


@router.get("/account", response=or_error({200: UserState}))
async def get_account(request: Request) -> UserState:
    return UserState.of(request.auth)


@router.put("/account/password", response=or_error({204: None}))
async def change_password(request: Request, body: PasswordChange) -> Status[None]:
    """Your other sessions end. Your keys go on."""
    user, request.user = request.auth, await request.auser()
    await sync_to_async(guesses.count)(request, user.username)
    # The user's own method would renew an older hash, which ends every session even if the new password is refused.
    if not await sync_to_async(check_password)(body.old_password, user.password):
        raise Refusal(403, "The current password is wrong.", "old_password")
    await sync_to_async(guesses.forgive)(request, user.username)
    await sync_to_async(set_password)(user, body.password)
    await user.asave(update_fields=["password"])
    if request.user == user:  # this session goes on
        await aupdate_session_auth_hash(request, user)
    return Status(204, None)


@router.post("/keys", response=or_error({201: CreatedKey}))
async def add_key(request: Request, body: NewKey) -> Status[CreatedKey]:
    row, key = await sync_to_async(create_key)(request.auth, body.name)
    return Status(201, CreatedKey(key=key, **KeyState.from_orm(row).dict()))


@router.get("/keys", response=or_error({200: Paged[KeyState]}))
async def list_keys(request: Request, paging: Query[Paging]) -> Paged[KeyState]:
    """Newest first."""
    keys, count = await paging.cut(request.auth.keys.all())
    return Paged(items=list(map(KeyState.from_orm, keys)), count=count)


@router.delete("/keys/{id}", response=or_error({204: None}))
async def revoke_key(request: Request, id: str) -> Status[None]:
    await (await find(request.auth.keys.all(), id, "key")).adelete()
    return Status(204, None)
