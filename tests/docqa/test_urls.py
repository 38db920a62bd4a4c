def test_an_unknown_host_name_is_told_the_setting(client):
    assert "DOCQA_ALLOWED_HOSTS" in client.get("/healthz", headers={"Host": "unlisted"}).json()["error"]["message"]
