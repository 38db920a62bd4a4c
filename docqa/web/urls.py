from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from docqa.accounts import first_account
from docqa.web import accounts, conversations, documents

sign_in = LoginView.as_view(template_name="web/sign_in.html", extra_context={"no_accounts": first_account.is_needed})

urlpatterns = [
    path("sign-in", sign_in, name="sign-in"),
    path("sign-out", LogoutView.as_view(), name="sign-out"),
    path("first-account/<token>", accounts.create_first, name="first-account"),
    path("", documents.library, name="library"),
    path("documents", documents.upload, name="upload"),
    path("documents/<uuid:id>", conversations.start, name="document"),
    path("documents/<uuid:id>/progress", documents.progress, name="progress"),
    path("documents/<uuid:id>/cache", documents.cache_now, name="cache-now"),
    path("documents/<uuid:id>/delete", documents.delete, name="delete"),
    path("documents/<uuid:id>/file", documents.file, name="file"),
    path("documents/<uuid:id>/pages/<int:number>", documents.page, name="page"),
    path("library", conversations.start_on_library, name="ask-library"),
    path("collections/<uuid:id>", conversations.start_on_collection, name="collection"),
    path("conversations/<uuid:id>", conversations.resume, name="conversation"),
    path("ask", conversations.ask, name="ask"),
    path("prefill", conversations.prefill, name="prefill"),
]
