from django.db import models
from django.utils import timezone

from docqa.library.models import Document


class Job(models.Model):
    """The work left on a document. It is deleted when there is none."""

    class Stage(models.IntegerChoices):
        READ = 1, "read"
        INDEX = 2, "index"
        OCR = 3, "OCR"
        EXTRACT = 4, "extract"
        CACHE = 5, "cache"

    document = models.OneToOneField(Document, models.CASCADE, primary_key=True)
    stage = models.PositiveSmallIntegerField(choices=Stage, default=Stage.READ)
    attempts = models.PositiveSmallIntegerField(default=0)  # starts since it last stopped in good order
    holder = models.CharField(max_length=32, blank=True)
    free_at = models.DateTimeField(default=timezone.now)  # the end of the holder's lease, or of a pause
    asked_at = models.DateTimeField(null=True)  # by a table
    done = models.FloatField(default=0)  # a share of this stage
    due_at = models.DateTimeField(null=True)  # when this stage should end, while it is being worked on


class Pause(models.Model):
    """While there is one, nothing is cached ahead."""


class Erasure(models.Model):
    """A document with no row, whose file or KV state may exist: it has been deleted, or is still being stored."""

    document_id = models.UUIDField(primary_key=True)
    file_name = models.CharField(max_length=100)  # empty once the file has gone
    due_at = models.DateTimeField(default=timezone.now)
