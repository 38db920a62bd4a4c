from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.urls import include, path

from docqa.api.errors import refuse as refuse_in_json
from docqa.api.routes import api
from docqa.web.refusals import refuse as refuse_on_page
from inference.refusal import Refusal

urlpatterns = [path("", include("docqa.web.urls")), path("", api.urls)]


def _refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return (refuse_in_json if request.path.startswith(("/api/", "/v1/", "/healthz")) else refuse_on_page)(
        request, refusal
    )


def handler400(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return _refuse(request, Refusal(400, "docqa does not answer to this host name. Add it to DOCQA_ALLOWED_HOSTS."))
    return _refuse(request, Refusal(400, "The request cannot be read."))


def handler404(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _refuse(request, Refusal(404, "There is nothing at this address."))
