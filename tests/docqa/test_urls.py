import re
from uuid import uuid4

import pytest
from django.urls import get_resolver

OPEN = {"healthz", "sign-in", "sign-out", "first-account/<token>"}


def routes(patterns, prefix=""):
    for entry in patterns:
        if hasattr(entry, "url_patterns"):
            yield from routes(entry.url_patterns, prefix + str(entry.pattern))
        else:
            yield prefix + str(entry.pattern)


@pytest.mark.parametrize("route", sorted(set(routes(get_resolver().url_patterns)) - OPEN))
def test_every_other_route_needs_an_account_or_a_key(db, client, route):
    path = "/" + re.sub("<.*?>", "1", route.replace("<uuid:id>", str(uuid4())))
    replies = [client.generic(method, path) for method in ("GET", "POST", "PUT", "PATCH", "DELETE")]
    handled = [reply for reply in replies if reply.status_code != 405]
    assert handled
    assert all(reply.status_code == 401 or reply["Location"].startswith("/sign-in") for reply in handled)


def test_an_unknown_host_name_is_told_the_setting(client):
    assert "DOCQA_ALLOWED_HOSTS" in client.get("/healthz", headers={"Host": "unlisted"}).json()["error"]["message"]
