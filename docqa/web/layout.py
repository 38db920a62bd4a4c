"""Renders a signed-in page inside the frame that they all share.

The pages only show things. Whatever changes something is a call to the REST API, from `static/web/js/actions.js`.
"""

from typing import Any
from uuid import UUID

from asgiref.sync import sync_to_async
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from docqa import model_server
from docqa.accounts.models import Role, User, Workspace
from docqa.accounts.workspaces import find_workspace, with_roles
from inference.refusal import Refusal

ROWS_A_PAGE = 50


async def chosen_workspace(request: HttpRequest, user: User) -> Workspace:
    return await find_workspace(user, request.GET.get("workspace") or None)


@sync_to_async
def listed(request: HttpRequest, rows: QuerySet[Any]) -> Page:
    page = Paginator(rows, ROWS_A_PAGE).get_page(request.GET.get("page"))
    page.object_list = list(page.object_list)
    return page


async def model_trouble() -> str:
    try:
        await model_server.info()
    except Refusal as refusal:
        return str(refusal)
    return ""


@sync_to_async
def show(request: HttpRequest, user: User, name: str, workspace_id: UUID | None = None, **context: Any) -> HttpResponse:
    """A page that belongs to no workspace stays in the one that the user came from."""
    user.workspace()
    workspaces: list[Any] = list(with_roles(user))
    wanted = str(workspace_id or request.GET.get("workspace"))
    workspace = next((one for one in workspaces if str(one.id) == wanted), workspaces[0])
    frame = {
        "workspaces": workspaces,
        "workspace": workspace,
        "can_edit": workspace.role != Role.READER,
        "here": f"?workspace={workspace.id}" if workspace.name else "",
    }
    return render(request, f"web/{name}.html", frame | context)
