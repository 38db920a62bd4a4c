"""The parts of an answer that takes several requests to the model. They run side by side, and come out in order."""

import math
import re
import time
from collections import deque
from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from docqa import model_server
from docqa.answers.declines import NOT_FOUND, declines
from docqa.answers.planning import Comparison, Overview
from docqa.answers.prompter import Prompter
from docqa.answers.reply import Part, Parts, text_of
from docqa.answers.schemas import Progress
from docqa.answers.support import Grounds
from docqa.library.sections import Section
from docqa.model_server import Chunk
from inference.priority import Priority
from inference.protocol import GenerateRequest

TOGETHER = 8
MOST_POINTS = 16  # in a summary
MOST_NOTES = 8  # that are condensed into one
FEW = 3  # parts, which go with questions and not behind them

PREAMBLE = re.compile(r"^\s*The main points? of (?:the|this) text (?:is|are)\b(?: that\b)?:?\s*(.)", re.DOTALL)

Job = tuple[Part, GenerateRequest | None]


class Batch:
    """Counts the requests that are done, and estimates the time left from their pace."""

    def __init__(self, total: int, of_notes: bool = False) -> None:
        self._of_notes = of_notes
        self._total, self._done, self._began = total, 0, time.monotonic()

    @property
    def progress(self) -> Progress:
        worked_on = min(self._total, self._done + TOGETHER // 2)
        left = (time.monotonic() - self._began) / worked_on * (self._total - self._done)
        return Progress(done=self._done, total=self._total, seconds_left=round(left) if self._done else None)

    async def run(self, jobs: Iterable[Job]) -> Parts:
        started: deque[Part] = deque()
        waiting = iter(jobs)
        try:
            while True:
                while len(started) < TOGETHER and (job := next(waiting, None)):
                    started.append(job[0])
                    if request := job[1]:
                        request.priority = Priority.SURVEY if self._total > FEW else Priority.QUESTION
                        job[0].from_model = await model_server.chat(request)
                if not started:
                    return
                if self._of_notes and (chunks := started[0].from_model):
                    started[0].from_model = _without_preamble(chunks)
                yield started[0]
                started.popleft()
                self._done += 1
                yield self.progress
        finally:
            for part in started:
                if part.from_model:
                    await part.from_model.aclose()


async def _without_preamble(chunks: AsyncGenerator[Chunk]) -> AsyncGenerator[Chunk]:
    """A note, in one piece."""
    async with aclosing(chunks):
        *pieces, totals = [chunk async for chunk in chunks]
    text, cut = PREAMBLE.subn(lambda found: found[1].upper(), "".join(map(text_of, pieces)))
    text = text.replace(", and that ", ", and ") if cut else text
    yield {"choices": [pieces[-1]["choices"][0] | {"delta": {"content": text}, "logprobs": None}]}
    yield totals


async def compare(plan: Comparison, prompter: Prompter, question: str, names: dict[str, str]) -> Parts:
    """Each document answers from its own cached section."""
    batch = Batch(len(plan.asked) + plan.chooses)
    yield batch.progress
    if plan.passed_over:
        count = len(plan.asked)
        yield Part(f"These are the likeliest {count} of {count + plan.passed_over:,} documents, not all of them.\n\n")
    jobs: list[Job] = []
    for text, evidence in plan.asked:
        label = "\n" * bool(jobs) + f"{names[str(evidence.section.document_id)]}: "
        request = prompter.asking(evidence, text, share=len(plan.asked)) if evidence.found else None
        jobs.append((Part(label + NOT_FOUND * (not request), grounds=evidence.grounds(text)), request))
    async with aclosing(batch.run(jobs)) as parts:
        async for part in parts:
            yield part
    if plan.chooses:
        said = [(one.section, job[0].said) for (_, one), job in zip(plan.asked, jobs, strict=True) if one.found]
        sections, notes = [section for section, _ in said], [f"{section.title}: {text}" for section, text in said]
        part = Part("\n\n", grounds=_grounds(sections, question))
        async with aclosing(batch.run([(part, prompter.from_notes(notes, sections, question))])) as parts:
            async for last in parts:
                yield last


@dataclass
class _Point:
    sections: Sequence[Section]
    notes: Sequence[Part] = ()  # what it condenses, if not its one section


async def survey(plan: Overview, prompter: Prompter, names: dict[str, str]) -> Parts:
    """A note on each section. Notes are condensed, as often as need be, until there are few enough to show."""
    most = max(1, MOST_POINTS // len(plan.sections))
    rounds = [_rounds(len(sections), most) for sections in plan.sections]
    batch, shown = Batch(sum(map(sum, rounds)), of_notes=True), sum(counts[-1] for counts in rounds)
    yield batch.progress

    def job(point: _Point, label: str | None) -> Job:
        part = Part(label or "", grounds=_grounds(point.sections, ""), shown=label is not None)
        share = shown if part.shown else 0
        if not point.notes:
            return part, prompter.summing_up(point.sections[0], point.sections[0] not in plan.cut, shown, share)
        notes = [note.said for note in point.notes if not declines(note.said)]
        return part, prompter.from_notes(notes, point.sections, share=share)

    for place, (sections, counts) in enumerate(zip(plan.sections, rounds, strict=True)):
        if len(plan.sections) > 1:
            yield Part("\n\n" * bool(place) + f"{names[str(sections[0].document_id)]}\n")
        points = [_Point([section]) for section in sections]
        for after in [*counts[1:], 0]:
            jobs = [job(one, None if after else _label(one, at, shown)) for at, one in enumerate(points)]
            async with aclosing(batch.run(jobs)) as parts:
                async for part in parts:
                    yield part
            cuts = [slice(at * len(points) // after, (at + 1) * len(points) // after) for at in range(after)]
            points = [
                _Point([one for point in points[cut] for one in point.sections], [job[0] for job in jobs[cut]])
                for cut in cuts
            ]


def _rounds(sections: int, most: int) -> list[int]:
    """How many notes each round writes."""
    counts = [sections]
    while counts[-1] > most:
        counts.append(max(math.ceil(counts[-1] / MOST_NOTES), min(most, math.ceil(counts[-1] / 2))))
    return counts


def _label(point: _Point, place: int, shown: int) -> str:
    first, last = point.sections[0].passages[0].page, point.sections[-1].passages[-1].page
    pages = f"Page {first}" if first == last else f"Pages {first}–{last}"
    return "\n" * bool(place) + f"{pages}: " * (shown > 1)


def _grounds(sections: Sequence[Section], question: str) -> Grounds:
    titles = " ".join({section.title for section in sections})
    return Grounds((passage for section in sections for passage in section.passages), titles, question)
