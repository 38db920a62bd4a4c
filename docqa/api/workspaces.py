from typing import Any, Literal
from uuid import UUID

from django.db.models import ProtectedError
from ninja import Query, Router, Schema, Status
from pydantic import Field

from docqa.accounts import workspaces
from docqa.accounts.models import Member, Role, Workspace
from docqa.accounts.workspaces import find_workspace, with_roles
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.api.paging import Paged, Paging
from docqa.api.users import Username
from docqa.ids import find
from docqa.names import Name
from inference.options import Strict
from inference.refusal import Refusal

router = Router()


class WorkspaceName(Strict):
    name: Name


class WorkspaceState(Schema):
    id: UUID
    name: str
    personal: bool
    role: Role = Field(description="Yours.")


class NewMember(Strict):
    username: Username
    role: Literal["reader", "editor"]


class MemberState(Schema):
    user_id: int
    username: str
    role: Role


def _state(workspace: Any) -> WorkspaceState:
    """It comes from `with_roles`."""
    return WorkspaceState(id=workspace.id, name=workspace.shown_name, personal=not workspace.name, role=workspace.role)


def _member(member: Member) -> MemberState:
    return MemberState(user_id=member.user.id, username=member.user.username, role=Role(member.role))


async def _shared(request: Request, id: str) -> Workspace:
    if not (workspace := await find_workspace(request.auth, id, Role.OWNER)).name:
        raise Refusal(409, "A personal workspace cannot be shared, renamed or deleted.")
    return workspace


@router.post("/workspaces", response=or_error({201: WorkspaceState}))
async def create_workspace(request: Request, body: WorkspaceName) -> Status[WorkspaceState]:
    workspace = await Workspace.objects.acreate(owner=request.auth, name=body.name)
    return Status(201, await get_workspace(request, str(workspace.id)))


@router.get("/workspaces", response=or_error({200: Paged[WorkspaceState]}))
async def list_workspaces(request: Request, paging: Query[Paging]) -> Paged[WorkspaceState]:
    """Your personal one, and then the others by name."""
    await find_workspace(request.auth, None)
    found, count = await paging.cut(with_roles(request.auth))
    return Paged(items=list(map(_state, found)), count=count)


@router.get("/workspaces/{id}", response=or_error({200: WorkspaceState}))
async def get_workspace(request: Request, id: str) -> WorkspaceState:
    return _state(await find(with_roles(request.auth), id, "workspace"))


@router.patch("/workspaces/{id}", response=or_error({200: WorkspaceState}))
async def rename_workspace(request: Request, id: str, body: WorkspaceName) -> WorkspaceState:
    await Workspace.objects.filter(id=(await _shared(request, id)).id).aupdate(name=body.name)
    return await get_workspace(request, id)


@router.delete("/workspaces/{id}", response=or_error({204: None}))
async def delete_workspace(request: Request, id: str) -> Status[None]:
    """It must have no documents."""
    try:
        await (await _shared(request, id)).adelete()
    except ProtectedError as error:
        raise Refusal(409, "Delete the workspace's documents first.") from error
    return Status(204, None)


@router.get("/workspaces/{id}/members", response=or_error({200: Paged[MemberState]}))
async def list_members(request: Request, id: str, paging: Query[Paging]) -> Paged[MemberState]:
    """The owner first."""
    return paging.of(list(map(_member, await workspaces.members(await find_workspace(request.auth, id)))))


@router.post("/workspaces/{id}/members", response=or_error({200: MemberState}))
async def set_member(request: Request, id: str, body: NewMember) -> MemberState:
    """Add a user, or change their role."""
    return _member(await workspaces.set_member(await _shared(request, id), body.username, body.role))


@router.delete("/workspaces/{id}/members/{user_id}", response=or_error({204: None}))
async def remove_member(request: Request, id: str, user_id: str) -> Status[None]:
    """The owner can remove anyone else, and anyone else can leave."""
    workspace = await find_workspace(request.auth, id, Role.READER if user_id == str(request.auth.id) else Role.OWNER)
    await (await find(workspace.members.all(), user_id, "member", by="user")).adelete()
    return Status(204, None)
