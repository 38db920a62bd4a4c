"""A document's file is the truth. Its pages and passages are rows that can be made again from it."""

import uuid
from datetime import datetime

from django.db import models
from django.utils import timezone

from docqa.accounts.models import User, Workspace


class DocumentQuerySet(models.QuerySet["Document"]):
    def of(self, user: User) -> "DocumentQuerySet":
        return self.filter(workspace__owner=user)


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
    file = models.FileField()
    unlocked = models.BooleanField(default=False)  # the file is a copy without the upload's password
    digest = models.CharField(max_length=64, blank=True, default="")  # the upload's SHA-256, where it is known
    purpose = models.CharField(max_length=10, default="user_data")  # as OpenAI's clients gave it
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    error = models.TextField(blank=True)
    cache = models.CharField(max_length=10, choices=Cache, default=Cache.AUTO)
    created_at = models.DateTimeField(default=timezone.now)
    opened_at = models.DateTimeField(null=True)  # or asked

    page_count = models.PositiveIntegerField(default=0)
    unread_pages = models.JSONField(default=list)
    passage_count = models.PositiveIntegerField(default=0)
    embedded_count = models.PositiveIntegerField(default=0)  # passages are embedded in order
    section_count = models.PositiveIntegerField(default=0)  # distinct ones, for the model last seen

    objects = DocumentQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["workspace", "created_at"])]

    @property
    def indexed(self) -> float:
        return self.embedded_count / self.passage_count if self.passage_count else 0.0

    @property
    def wanted_at(self) -> datetime:
        return self.opened_at or self.created_at


class Page(models.Model):
    document = models.ForeignKey(Document, models.CASCADE, related_name="pages", db_index=False)
    number = models.PositiveIntegerField()
    text = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["document", "number"], name="one_page_a_number")]


class Passage(models.Model):
    """A few sentences, exactly as they stand on one page."""

    document = models.ForeignKey(Document, models.CASCADE, related_name="passages", db_index=False)
    position = models.PositiveIntegerField()  # in the document, from 0
    page = models.PositiveIntegerField()
    text = models.TextField()
    terms = models.TextField()  # for keyword search, separated by spaces
    vector = models.BinaryField(null=True)  # float32

    class Meta:
        constraints = [models.UniqueConstraint(fields=["document", "position"], name="one_passage_a_position")]
