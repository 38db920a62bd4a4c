from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.test import Client

PASSWORD = "a long enough password"


def test_only_an_administrator_manages_users_and_the_cache(owner, other):
    calls = [("GET", "users", None), ("POST", "users", {"username": "new", "password": PASSWORD})]
    calls += [("PATCH", f"users/{owner.user.id}", {"admin": True}), ("PATCH", "cache", {"paused": True})]
    assert {owner.call(*call).status_code for call in [*calls, ("DELETE", "cache")]} == {403}
    other.user.is_staff = True
    other.user.save()
    assert [other.call(*call).status_code for call in [*calls, calls[1]]] == [200, 201, 200, 204, 409]
    assert other.call("PATCH", f"users/{other.user.id}", {"admin": False}).status_code == 409
    assert "too common" in other.call("PATCH", f"users/{owner.user.id}", {"password": "password"}).text

    other.call("PATCH", f"users/{owner.user.id}", {"active": False})
    assert (owner.call("GET", "account").status_code, owner.get("/").status_code) == (401, 302)


def test_a_key_is_shown_once_and_only_its_owner_revokes_it(owner, other):
    made = owner.call("POST", "keys", {"name": "nightly"}).json()
    script = Client(headers={"Authorization": f"Bearer {made['key']}"})
    assert script.get("/api/v1/account").json()["username"] == "owner"
    listed = owner.call("GET", "keys?limit=1").json()
    assert (listed["count"], listed["items"][0]["ending"], bool(listed["items"][0]["used_on"])) == (
        2,
        made["key"][-4:],
        True,
    )
    assert made["key"] not in str(listed)
    assert [caller.call("DELETE", f"keys/{made['id']}").status_code for caller in (other, owner)] == [404, 204]
    assert script.get("/api/v1/account").status_code == 401


def test_a_refused_new_password_ends_no_session_when_the_hash_is_an_older_one(owner):
    owner.user.password = PBKDF2PasswordHasher().encode(PASSWORD, "salt", iterations=1000)
    owner.user.save()
    (browser := Client()).force_login(owner.user)
    assert owner.call("PUT", "account/password", {"old_password": PASSWORD, "password": "password"}).status_code == 400
    assert browser.get("/api/v1/account").status_code == 200
