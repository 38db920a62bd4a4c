"""Finds and stores conversations."""

from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.text import Truncator

from docqa.accounts.models import User
from docqa.answers.models import Conversation, Turn
from docqa.library.lookup import parse_id
from docqa.library.models import Document
from inference.protocol import Refusal


async def find_conversation(user: User, conversation_id: str | UUID) -> Conversation:
    key = parse_id(conversation_id)
    if not key or not (conversation := await user.conversations.filter(id=key).afirst()):
        raise Refusal(404, "There is no such conversation.")
    return conversation


def store_question(turn: Turn, documents: list[Document]) -> None:
    conversation = turn.conversation
    conversation.title = conversation.title or Truncator(" ".join(turn.question.split())).chars(100)[:200]
    conversation.updated_at = timezone.now()
    try:
        with transaction.atomic():
            conversation.save()
            conversation.documents.set(documents)
            turn.save()
    except IntegrityError as error:
        raise Refusal(404, "The document has been deleted.") from error


async def store_answer(turn: Turn) -> None:
    """An update, never a save: the turn may have gone with its document in the meantime."""
    fields = ("answer", "answered", "finish_reason", "citations", "usage", "timings")
    await Turn.objects.filter(id=turn.id).aupdate(**{name: getattr(turn, name) for name in fields})


def delete_turns_from(document: Document) -> None:
    """Conversations that are left empty go too."""
    touched = set(document.turns.values_list("conversation_id", flat=True))
    document.turns.all().delete()
    Conversation.objects.filter(id__in=touched, turns=None).delete()
