"""Who may do what in a workspace. Nothing here is cached, so a removal takes effect with the next request."""

from uuid import UUID

from asgiref.sync import sync_to_async
from django.db.models import CharField, Model, OuterRef, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce

from docqa.accounts.models import Member, Role, User, Workspace
from docqa.ids import find
from inference.refusal import Refusal

TOO_LOW = {Role.EDITOR: "You can only read this workspace.", Role.OWNER: "Only the workspace's owner can do that."}


async def find_workspace(user: User, id: str | UUID | None, role: Role = Role.READER) -> Workspace:
    """With no id, the user's personal one."""
    if id is None:
        return await sync_to_async(user.workspace)()
    workspace = await find(Workspace.objects.of(user), id, "workspace")
    is_enough = role == Role.READER or workspace.owner_id == user.id
    if not is_enough and not await workspace.members.filter(user=user, role=role).aexists():
        raise Refusal(403, TOO_LOW[role])
    return workspace


async def find_in_workspace[Row: Model](user: User, kind: type[Row], id: str | UUID, edit: bool) -> Row:
    """A row of any model that has a `workspace`."""
    rows = kind._default_manager.filter(workspace__in=Workspace.objects.of(user))
    row = await find(rows, id, str(kind._meta.verbose_name))
    if edit:
        await find_workspace(user, row.serializable_value("workspace"), Role.EDITOR)
    return row


def with_roles(user: User) -> QuerySet[Workspace]:
    """The user's workspaces, each with their `role` in it. The personal one is first."""
    role = Subquery(Member.objects.filter(user=user, workspace=OuterRef("pk")).values("role"))
    return Workspace.objects.of(user).annotate(role=Coalesce(role, Value(Role.OWNER), output_field=CharField()))


async def set_member(workspace: Workspace, username: str, role: str) -> Member:
    """The workspace must be a shared one."""
    if not (user := await User.objects.filter(username=User.normalize_username(username)).afirst()):
        raise Refusal(404, f"There is no user named {username}. An administrator can add one.", "username")
    if user.id == workspace.owner_id:
        raise Refusal(409, f"{username} owns this workspace.", "username")
    await Member.objects.aupdate_or_create(workspace=workspace, user=user, defaults={"role": role})
    return Member(user=user, role=role)


async def members(workspace: Workspace) -> list[Member]:
    """The owner first."""
    owner = Member(user=await User.objects.aget(id=workspace.owner_id), role=Role.OWNER)
    return [owner, *[one async for one in workspace.members.select_related("user").order_by("user__username")]]
