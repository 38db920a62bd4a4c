"""Settings come from DOCQA_* environment variables; docs/configuration.md lists them."""

import os
import re
import secrets
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from inference.protocol import KV_PRECISIONS, PRECISIONS


def _setting(name: str, pattern: str = ".*", expected: str = "") -> str:
    value = os.environ.get(f"DOCQA_{name}", "").strip()
    if value and not re.fullmatch(pattern, value):
        raise ImproperlyConfigured(f"DOCQA_{name} must be {expected}.")
    return value


def _stored_secret(path: Path) -> str:
    with FileLock(RUN_DIR / "secret.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()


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
MODEL_SERVER_URL = _setting("MODEL_SERVER_URL", "https?://.+", "an http:// or https:// address")
MODEL_SERVER_SECRET = _setting("MODEL_SERVER_SECRET")
MODEL_SERVER_SOCKET = RUN_DIR / "model.sock"
REDIS_URL = _setting("REDIS_URL", r"(rediss?|redis\+socket)://.+", "a redis:// address")

SECRET_KEY = _setting("SECRET_KEY") or _stored_secret(DATA_DIR / "secret-key")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *_setting("ALLOWED_HOSTS").replace(",", " ").split()]

DATABASES: dict[str, Any] = {
    "default": dj_database_url.parse(_url)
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
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
MEDIA_ROOT = DATA_DIR / "documents"
FILE_UPLOAD_TEMP_DIR = RUN_DIR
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
    "handlers": {"console": {"class": "logging.StreamHandler", "level": "WARNING"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Refusals are for the caller. Faults, which carry a traceback, are for the operator.
    "filters": {"faults": {"()": "django.utils.log.CallbackFilter", "callback": lambda record: record.exc_info}},
    "loggers": {"django.request": {"filters": ["faults"]}, "django.security.DisallowedHost": {"level": "CRITICAL"}},
}
