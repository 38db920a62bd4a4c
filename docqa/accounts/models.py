import uuid

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models import Q
from django.utils import timezone


class User(AbstractUser):
    """`is_staff` marks an administrator."""

    def workspace(self) -> Workspace:
        return Workspace.objects.get_or_create(owner=self, name="")[0]


class Role(models.TextChoices):
    READER = "reader"
    EDITOR = "editor"
    OWNER = "owner"


class WorkspaceQuerySet(models.QuerySet["Workspace"]):
    def of(self, user: User) -> WorkspaceQuerySet:
        return self.filter(Q(owner=user) | Q(id__in=Member.objects.filter(user=user).values("workspace")))


class Workspace(models.Model):
    """Holds documents. Their sections' KV state is shared within it, and never outside."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(User, models.CASCADE, related_name="+")
    name = models.CharField(max_length=200, blank=True, default="")  # a personal one has none, and no members

    objects = WorkspaceQuerySet.as_manager()

    class Meta:
        ordering = ["name", "id"]
        constraints = [models.UniqueConstraint(fields=["owner"], condition=Q(name=""), name="one_personal_workspace")]

    @property
    def shown_name(self) -> str:
        return self.name or "Personal"


class Member(models.Model):
    """Anyone in a workspace but its owner."""

    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    role = models.CharField(max_length=10, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["workspace", "user"], name="one_role_a_user")]


class ApiKey(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="keys")
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=200, blank=True, default="")
    ending = models.CharField(max_length=4, blank=True, default="")  # to tell keys apart
    created_at = models.DateTimeField(auto_now_add=True)
    used_on = models.DateField(null=True)

    class Meta:
        ordering = ["-id"]


class Guess(models.Model):
    """A recent try at a password that was wrong, or is being checked."""

    name = models.CharField(max_length=64)  # a keyed hash: people type their passwords here too
    address = models.CharField(max_length=64)
    made_at = models.DateTimeField(default=timezone.now, db_index=True)
