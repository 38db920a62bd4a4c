"""Turns an exception into what its caller is told. Only the operator hears more."""

import errno
import logging

from django.db import InterfaceError, OperationalError, connection

from inference.refusal import Refusal

log = logging.getLogger(__name__)

FULL = ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "53100")
LOST = ("08", "57")  # PostgreSQL's classes for a lost connection and a shutdown
AWAY = (*LOST, "SQLITE_BUSY", "40", "53")  # a lock that was not had in time, a deadlock, overload


def disk_full() -> Refusal:
    reason = "The server's disk is nearly full. Delete some documents, or ask its administrator for more space."
    return Refusal(507, reason, code="disk_full")


def refusal_for(error: BaseException | None, news: str = "A request failed") -> Refusal:
    if isinstance(error, Refusal):
        return error
    if refusal := _outage(error):
        log.warning("%s: %s", news, str(error).partition("\n")[0])
        return refusal
    log.error(news, exc_info=error)
    return Refusal.fault()


def _outage(error: BaseException | None) -> Refusal | None:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return disk_full()
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    code = getattr(error.__cause__, "sqlite_errorname", None) or getattr(error.__cause__, "sqlstate", None) or "08"
    if code in FULL:
        return disk_full()
    if code.startswith(LOST) and (pool := getattr(connection, "pool", None)):
        pool.drain()  # the others are lost too, and the pool's own check would take half a minute to find that out
    return Refusal(503, "The database is busy, or has stopped. Try again shortly.") if code.startswith(AWAY) else None
