"""The link that creates the first account. It works only while nobody can sign in."""

from datetime import timedelta

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core import signing
from django.db import transaction

from docqa.accounts.models import User

SALT = "first-account"
LIFETIME = timedelta(days=1)


def is_needed() -> bool:
    return not User.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists()


def make_token() -> str:
    return signing.dumps(0, salt=SALT)


def accepts(token: str) -> bool:
    try:
        signing.loads(token, salt=SALT, max_age=LIFETIME)
    except signing.BadSignature:
        return False
    return is_needed()


@transaction.atomic
def create(token: str, username: str, password: str) -> User | None:
    """A user that `createkey` made under this name gets the password, and so keeps their documents."""
    if not accepts(token):
        return None
    user = User.objects.filter(username=username).first() or User(username=username)
    user.is_staff = user.is_superuser = True
    user.set_password(password)
    user.save()
    return user
