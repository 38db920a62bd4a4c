from docqa.accounts import first_account
from docqa.accounts.keys import create_key
from docqa.accounts.models import ApiKey


def test_the_link_works_once(user):
    token = first_account.make_token()
    assert first_account.create(token + "x", "admin", "a long password") is None
    assert first_account.create(token, "admin", "a long password").is_superuser
    assert first_account.create(token, "second", "a long password") is None


def test_a_user_made_for_a_key_can_become_the_first_account(user):
    assert first_account.create(first_account.make_token(), user.username, "a long password").id == user.id


def test_a_key_is_stored_only_as_a_hash(user):
    assert create_key(user, "name")[1][3:] not in str(ApiKey.objects.values().get())
