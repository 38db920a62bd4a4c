from typing import Any

from django.contrib.auth.hashers import make_password

from docqa.accounts.keys import create_key
from docqa.accounts.models import User
from docqa.accounts.users import clean_username
from docqa.database import migrate
from docqa.management.base import ServerCommand


class Command(ServerCommand):
    def handle(self, *args: Any, user: str, **options: Any) -> None:
        name = clean_username(user)
        migrate()
        owner, _ = User.objects.get_or_create(username=name, defaults={"password": make_password(None)})
        self.stdout.write(create_key(owner, "docqa createkey")[1])
