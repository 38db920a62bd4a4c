from django.http import HttpRequest, HttpResponse
from django.urls import include, path

from docqa.api.errors import refuse as refuse_in_json
from docqa.api.routes import api
from docqa.web.refusals import refuse as refuse_on_page
from inference.protocol import Refusal

urlpatterns = [path("", include("docqa.web.urls")), path("", api.urls)]


def handler404(request: HttpRequest, exception: Exception) -> HttpResponse:
    refuse = refuse_in_json if request.path.startswith(("/api/", "/v1/")) else refuse_on_page
    return refuse(request, Refusal(404, "There is nothing at this address."))
