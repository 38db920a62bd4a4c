"""Settings come from DOCQA_* environment variables; docs/configuration.md lists them."""

import os
import re
import secrets
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from inference.logs import FORMATS
from inference.protocol import KV_PRECISIONS, PRECISIONS


def _setting(name: str, pattern: str = ".*", expected: str = "") -> str:
    value = os.environ.get(f"DOCQA_{name}", "").strip()
    if value and not re.fullmatch(pattern, value):
        raise ImproperlyConfigured(f"DOCQA_{name} must be {expected}.")
    return value


def _postgresql(url: str) -> Any:
    """Each request has a thread of its own, so without a pool a crowd would take all of the server's connections."""
    try:
        database = dj_database_url.parse(url)
    except dj_database_url.ParseError:
        raise ImproperlyConfigured("DOCQA_DATABASE_URL cannot be read. Percent-encode its password.") from None
    pool = {"min_size": 1, "max_size": 10, "timeout": 20}
    return database | {"OPTIONS": {"pool": pool, "connect_timeout": 5} | database.get("OPTIONS", {})}


def _words(value: str) -> list[str]:
    return value.replace(",", " ").split()


def _stored_secret(path: Path) -> str:
    with FileLock(RUN_DIR / "secret.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()


_ADDRESS = r"https?://\S+", "an http:// or https:// address"

DATA_DIR = Path(_setting("DATA_DIR") or "~/.docqa").expanduser().resolve()
RUN_DIR = DATA_DIR / "run"
DATA_DIR.mkdir(0o700, parents=True, exist_ok=True)
RUN_DIR.mkdir(0o700, exist_ok=True)

MODEL = _setting("MODEL")
DRAFT_MODEL = _setting("DRAFT_MODEL")
EMBEDDER = _setting("EMBEDDER")
PRECISION = _setting("PRECISION", "|".join(PRECISIONS), " or ".join(PRECISIONS))
KV_PRECISION = _setting("KV_PRECISION", "|".join(KV_PRECISIONS), " or ".join(KV_PRECISIONS))
CACHE_MEMORY_GB = _setting("CACHE_MEMORY_GB", r"\d*\.?\d+", "a number of gigabytes, such as 2.5")
CACHE_DISK_GB = _setting("CACHE_DISK_GB", r"\d*\.?\d+", "a number of gigabytes, such as 2.5")
GENERATION_URL = _setting("GENERATION_URL", *_ADDRESS)
MODEL_SERVER_URL = _setting("MODEL_SERVER_URL", *_ADDRESS)
MODEL_SERVERS = _words(
    _setting("MODEL_SERVERS", r"(https?://[^\s,]+(?:[\s,]+|$))+", "http:// addresses, between commas")
)
MODEL_SERVER_SECRET = _setting("MODEL_SERVER_SECRET")
MODEL_SERVER_SOCKET = RUN_DIR / "model.sock"
REDIS_URL = _setting("REDIS_URL", r"(rediss?|redis\+socket)://.+", "a redis:// address")
QUEUE_LIMIT = int(_setting("QUEUE_LIMIT", "[1-9][0-9]{0,5}", "a number of questions, such as 64") or 64)
LOG_FORMAT = _setting("LOG_FORMAT", "|".join(FORMATS), " or ".join(FORMATS))
S3_BUCKET = _setting("S3_BUCKET", r"[\w.-]+(/[\w./-]*)?", "a bucket's name, or BUCKET/FOLDER")
S3_ENDPOINT = _setting("S3_ENDPOINT", *_ADDRESS)
for _name, _needed in {
    "GENERATION_URL": "MODEL",
    "MODEL_SERVERS": "MODEL_SERVER_URL",
    "S3_ENDPOINT": "S3_BUCKET",
}.items():
    if _setting(_name) and not _setting(_needed):
        raise ImproperlyConfigured(f"DOCQA_{_name} needs DOCQA_{_needed}.")

SECRET_KEY = _setting("SECRET_KEY") or _stored_secret(DATA_DIR / "secret-key")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *_words(_setting("ALLOWED_HOSTS"))]

DATABASES: dict[str, Any] = {
    "default": _postgresql(_url)
    if (_url := _setting("DATABASE_URL", "postgres(ql)?://.+", "a postgresql:// address"))
    else {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "docqa.sqlite3",
        "OPTIONS": {
            # A deferred transaction that later writes fails at once when another process is writing.
            "transaction_mode": "IMMEDIATE",
            "timeout": 60,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
        },
    }
}
MEDIA_ROOT = DATA_DIR / "documents"
STORAGES = {
    "default": {"BACKEND": "docqa.storage.bucket.Bucket" if S3_BUCKET else "docqa.storage.folder.Folder"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler", "docqa.multipart.SpooledUpload"]
FILE_UPLOAD_PERMISSIONS = 0o600
DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 2**20  # asgi.py has a lower limit for most paths

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "ninja",
    "docqa",
    "docqa.accounts",
    "docqa.library",
    "docqa.answers",
    "docqa.tables",
    "docqa.ingest",
    "docqa.web",
]
MIDDLEWARE = [
    "docqa.responses.finish",
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
]
CSRF_FAILURE_VIEW = "docqa.urls.csrf_failure"
ROOT_URLCONF = "docqa.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.contrib.auth.context_processors.auth",
                "django.template.context_processors.request",
            ]
        },
    }
]
STATIC_URL = "/static/"
TIME_ZONE = "UTC"
USE_I18N = False

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"} for name in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "library"
# Cookies ignore ports, so Django's own names would clash with other programs on localhost.
SESSION_COOKIE_NAME = "docqa_session"
CSRF_COOKIE_NAME = "docqa_csrf"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    # Django's own lines name a request's path, which may hold a token. `faults.py` logs without it.
    "loggers": {name: {"level": "CRITICAL"} for name in ("django.request", "django.security")},
}
