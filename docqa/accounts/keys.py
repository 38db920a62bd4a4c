"""API keys. A key is 256 random bits, so a fast hash is enough to store it."""

import hashlib
import secrets

from docqa.accounts.models import ApiKey, User


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def create_key(user: User) -> str:
    key = f"dq-{secrets.token_urlsafe(32)}"
    ApiKey.objects.create(user=user, digest=_digest(key))
    return key


async def user_for_key(key: str) -> User | None:
    return await User.objects.filter(keys__digest=_digest(key), is_active=True).afirst()
