"""Finds and stores conversations."""

import re
from datetime import timedelta
from uuid import UUID

from django.db import IntegrityError, connection, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.text import Truncator

from docqa import database
from docqa.accounts.models import User, Workspace
from docqa.answers.models import Conversation, Turn
from docqa.ids import find
from docqa.library.models import Document
from inference.refusal import Refusal

LONGEST_SEARCH = 200
LEASE = timedelta(seconds=10)
STORED = ("answer", "answered", "finish_reason", "citations", "sentences", "coverage", "usage", "timings", "progress")


def conversations_of(user: User) -> QuerySet[Conversation]:
    """Latest first. One that holds text from a workspace which the user has left is hidden, until they are back."""
    ours = Workspace.objects.of(user)
    lost = Turn.objects.filter(conversation=OuterRef("pk")).exclude(document__workspace__in=ours)
    also = Turn.others.through.objects.filter(turn__conversation=OuterRef("pk")).exclude(document__workspace__in=ours)
    return user.conversations.filter(~Exists(lost), ~Exists(also)).order_by("-updated_at", "id")


async def find_conversation(user: User, conversation_id: str | UUID) -> Conversation:
    return await find(conversations_of(user), conversation_id, "conversation")


def about(documents: list[Document]) -> Q:
    """The conversations that last asked one of the documents, or have an answer from one."""
    asked = Conversation.documents.through.objects.filter(document__in=documents).values("conversation")
    return Q(id__in=asked) | Q(id__in=_turns_from(documents).values("conversation"))


def mentioning(words: str) -> Q:
    """The conversations that have each word in their title, a question or an answer."""
    found = Q()
    for word in map(re.escape, words.replace("\x00", " ").split()):  # SQLite's LIKE knows the case of ASCII alone
        turns = Turn.objects.filter(Q(question__iregex=word) | Q(answer__iregex=word), conversation=OuterRef("pk"))
        found &= Q(title__iregex=word) | Q(Exists(turns))
    return found


async def document_names(conversation: Conversation) -> dict[str, str]:
    """Of those that its turns hold text from, by id."""
    shared = Turn.others.through.objects.filter(turn__conversation=conversation).values("document")
    documents = Document.objects.filter(Q(id__in=conversation.turns.values("document")) | Q(id__in=shared))
    return {str(key): name async for key, name in documents.values_list("id", "name")}


def _turns_from(documents: list[Document]) -> QuerySet[Turn]:
    shared = Turn.others.through.objects.filter(document__in=documents).values("turn")
    return Turn.objects.filter(Q(document__in=documents) | Q(id__in=shared))


def _title(first: Turn) -> str:
    return Truncator(" ".join(first.question.split())).chars(100)[:200]


def store_question(turn: Turn, documents: list[Document], keep_going: bool) -> None:
    conversation = turn.conversation
    conversation.title = conversation.title or _title(turn)
    conversation.updated_at = timezone.now()
    turn.alive_until = conversation.updated_at + LEASE if keep_going else None
    others = turn.drawn_on - {str(turn.document_id)}
    try:
        with transaction.atomic():
            if connection.features.has_select_for_update:  # or a deletion that is under way could miss this turn
                drawn_on = Document.objects.filter(id__in=turn.drawn_on).order_by("id")
                list(drawn_on.select_for_update(no_key=True).values_list("id"))
            if conversation._state.adding:
                conversation.save(force_insert=True)
            else:  # it may have been renamed or deleted since it was read
                Conversation.objects.filter(id=conversation.id).update(updated_at=conversation.updated_at)
            _set_documents(conversation, documents)
            turn.save()
            if others:
                turn.others.set(one for one in documents if str(one.id) in others)
    except IntegrityError as error:
        raise Refusal(404, "The document or the conversation has been deleted.") from error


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
    turn.alive_until = turn.progress = None
    await Turn.objects.filter(id=turn.id).aupdate(alive_until=None, **{name: getattr(turn, name) for name in STORED})
    if turn.replaces and (turn.timings or not turn.replaces.timings):  # a whole answer never gives way to half of one
        await turn.replaces.adelete()
    await database.arelease()  # its client may be slow, or gone


async def store_so_far(turn: Turn) -> bool:
    """False if it should stop."""
    going = Turn.objects.filter(id=turn.id, alive_until__isnull=False, stopping=False)
    renewed = await going.aupdate(alive_until=timezone.now() + LEASE, answer=turn.answer, progress=turn.progress)
    return bool(renewed) or not turn.alive_until  # its end is being stored


async def stop_answers(conversation: Conversation) -> None:
    await conversation.turns.filter(alive_until__isnull=False).aupdate(stopping=True)


def delete_turns_from(document: Document) -> None:
    """A conversation that is left empty goes too. Others go on with the documents of their remaining turns."""
    touched = {one: one.turns.first() for one in Conversation.objects.filter(about([document]))}
    _turns_from([document]).delete()
    for conversation, opening in touched.items():
        if first := conversation.turns.first():
            if opening and conversation.title == _title(opening):  # and not one that the user gave it
                conversation.title = _title(first)
                conversation.save()
            if not conversation.documents.exclude(id=document.id).exists():
                conversation.documents.add(*Document.objects.filter(turns__conversation=conversation))
        else:
            conversation.delete()
