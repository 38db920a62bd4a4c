"""An answer as HTML: Markdown that can neither link, load nor run anything, with each sentence cited or doubted."""

import re
import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["emphasis", "backticks", "newline", "list", "heading", "fence", "table"]
)
LITERAL = r"_|(?<=\w)\*(?=\w)"  # as in `__init__` and 2*3*4
MASK = {ord(character): 0xF0000 + ord(character) for character in string.punctuation}
UNMASK = {mask: character for character, mask in MASK.items()}
TEXTS = {"text": "{}", "code_inline": "<code>{}</code>", "fence": '<pre tabindex="0"><code>{}</code></pre>'}


@dataclass
class Sentence:
    start: int
    end: int
    marks: str  # HTML that follows it. If there is none, the sentence is doubted
    lacking: Sequence[str] = ()


def answer_html(answer: str, names: dict[str, str], sentences: Sequence[Sentence] = ()) -> SafeString:
    """The parser sees the answer with its literal parts masked, each character by one that means nothing to it."""
    masked = answer.replace("\r", " ").replace("\x00", " ")
    for name in (name for name in names.values() if name in answer):
        masked = masked.replace(name, name.translate(MASK))
    masked = re.sub(LITERAL, lambda found: found[0].translate(MASK), masked)
    # Alone, "1874." is an answer and not a list.
    tokens = MARKDOWN.parse(masked) if "\n" in masked.strip() else MARKDOWN.parseInline(masked.strip())
    pieces = list(_pieces(tokens, masked))
    for at, (token, start, end) in enumerate(pieces):
        after = pieces[at + 1][1] if at + 1 < len(pieces) else len(answer) + 1
        html = _annotated(answer, start, end, after, sentences)
        token.type, token.content = "html_inline", TEXTS[token.type].format(html)
    for token in tokens:
        for part in token.children or [token]:
            part.content = part.content if part.type == "html_inline" else part.content.translate(UNMASK)
        token.attrs.pop("style", None)  # a column's alignment, which the content security policy would block
        if token.type.startswith("heading"):
            token.tag = "h3"
    return mark_safe(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def _pieces(tokens: list[Token], source: str) -> Iterable[tuple[Token, int, int]]:
    """The tokens that hold text, and where each is in the source. One that the parser has reshaped is left out."""
    lines, done, limit = [0, *(found.end() for found in re.finditer("\n", source)), len(source)], 0, len(source)
    for block in tokens:
        if block.map and len(tokens) > 1:
            done, limit = max(done, lines[block.map[0]]), lines[block.map[1]]
        if block.type == "list_item_open":
            done = max(done, source.find(block.markup, done, limit) + 1)
        for token in block.children or [block]:
            if token.type in TEXTS and token.content and (start := source.find(token.content, done, limit)) >= 0:
                done = start + len(token.content)
                yield token, start, done


def _annotated(answer: str, start: int, end: int, after: int, sentences: Sequence[Sentence]) -> str:
    """`after` is where the next piece starts. A sentence that ends before then has its marks here."""
    html = ""
    for sentence in (one for one in sentences if one.start < end and one.end > start):
        first, last = max(start, sentence.start), min(end, sentence.end)
        html += escape(answer[start:first])
        html += escape(answer[first:last]) if sentence.marks else _doubted(answer[first:last], sentence.lacking)
        html, start = html + sentence.marks * (sentence.end <= after), last
    return html + escape(answer[start:end])


def _doubted(text: str, lacking: Sequence[str]) -> str:
    runs = re.split(rf"(?<![^\W\d])({'|'.join(map(re.escape, lacking)) or '(?!)'})", text)
    html = "".join(f"<mark>{escape(run)}</mark>" if at % 2 else escape(run) for at, run in enumerate(runs))
    return f'<span class="doubted"><span class="unseen">Not borne out: </span>{html}</span>'
