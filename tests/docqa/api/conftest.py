import pytest
from django.test import Client

from docqa.accounts.keys import create_key
from docqa.accounts.models import User


class Caller(Client):
    """The API, with a user's key and session."""

    def __init__(self, user):
        super().__init__(headers={"Authorization": f"Bearer {create_key(user, 'tests')[1]}"})
        self.user = user
        self.force_login(user)

    def call(self, method, path, body=None):
        return getattr(self, method.lower())(f"/api/v1/{path}", body, content_type="application/json")


@pytest.fixture
def owner(user):
    return Caller(user)


@pytest.fixture
def other(user):
    return Caller(User.objects.create_user("other"))
