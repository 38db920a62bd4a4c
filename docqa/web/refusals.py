"""What every signed-in page has in common: a user, and refusals that a person can read."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.template.loader import render_to_string

from inference.refusal import Refusal

View = Callable[..., Coroutine[Any, Any, HttpResponseBase]]


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if _from_script(request):
        return JsonResponse(refusal.body, status=refusal.status, headers=refusal.headers)
    context = {"message": str(refusal), "request": request}
    return HttpResponse(render_to_string("web/refusal.html", context), status=refusal.status, headers=refusal.headers)


def signed_in(view: View) -> View:
    """Calls `view(request, user, ...)`."""

    @wraps(view)
    async def guarded(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        request.user = user = await request.auser()  # templates may not query for it from a coroutine
        if not user.is_authenticated:
            if _from_script(request):
                return refuse(request, Refusal(401, "You are signed out. Reload the page to sign in."))
            return redirect_to_login(request.get_full_path())
        request.auth = user  # type: ignore[attr-defined]  # as in the API, for the log
        try:
            return await view(request, user, **arguments)
        except Refusal as refusal:
            return refuse(request, refusal)

    return guarded


def _from_script(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers or "X-CSRFToken" in request.headers
