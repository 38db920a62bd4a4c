"""Every list is paged in one way."""

from collections.abc import Sequence

from django.db.models import Model, QuerySet
from ninja import Schema
from pydantic import BaseModel, Field


class Paged[Item](BaseModel):
    items: list[Item]
    count: int = Field(description="In all pages.")


class Paging(Schema):
    limit: int = Field(100, ge=1, le=1000)
    offset: int = Field(0, ge=0, le=10**9)

    async def cut[Row: Model](self, rows: QuerySet[Row]) -> tuple[list[Row], int]:
        """This page's rows, and the count of all."""
        return [row async for row in rows[self.offset : self.offset + self.limit]], await rows.acount()

    def of[Item](self, items: Sequence[Item]) -> Paged[Item]:
        return Paged(items=list(items[self.offset : self.offset + self.limit]), count=len(items))


class WorkspacePaging(Paging):
    workspace_id: str | None = Field(None, description="By default, your personal one.")
