"""Limits wrong passwords. The count is in the database, so it holds across web processes and restarts."""

import math
from datetime import timedelta

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from docqa.accounts.models import Guess, User
from inference.refusal import Refusal

WINDOW = timedelta(minutes=15)
# A stranger at one address is stopped long before the name's owner, at another, would be locked out.
FOR_BOTH, FOR_NAME, FOR_ADDRESS = 10, 50, 100


def _who(request: HttpRequest, username: str) -> dict[str, str]:
    name = salted_hmac(__name__, User.normalize_username(username.strip()), algorithm="sha256").hexdigest()
    return {"name": name, "address": request.META.get("REMOTE_ADDR", "")[:64]}


def count(request: HttpRequest, username: str) -> None:
    """Call this before checking a password, so that tries which come all at once are counted too."""
    Guess.objects.filter(made_at__lte=timezone.now() - WINDOW).delete()
    guess = Guess.objects.create(**(who := _who(request, username)))
    limits = [(Q(**who), FOR_BOTH), (Q(name=guess.name), FOR_NAME), (Q(address=guess.address), FOR_ADDRESS)]
    others = Guess.objects.exclude(id=guess.id).order_by("-made_at").values_list("made_at", flat=True)
    if blocking := [moment for same, most in limits for moment in others.filter(same)[most - 1 : most]]:
        guess.delete()
        seconds = max(1, math.ceil((max(blocking) + WINDOW - timezone.now()).total_seconds()))
        wait = "a minute" if seconds <= 60 else f"{math.ceil(seconds / 60)} minutes"
        raise Refusal.too_many(f"Too many wrong passwords. Try again in {wait}.", seconds, "too_many_guesses")


def forgive(request: HttpRequest, username: str) -> None:
    Guess.objects.filter(**_who(request, username)).delete()


def forgive_all(user: User) -> None:
    """Once their password has been reset."""
    Guess.objects.filter(name=_who(HttpRequest(), user.username)["name"]).delete()
