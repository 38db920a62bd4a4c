from django.http import HttpRequest
from ninja import NinjaAPI, Schema, Swagger
from ninja.errors import AuthenticationError, HttpError, ValidationError

from docqa import model_server
from docqa.accounts.models import User
from docqa.api import (
    account,
    collections,
    conversations,
    documents,
    files,
    metrics,
    openai,
    pages,
    questions,
    search,
    status,
    tables,
    users,
    workspaces,
)
from docqa.api.auth import ApiKey, Session, key_or_sign_in
from docqa.api.errors import Error, refuse

api = NinjaAPI(
    title="docqa",
    version="1",
    auth=[ApiKey(), Session()],
    docs_url="/api/v1/docs",
    openapi_url="/api/v1/openapi.json",
    docs=Swagger(settings={"validatorUrl": None}),
    docs_decorator=key_or_sign_in,
    urls_namespace="api",
)
for kind in (Exception, AuthenticationError, HttpError, ValidationError):
    api.add_exception_handler(kind, refuse)
for prefix, tag, modules in (
    ("/api/v1", "Documents", [documents, pages, collections]),
    ("/api/v1", "Questions", [questions, search, conversations]),
    ("/api/v1", "Tables", [tables]),
    ("/api/v1", "Accounts", [account, users, workspaces]),
    ("/api/v1", "Health", [status]),
    ("", "Health", [metrics]),
    ("/v1", "OpenAI", [openai, files]),
):
    for module in modules:
        api.add_router(prefix, module.router, tags=[tag])


class Health(Schema):
    status: str


@api.get("/healthz", auth=None, response={200: Health, 503: Error}, tags=["Health"])
async def health(request: HttpRequest) -> Health:
    """200 once questions can be answered."""
    await User.objects.aexists()
    await model_server.info()
    return Health(status="ok")
