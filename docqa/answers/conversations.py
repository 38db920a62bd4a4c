"""Finds and stores conversations."""

from uuid import UUID

from django.db import IntegrityError, connection, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.text import Truncator

from docqa.accounts.models import User
from docqa.answers.models import Conversation, Turn
from docqa.library.lookup import parse_id
from docqa.library.models import Document
from inference.refusal import Refusal


async def find_conversation(user: User, conversation_id: str | UUID) -> Conversation:
    key = parse_id(conversation_id)
    if not key or not (conversation := await user.conversations.filter(id=key).afirst()):
        raise Refusal(404, "There is no such conversation.")
    return conversation


def conversations_about(documents: list[Document]) -> QuerySet[Conversation]:
    """Everyone's: those that last asked one of the documents, or have an answer from one."""
    asked = Conversation.documents.through.objects.filter(document__in=documents).values("conversation")
    return Conversation.objects.filter(Q(id__in=asked) | Q(id__in=_turns_from(documents).values("conversation")))


def _turns_from(documents: list[Document]) -> QuerySet[Turn]:
    shared = Turn.others.through.objects.filter(document__in=documents).values("turn")
    return Turn.objects.filter(Q(document__in=documents) | Q(id__in=shared))


def _title(first: Turn) -> str:
    return Truncator(" ".join(first.question.split())).chars(100)[:200]


def store_question(turn: Turn, documents: list[Document]) -> None:
    conversation = turn.conversation
    conversation.title = conversation.title or _title(turn)
    conversation.updated_at = timezone.now()
    others = turn.drawn_on - {str(turn.document_id)}
    try:
        with transaction.atomic():
            conversation.save()
            _set_documents(conversation, documents)
            turn.save()
            if others:
                turn.others.set(one for one in documents if str(one.id) in others)
    except IntegrityError as error:
        raise Refusal(404, "The document has been deleted.") from error


def _set_documents(conversation: Conversation, documents: list[Document]) -> None:
    """For a library, the ORM's `set` would make an object for each link, which takes as long as the search."""
    table, prepare = Conversation.documents.through._meta.db_table, Document._meta.pk.get_db_prep_value
    with connection.cursor() as cursor:
        key, wanted = prepare(conversation.id, cursor.db), {prepare(one.id, cursor.db) for one in documents}
        cursor.execute(f"SELECT document_id FROM {table} WHERE conversation_id = %s", [key])
        present = {row[0] for row in cursor.fetchall()}
        for statement, ids in (
            (f"DELETE FROM {table} WHERE conversation_id = %s AND document_id = %s", present - wanted),
            (f"INSERT INTO {table} (conversation_id, document_id) VALUES (%s, %s)", wanted - present),
        ):
            cursor.executemany(statement, [(key, one) for one in ids])


async def store_answer(turn: Turn) -> None:
    """An update, never a save: the turn may have gone with its document in the meantime."""
    fields = ("answer", "answered", "finish_reason", "citations", "sentences", "coverage", "usage", "timings")
    await Turn.objects.filter(id=turn.id).aupdate(**{name: getattr(turn, name) for name in fields})


def delete_turns_from(document: Document) -> None:
    """A conversation that is left empty goes too. Others go on with the documents of their remaining turns."""
    touched = list(conversations_about([document]))
    _turns_from([document]).delete()
    for conversation in touched:
        if first := conversation.turns.first():
            conversation.title = _title(first)
            conversation.save()
            if not conversation.documents.exclude(id=document.id).exists():
                conversation.documents.add(*Document.objects.filter(turns__conversation=conversation))
        else:
            conversation.delete()
