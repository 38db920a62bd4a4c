from django.http import HttpRequest
from ninja import NinjaAPI, Schema, Swagger
from ninja.errors import AuthenticationError, HttpError, ValidationError

from docqa import model_server
from docqa.api import collections, documents, files, openai, questions, search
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
api.add_router("/api/v1", documents.router, tags=["Documents"])
api.add_router("/api/v1", collections.router, tags=["Collections"])
api.add_router("/api/v1", questions.router, tags=["Questions"])
api.add_router("/api/v1", search.router, tags=["Questions"])
api.add_router("/v1", openai.router, tags=["OpenAI"])
api.add_router("/v1", files.router, tags=["OpenAI"])


class Health(Schema):
    status: str


@api.get("/healthz", auth=None, response={200: Health, 503: Error}, tags=["Health"])
async def health(request: HttpRequest) -> Health:
    """200 once questions can be answered."""
    await model_server.info()
    return Health(status="ok")
