from uuid import UUID

from asgiref.sync import sync_to_async
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse

from docqa.accounts.models import Role, User
from docqa.accounts.workspaces import find_workspace
from docqa.library.models import Document
from docqa.tables import editing
from docqa.tables.editing import find_table
from docqa.tables.schemas import MOST_COLUMNS
from docqa.web.layout import chosen_workspace, listed, model_trouble, show
from docqa.web.library import scope
from docqa.web.refusals import signed_in

LIMITS = {"most_columns": MOST_COLUMNS, "types": ("auto", "text", "number", "date")}


@signed_in
async def tables(request: HttpRequest, user: User) -> HttpResponse:
    workspace = await chosen_workspace(request, user)
    listing = await listed(request, workspace.tables.all())
    found = [await sync_to_async(editing.state)(table) for table in listing]
    running = any(table.status == "running" for table in found)
    return await show(request, user, "tables", workspace.id, listing=listing, tables=found, running=running)


@signed_in
async def new(request: HttpRequest, user: User) -> HttpResponse:
    workspace, collection, documents = await scope(request, user)
    await find_workspace(user, workspace.id, Role.EDITOR)
    chosen = request.GET.getlist("document") or [str(one.id) async for one in documents if collection]
    return await _form(request, user, workspace.id, chosen=set(chosen), columns=[None, None])


@signed_in
async def edit(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    table = await find_table(user, id, edit=True)
    chosen = {str(key) async for key in table.rows.values_list("document", flat=True)}
    return await _form(request, user, table.workspace_id, table=table, chosen=chosen, columns=table.columns)


async def _form(request: HttpRequest, user: User, workspace_id: UUID, **context: object) -> HttpResponse:
    documents = Document.objects.filter(workspace=workspace_id).order_by(Lower("name")).values("id", "name")
    return await show(request, user, "table_form", workspace_id, documents=documents, **LIMITS, **context)


@signed_in
async def table(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    found = await find_table(user, id)
    state = await sync_to_async(editing.state)(found)  # before the rows, so that "done" never comes with gaps
    listing = await listed(request, editing.rows_of(found))
    rows = editing.row_states(found, listing)
    columns = found.columns
    context = {
        "table": state,
        "listing": listing,
        "rows": [(row, list(zip(columns, row.cells, strict=True))) for row in rows],
        "names": {str(row.document_id): row.document for row in rows},
        "running": state.status == "running",
        "trouble": await model_trouble(),
    }
    return await show(request, user, "table", found.workspace_id, **context)
