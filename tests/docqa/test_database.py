import threading

from docqa.accounts.models import User


def test_threads_that_end_without_closing_their_connections_use_up_nothing(user):
    """PostgreSQL's pool has ten."""
    counts = []
    for _ in range(12):
        (thread := threading.Thread(target=lambda: counts.append(User.objects.count()))).start()
        thread.join()
    assert counts == [1] * 12
