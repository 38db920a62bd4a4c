import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from docqa.accounts.models import User
from docqa.ingest import tasks
from docqa.ingest.uploads import add_document
from tests.pdfs import guide_pages, make_pdf


@pytest.fixture
def user(transactional_db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "documents"
    return User.objects.create_user("owner")


@pytest.fixture
def upload(user):
    """No worker and no model server run in these tests: `tasks.work` is called by hand."""

    def add(pages=None, name="guide.pdf", **options):
        return add_document(user.workspace(), SimpleUploadedFile(name, make_pdf(pages or guide_pages())), **options)

    return add


@pytest.fixture
def read(upload):
    def add(pages=None, name="guide.pdf"):
        document = upload(pages, name)
        tasks.work("read")
        document.refresh_from_db()
        return document

    return add
