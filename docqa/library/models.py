"""A document's file is the truth. Its pages and passages are rows that can be made again from it."""

import re
import uuid
from datetime import datetime

from django.db import models
from django.utils import timezone

from docqa.accounts.models import User, Workspace


def _stem(name: str) -> str:
    return re.sub(r"(?i)\.pdf$", "", name)


class DocumentQuerySet(models.QuerySet["Document"]):
    def of(self, user: User) -> DocumentQuerySet:
        return self.filter(workspace__in=Workspace.objects.of(user))


class Document(models.Model):
    class Status(models.TextChoices):
        QUEUED = "queued"
        READING = "reading"
        READY = "ready"
        FAILED = "failed"

    class Cache(models.TextChoices):
        AUTO = "auto"
        NOW = "now"
        NEVER = "never"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    workspace = models.ForeignKey(Workspace, models.PROTECT, related_name="documents")
    name = models.CharField(max_length=255)
    first_name = models.CharField(max_length=255, blank=True, default="")  # the upload's, once it has been renamed
    file = models.FileField()
    size = models.PositiveIntegerField(default=0)  # of the file, in bytes
    unlocked = models.BooleanField(default=False)  # the file is a copy without the upload's password
    digest = models.CharField(max_length=64, blank=True, default="")  # the upload's SHA-256, where it is known
    purpose = models.CharField(max_length=10, default="user_data")  # as OpenAI's clients gave it
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    error = models.TextField(blank=True)
    cache = models.CharField(max_length=10, choices=Cache, default=Cache.AUTO)
    created_at = models.DateTimeField(default=timezone.now)
    opened_at = models.DateTimeField(null=True)  # or asked

    read_at = models.DateTimeField(null=True)  # none while its rows are missing, damaged or an older reader's
    title = models.TextField(blank=True, default="")
    date = models.TextField(blank=True, default="")  # as printed
    page_count = models.PositiveIntegerField(default=0)
    ocr_pages = models.JSONField(default=list)  # those that still wait for it
    unread_pages = models.JSONField(default=list)
    passage_count = models.PositiveIntegerField(default=0)
    embedded_count = models.PositiveIntegerField(default=0)  # passages are embedded in order
    embedder = models.TextField(blank=True, default="")  # the model that made their vectors
    section_count = models.PositiveIntegerField(default=0)  # distinct ones, for the model last seen

    objects = DocumentQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["workspace", "created_at"]),
            models.Index(fields=["digest"]),
            models.Index(fields=["status"], condition=models.Q(read_at=None), name="documents_to_read"),
        ]

    @property
    def file_name(self) -> str:
        return self.file.name or ""

    @property
    def indexed(self) -> float:
        if not self.passage_count:
            return 0.0
        return self.embedded_count / self.passage_count * (1 - len(self.ocr_pages) / (self.page_count + 1))

    @property
    def shown_title(self) -> str:
        return self.title or _stem(self.name)

    @property
    def dated_title(self) -> str:
        """It opens each section. A new name leaves it as it was, or the document's KV state would be lost."""
        title = self.title or _stem(self.first_name or self.name)
        return f"{title} ({self.date})" if self.date not in title else title

    @property
    def wanted_at(self) -> datetime:
        return self.opened_at or self.created_at


class Collection(models.Model):
    """Documents that are asked together. A document may be in several, and outlives them."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="collections")
    name = models.CharField(max_length=200)
    documents = models.ManyToManyField(Document, related_name="collections")

    class Meta:
        ordering = ["name", "id"]


class Outline(models.Model):
    """Apart from its document, which is loaded for every question: there may be thousands of bookmarks."""

    document = models.OneToOneField(Document, models.CASCADE)
    bookmarks = models.JSONField()


class Thumbnail(models.Model):
    document = models.OneToOneField(Document, models.CASCADE)
    picture = models.BinaryField()


class Page(models.Model):
    document = models.ForeignKey(Document, models.CASCADE, related_name="pages", db_index=False)
    number = models.PositiveIntegerField()
    text = models.TextField()
    label = models.TextField(blank=True, default="")  # the printed number
    boxes = models.BinaryField(default=b"")  # as in `pdf.boxes`

    class Meta:
        constraints = [models.UniqueConstraint(fields=["document", "number"], name="one_page_a_number")]


class Bond(models.IntegerChoices):
    """How firmly a passage holds to the one before it. Sections are cut at the weakest."""

    HEADING = 0  # it begins with one
    PAGE = 1  # it begins a paragraph and a page
    PARAGRAPH = 2
    PROSE = 3  # inside a paragraph
    TABLE = 4  # inside a table, or just after a heading or a table's lead-in
    SENTENCE = 5  # inside a sentence that a page break has cut


class Passage(models.Model):
    """A few sentences or rows, exactly as they stand on one page."""

    document = models.ForeignKey(Document, models.CASCADE, related_name="passages", db_index=False)
    position = models.PositiveIntegerField()  # in the document, from 0
    page = models.PositiveIntegerField()
    text = models.TextField()
    start = models.PositiveIntegerField(default=0)  # in the page's text
    heading = models.TextField(blank=True, default="")  # what it stands under, or leads in to it
    caption = models.TextField(blank=True, default="")  # what holds for all of a table's rows
    wording = models.TextField(blank=True, default="")  # of a table's rows for the model, a line for each
    bond = models.PositiveSmallIntegerField(choices=Bond, default=Bond.PARAGRAPH)
    terms = models.TextField()  # for keyword search, separated by spaces
    vector = models.BinaryField(null=True)  # float32

    class Meta:
        constraints = [models.UniqueConstraint(fields=["document", "position"], name="one_passage_a_position")]
