import pytest
from django.db.models import F

from docqa.accounts import guesses
from docqa.accounts.models import Guess

RIGHT = "the right password"


@pytest.fixture
def sign_in(client, settings, user):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    user.set_password(RIGHT)
    user.save()

    def post(password="wrong", name="owner", address="192.0.2.1"):
        return client.post("/sign-in", {"username": name, "password": password}, REMOTE_ADDR=address)

    return post


@pytest.mark.parametrize("name", ["owner", "nobody"])
def test_after_ten_wrong_passwords_even_the_right_one_must_wait(sign_in, name):
    assert {sign_in(name=name).status_code for _ in range(guesses.FOR_BOTH)} == {200}
    refused = sign_in(RIGHT, f"{name:>2000} ")
    assert (refused.status_code, 800 < int(refused["Retry-After"]) <= 900) == (429, True)
    assert "Try again in 15 minutes" in refused.text
    assert sign_in(RIGHT, address="192.0.2.2").status_code == 302
    Guess.objects.update(made_at=F("made_at") - guesses.WINDOW)
    assert sign_in(RIGHT).status_code == 302


def test_a_sign_in_forgives_earlier_slips(sign_in):
    for _ in range(2):
        assert {sign_in().status_code for _ in range(guesses.FOR_BOTH - 1)} == {200}
        assert sign_in(RIGHT).status_code == 302


@pytest.mark.parametrize(("varied", "limit"), [("address", guesses.FOR_NAME), ("name", guesses.FOR_ADDRESS)])
def test_spreading_the_tries_only_raises_the_limit(sign_in, varied, limit):
    statuses = [sign_in(**{varied: f"192.0.2.{number}"}).status_code for number in range(limit + 1)]
    assert statuses == [200] * limit + [429]


def test_a_password_typed_as_the_name_is_not_stored(sign_in):
    sign_in(name=RIGHT)
    assert RIGHT not in str(Guess.objects.values().get())
