"""Speed, memory, divergence from fp32 and right answers for each precision, on the pages that questions are about.

It runs the engine itself, so use docqa's own environment:

.venv/bin/python -m ops.benchmarks.precision FOLDER [FOLDER ...]
"""

import argparse
import multiprocessing
import random
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import mean, median

import numpy as np
import psutil
import pypdfium2
import torch

from inference.cache.disk import DiskCache
from inference.cache.scope import Claim, Scope
from inference.decoding.drafts import Drafts
from inference.engine import Engine
from inference.hardware import Hardware
from inference.model.batch import Chunk
from inference.model.download import fetch
from inference.model.loading import load_model
from inference.prompt import ChatFormat
from inference.protocol import Message
from inference.sequence import Sequence
from ops.benchmarks.reply import Reply
from ops.benchmarks.scoring import Figures, is_right, read_cases, show

INSTRUCTION = "Answer the question using only the text. Be brief."
QUESTIONS_A_PAGE = 5
PAGE_CHARACTERS = 4000
ANSWER_TOKENS = 48
TIMED_CONTEXT = 768

Page = tuple[str, list[dict]]


def choose_pages(folder: Path, count: int) -> list[Page]:
    asked = defaultdict(list)
    for case in read_cases(folder):
        if case["task"] == "lookup":
            asked[case["document"], case["pages"][0]].append(case)
    chosen = random.Random(0).sample(list(asked.items()), min(count, len(asked)))
    return [
        (pypdfium2.PdfDocument(folder / name)[page - 1].get_textpage().get_text_bounded(), cases[:QUESTIONS_A_PAGE])
        for (name, page), cases in chosen
    ]


def answer(engine: Engine, prompts: list[list[int]], given: list[list[int]]) -> list[tuple[list[int], torch.Tensor]]:
    """Each prompt's tokens and their logits: its own greedy ones, or those that are given."""
    sequences, rows = [], [list[torch.Tensor]() for _ in prompts]
    for prompt, own, tokens in zip(prompts, rows, given or [[]] * len(prompts), strict=True):

        def sample(logits: torch.Tensor, own: list[torch.Tensor] = own, tokens: list[int] = tokens) -> int:
            own.append(logits.float().cpu().clone())
            return tokens[len(own) - 1] if tokens else int(logits.argmax())

        limit, drafts = len(tokens) or ANSWER_TOKENS, Drafts(prompt, tokens)
        sequences.append(Sequence(list(prompt), limit, Claim(Scope("")), sample=sample, drafts=drafts))
        engine.add(sequences[-1])
    while engine.scheduler.sequences:
        engine.step()
    return [(each.tokens[each.prompt_tokens :], torch.stack(own)) for each, own in zip(sequences, rows, strict=True)]


def pass_ms(engine: Engine, rows: int, repeats: int) -> float:
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        engine.timed.run([Chunk([100] * rows, np.arange(TIMED_CONTEXT), 1)])
        times.append(1000 * (time.perf_counter() - started))
    return median(times)


def measure(name: str, setting: str, pages: list[Page], scratch: Path) -> Figures:
    """The first setting measured leaves its answers in `scratch`, for the others to be compared with."""
    hardware, folder, before = Hardware.detect(), fetch(name), psutil.Process().memory_info().rss
    model, chat = load_model(folder, hardware.device, *setting.split("+")), ChatFormat(folder)
    figures = {
        "RAM for the model, GB": (psutil.Process().memory_info().rss - before) / 1e9,
        "KV state, KiB a token": model.state_shape.token_bytes / 1024,
    }
    engine = Engine(model, 8192, DiskCache(scratch, setting, 0), hardware.step_tokens)
    engine.timed.calibrate()
    figures |= {"ms an output token": pass_ms(engine, 1, 60), "ms a prompt token": pass_ms(engine, 256, 7) / 256}

    right, same, divergence = [], list[float](), list[float]()
    for number, (text, cases) in enumerate(pages):
        opening = Message(role="system", content=f"{INSTRUCTION}\n\n{text[:PAGE_CHARACTERS]}")
        prompts = [chat.encode([opening, Message(role="user", content=case["question"])]) for case in cases]
        own = answer(engine, prompts, [])
        right += [
            is_right(case, Reply(str(chat.tokenizer.decode(tokens))))
            for case, (tokens, _) in zip(cases, own, strict=True)
        ]
        if not (saved := scratch / f"{number}.pt").exists():
            torch.save(own, saved)
            continue
        exact = torch.load(saved)
        ours = torch.cat([logits for _, logits in answer(engine, prompts, [tokens for tokens, _ in exact])])
        wanted = torch.cat([logits for _, logits in exact])
        same += (ours.argmax(-1) == wanted.argmax(-1)).tolist()
        divergence += (wanted.softmax(-1) * (wanted.log_softmax(-1) - ours.log_softmax(-1))).sum(-1).tolist()
    figures |= {"questions": len(right), "right answer": mean(right)}
    if same:
        figures |= {
            "positions": len(same),
            "same likeliest token": mean(same),
            "KL, thousandths": 1000 * mean(divergence),
        }
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+", help="each holds questions.jsonl and its PDFs")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--pages", type=int, default=16, help="from each folder")
    parser.add_argument("--settings", nargs="+", default=["half", "int8", "int8+int8", "int4"], help="WEIGHTS[+KV]")
    arguments = parser.parse_args()
    chosen_pages = [page for folder in arguments.folders for page in choose_pages(folder, arguments.pages)]
    with (
        tempfile.TemporaryDirectory() as shared,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        settings = ["fp32", *arguments.settings]
        show(
            {
                each: fresh.submit(measure, arguments.model, each, chosen_pages, Path(shared)).result()
                for each in settings
            }
        )
