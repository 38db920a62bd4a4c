import uuid
from typing import Any

from django.db import models
from django.utils import timezone

from docqa.accounts.models import User
from docqa.library.excerpts import Excerpt
from docqa.library.models import Document


class Conversation(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(User, models.CASCADE, related_name="conversations")
    documents = models.ManyToManyField(Document, related_name="conversations")  # those of the latest question
    title = models.CharField(max_length=200)
    updated_at = models.DateTimeField(default=timezone.now)


class Turn(models.Model):
    """A question and its answer. It holds text from `document` and the `others`, so it is deleted with any."""

    class Finish(models.TextChoices):
        STOP = "stop"  # the model ended its answer
        LENGTH = "length"
        INTERRUPTED = "interrupted"  # the user stopped it, or it failed, or it is still under way

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="turns")
    document = models.ForeignKey(Document, models.CASCADE, related_name="turns")
    others = models.ManyToManyField(Document, related_name="shared_turns")
    question = models.TextField()
    about = models.JSONField(null=True)  # the text that the user selected
    answer = models.TextField(blank=True)
    answered = models.BooleanField(default=False)
    finish_reason = models.CharField(max_length=12, choices=Finish, default=Finish.INTERRUPTED)
    # Lists and objects as in `schemas`. They name a document, a page and its text, never a passage's row.
    sources = models.JSONField(default=list)
    citations = models.JSONField(default=list)
    sentences = models.JSONField(default=list)
    coverage = models.JSONField(null=True)
    unread = models.JSONField(default=list)
    usage = models.JSONField(null=True)
    timings = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    # While it runs apart from its request. The time is renewed, so it passes if the process dies.
    alive_until = models.DateTimeField(null=True)
    progress = models.JSONField(null=True)
    stopping = models.BooleanField(default=False)

    logprobs: list[dict[str, Any]] | None = None  # not stored
    replaces: Turn | None = None  # once it has ended

    class Meta:
        ordering = ["id"]

    @property
    def running(self) -> bool:
        return bool(self.alive_until and self.alive_until > timezone.now())

    @property
    def drawn_on(self) -> set[str]:
        """The ids of the documents that it holds text from."""
        return {source["document_id"] for source in self.sources}

    @property
    def best_source(self) -> Excerpt:
        source = self.sources[0]
        return Excerpt(uuid.UUID(source["document_id"]), source["page"], source["text"])
