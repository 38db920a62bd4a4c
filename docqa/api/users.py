"""For administrators."""

from typing import Annotated

from asgiref.sync import sync_to_async
from ninja import Query, Router, Status
from pydantic import BaseModel, Field

from docqa.accounts.models import User
from docqa.accounts.users import add_user, require_admin, set_password
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.api.paging import Paged, Paging
from docqa.ids import find
from inference.options import Strict
from inference.refusal import Refusal

router = Router()

Username = Annotated[str, Field(min_length=1, max_length=150, pattern=r"^[^\x00]*$")]
Password = Annotated[str, Field(min_length=1, max_length=1000, description="At least 8 characters, and not common.")]


class NewUser(Strict):
    username: Username
    password: Password
    admin: bool = False


class UserChange(Strict):
    password: Password | None = None
    admin: bool | None = None
    active: bool | None = Field(None, description="While it is false, the user's sessions and keys are refused.")


class UserState(BaseModel):
    id: int
    username: str
    admin: bool
    active: bool

    @classmethod
    def of(cls, user: User) -> UserState:
        return cls(id=user.id, username=user.username, admin=user.is_staff, active=user.is_active)


@router.post("/users", response=or_error({201: UserState}))
async def create_user(request: Request, body: NewUser) -> Status[UserState]:
    require_admin(request.auth)
    return Status(201, UserState.of(await sync_to_async(add_user)(body.username, body.password, body.admin)))


@router.get("/users", response=or_error({200: Paged[UserState]}))
async def list_users(request: Request, paging: Query[Paging]) -> Paged[UserState]:
    require_admin(request.auth)
    users, count = await paging.cut(User.objects.order_by("username"))
    return Paged(items=list(map(UserState.of, users)), count=count)


@router.patch("/users/{id}", response=or_error({200: UserState}))
async def change_user(request: Request, id: str, body: UserChange) -> UserState:
    """A new password ends the user's sessions."""
    require_admin(request.auth)
    if (user := await find(User.objects.all(), id, "user")) == request.auth:
        raise Refusal(409, "Only another administrator can change your account. Your password has its own form.")
    if body.password is not None:
        await sync_to_async(set_password)(user, body.password)
    user.is_staff = user.is_staff if body.admin is None else body.admin
    user.is_active = user.is_active if body.active is None else body.active
    await user.asave()
    return UserState.of(user)
