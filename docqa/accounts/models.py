import uuid

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    def workspace(self) -> "Workspace":
        return Workspace.objects.get_or_create(owner=self)[0]


class Workspace(models.Model):
    """Holds documents. Their sections' KV state is shared within it, and never outside."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.OneToOneField(User, models.CASCADE, related_name="+")


class ApiKey(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="keys")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
