"""Adds users and sets their passwords."""

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from docqa.accounts import guesses
from docqa.accounts.models import User
from inference.refusal import Refusal


def require_admin(user: User) -> None:
    if not user.is_staff:
        raise Refusal(403, "Only an administrator can do that.")


def clean_username(name: str) -> str:
    try:
        return User._meta.get_field("username").clean(User.normalize_username(name), None)
    except ValidationError as error:
        raise Refusal(400, " ".join(error.messages), "username") from error


def set_password(user: User, password: str) -> None:
    """Once the user is saved, their sessions end. Their keys go on."""
    try:
        validate_password(password)
    except ValidationError as error:
        raise Refusal(400, " ".join(error.messages), "password") from error
    user.set_password(password)
    guesses.forgive_all(user)


def add_user(username: str, password: str, admin: bool) -> User:
    user = User(username=clean_username(username), is_staff=admin)
    set_password(user, password)
    try:
        user.save()
    except IntegrityError as error:
        raise Refusal(409, f"There is a user named {user.username} already.", "username") from error
    return user
