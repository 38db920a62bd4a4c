import uuid

from django.db import models
from django.utils import timezone

from docqa.accounts.models import Workspace
from docqa.library.models import Document
from docqa.tables.schemas import Cell, Column


class Table(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="tables")
    name = models.CharField(max_length=200)
    stored_columns = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at", "id"]

    @property
    def columns(self) -> list[Column]:
        return [Column(**fields) for fields in self.stored_columns]


class Row(models.Model):
    """It holds text from its document, and is deleted with it."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="rows", db_index=False)
    document = models.ForeignKey(Document, models.CASCADE, related_name="rows")
    stored_cells = models.JSONField(default=dict)  # by their column's key
    pending = models.BooleanField(default=False, db_index=True)
    error = models.TextField(blank=True)
    seconds = models.FloatField(null=True)  # that its last filling took

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["table", "document"], name="one_row_a_document")]

    def cells(self, columns: list[Column]) -> list[Cell | None]:
        """None for one that has not been filled."""
        return [Cell(**cell) if (cell := self.stored_cells.get(column.key)) else None for column in columns]

    def missing(self, columns: list[Column]) -> list[Column]:
        return list({column.key: column for column in columns if column.key not in self.stored_cells}.values())
