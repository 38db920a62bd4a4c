from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from docqa.accounts.keys import create_key
from docqa.accounts.models import User
from docqa.database import migrate


class Command(BaseCommand):
    help = "Print a new API key for USER, who is created if need be."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("user", metavar="USER")

    def handle(self, *args: Any, user: str, **options: Any) -> None:
        try:
            name = User._meta.get_field("username").clean(User.normalize_username(user), None)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        migrate()
        owner, _ = User.objects.get_or_create(username=name, defaults={"password": make_password(None)})
        self.stdout.write(create_key(owner))
