"""API keys. A key is 256 random bits, so a fast hash is enough to store it."""

import hashlib
import secrets

from django.utils import timezone

from docqa.accounts.models import ApiKey, User


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def create_key(user: User, name: str) -> tuple[ApiKey, str]:
    """The row, and the key itself, which can never be read again."""
    key = f"dq-{secrets.token_urlsafe(32)}"
    return ApiKey.objects.create(user=user, digest=_digest(key), name=name, ending=key[-4:]), key


async def user_for_key(key: str) -> User | None:
    rows = ApiKey.objects.filter(digest=_digest(key), user__is_active=True)
    if (row := await rows.select_related("user").afirst()) and row.used_on != (today := timezone.localdate()):
        await rows.aupdate(used_on=today)
    return row.user if row else None
