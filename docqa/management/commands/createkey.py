from typing import Any

from django.contrib.auth.hashers import make_password
from django.core.management import CommandError

from docqa.accounts.keys import create_key
from docqa.accounts.models import User
from docqa.accounts.users import clean_username
from docqa.database import migrate
from docqa.management.base import ServerCommand
from inference.refusal import Refusal


class Command(ServerCommand):
    requires_system_checks = ()

    def handle(self, *args: Any, user: str, **options: Any) -> None:
        try:
            name = clean_username(user)
        except Refusal as refusal:
            raise CommandError(str(refusal)) from refusal
        migrate()
        owner, _ = User.objects.get_or_create(username=name, defaults={"password": make_password(None)})
        self.stdout.write(create_key(owner, "docqa createkey")[1])
