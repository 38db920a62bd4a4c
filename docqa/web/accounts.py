from typing import Any

from django import forms
from django.contrib.auth import login
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from docqa.accounts import first_account, guesses
from docqa.accounts.models import User
from docqa.accounts.users import require_admin
from docqa.accounts.workspaces import members
from docqa.web.layout import chosen_workspace, listed, show
from docqa.web.refusals import refuse, signed_in
from inference.refusal import Refusal


class SignIn(LoginView):
    template_name = "web/sign_in.html"
    extra_context = {"no_accounts": first_account.is_needed}

    def post(self, request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
        try:
            guesses.count(request, name := request.POST.get("username", ""))
        except Refusal as refusal:
            context = self.get_context_data(form=AuthenticationForm(request, initial={"username": name}))
            return self.render_to_response(context | {"refusal": refusal}, status=429, headers=refusal.headers)
        return super().post(request, *args, **options)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        guesses.forgive(self.request, form.get_user().get_username())
        return super().form_valid(form)


class FirstAccountForm(forms.Form):
    username = UsernameField(max_length=150, validators=[User.username_validator])
    password = forms.CharField(
        strip=False,
        validators=[validate_password],
        help_text="At least 8 characters.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


def create_first(request: HttpRequest, token: str) -> HttpResponse:
    form = FirstAccountForm(request.POST or None)
    if form.is_valid() and (user := first_account.create(token, **form.cleaned_data)):
        login(request, user)
        return redirect("library")
    if not first_account.accepts(token):
        return refuse(request, Refusal(404, "This link has been used, or has expired."))
    return render(request, "web/first_account.html", {"form": form})


@signed_in
async def account(request: HttpRequest, user: User) -> HttpResponse:
    listing = await listed(request, user.keys.all())
    return await show(request, user, "account", listing=listing, address=request.build_absolute_uri("/")[:-1])


@signed_in
async def users(request: HttpRequest, user: User) -> HttpResponse:
    require_admin(user)
    return await show(request, user, "users", listing=await listed(request, User.objects.order_by("username")))


@signed_in
async def sharing(request: HttpRequest, user: User) -> HttpResponse:
    workspace = await chosen_workspace(request, user)
    if not workspace.name:
        raise Refusal(404, "A personal workspace has no members.")
    return await show(request, user, "members", workspace.id, members=await members(workspace))
