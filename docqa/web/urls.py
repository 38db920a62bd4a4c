from django.contrib.auth.views import LogoutView
from django.urls import path

from docqa.web import accounts, conversations, library, status, tables

urlpatterns = [
    path("sign-in", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out", LogoutView.as_view(), name="sign-out"),
    path("first-account/<token>", accounts.create_first, name="first-account"),
    path("", library.library, name="library"),
    path("progress", library.progress, name="progress"),
    path("search", library.search, name="search"),
    path("documents/<uuid:id>", conversations.read, name="document"),
    path("documents/<uuid:id>/pages/<int:number>", conversations.read, name="page"),
    path("conversations", conversations.history, name="history"),
    path("conversations/new", conversations.start, name="new-conversation"),
    path("conversations/<uuid:id>", conversations.resume, name="conversation"),
    path("conversations/<uuid:id>/turns/<int:number>", conversations.turn, name="turn"),
    path("ask", conversations.ask, name="ask"),
    path("tables", tables.tables, name="tables"),
    path("tables/new", tables.new, name="new-table"),
    path("tables/<uuid:id>", tables.table, name="table"),
    path("tables/<uuid:id>/edit", tables.edit, name="edit-table"),
    path("account", accounts.account, name="account"),
    path("users", accounts.users, name="users"),
    path("members", accounts.sharing, name="members"),
    path("status", status.status, name="status"),
]
