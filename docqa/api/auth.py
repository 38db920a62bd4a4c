"""Who is calling: the holder of a key, or a signed-in browser."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from asgiref.sync import async_to_sync
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from ninja.security import APIKeyCookie, HttpBearer

from docqa.accounts.keys import user_for_key
from docqa.accounts.models import User


class Request(HttpRequest):
    auth: User


class ApiKey(HttpBearer):
    async def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return await user_for_key(token)


class Session(APIKeyCookie):
    param_name = settings.SESSION_COOKIE_NAME

    def _get_key(self, request: HttpRequest) -> str | None:
        # With no cookie, a script that has a wrong key should hear that, and not of a missing CSRF token.
        return super()._get_key(request) if self.param_name in request.COOKIES else None

    async def authenticate(self, request: HttpRequest, key: str | None) -> Any:
        return user if key and (user := await request.auser()).is_authenticated else None


def key_or_sign_in(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For the OpenAPI pages, which both scripts and people read."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        key = request.headers.get("Authorization", "").partition(" ")[2]
        return (view if async_to_sync(user_for_key)(key) else login_required(view))(request, **arguments)

    return guarded
