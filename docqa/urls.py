import sys

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase
from django.urls import include, path

from docqa.api.routes import api
from docqa.faults import refusal_for
from docqa.responses import refuse
from inference.refusal import Refusal

urlpatterns = [path("", include("docqa.web.urls")), path("", api.urls)]


def handler400(request: HttpRequest, exception: Exception) -> HttpResponseBase:
    if isinstance(exception, DisallowedHost):
        return refuse(request, Refusal(400, "docqa does not answer to this host name. Add it to DOCQA_ALLOWED_HOSTS."))
    return refuse(request, Refusal(400, "The request cannot be read."))


def handler404(request: HttpRequest, exception: Exception) -> HttpResponseBase:
    return refuse(request, Refusal(404, "There is nothing at this address."))


def handler500(request: HttpRequest) -> HttpResponseBase:
    return refuse(request, refusal_for(sys.exception()))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponseBase:
    return refuse(request, Refusal(403, "The request has no valid CSRF token. Reload the page, and try again."))
