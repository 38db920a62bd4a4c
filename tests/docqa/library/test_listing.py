from docqa.accounts.models import User
from docqa.library import listing
from docqa.library.models import Document


def test_a_listing_follows_every_change_and_reuses_the_rest(user, upload):
    def load(reader=user):
        return listing.load(reader, Document.objects.of(reader).order_by("name"))

    _, changed, deleted = (upload([f"The text of {name}."], name) for name in ("a.pdf", "b.pdf", "c.pdf"))
    before = load()
    Document.objects.filter(id=changed.id).update(ocr_pages=[2])
    deleted.delete()
    after = load()
    assert [(one.name, one.ocr_pages) for one in after] == [("a.pdf", []), ("b.pdf", [2])]
    assert (after[0] is before[0], after[1].id, after[1].created_at) == (True, changed.id, changed.created_at)
    assert load(User.objects.create_user("outsider")) == []
