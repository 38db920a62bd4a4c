"""What people have filled in or typed onto a page. None of it is in the text layer."""

import ctypes
from collections.abc import Callable, Iterator
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from docqa.pdf.boxes import Box
from docqa.pdf.words import Frame, Word

TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
CHOSEN = (raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
HIDDEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW


def filled_words(page: pdfium.PdfPage, printed: list[Word]) -> list[Word]:
    """Each value is one word, which takes its size and its turn from the printed word that it follows."""
    shown, angle = Frame(page.get_bbox(), page.get_rotation()), page.get_rotation()
    upright = [word for word in printed if word.angle == angle]
    words = []
    for value, rect in _values(page):
        left, top, right, bottom = shown.box(rect)
        word = Word(value, left, right, min((top + bottom) / 2 + 3, top + 16), 10, shown.shares(rect), 0, angle)
        if label := min(upright, key=lambda other: _distance(other, word), default=None):
            word.size, word.order = label.size, label.order + (0.5 if label.left < right else -0.5)
            word.base = label.base if top < label.base - label.size / 3 < bottom else word.base
        word.right = min(right, left + len(value) * word.size / 2)
        words.append(word)
    return words


def _distance(label: Word, value: Word) -> float:
    return max(value.left - label.right, label.left - value.left, 0) + 20 * abs(label.base - value.base)


def _values(page: pdfium.PdfPage) -> Iterator[tuple[str, Box]]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, rect = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        value = "" if raw.FPDFAnnot_GetFlags(annotation) & HIDDEN else _value(page.pdf.formenv, annotation)
        if value.strip() and raw.FPDFAnnot_GetRect(annotation, rect):
            yield " ".join(value.split()), (rect.left, rect.bottom, rect.right, rect.top)
        raw.FPDFPage_CloseAnnot(annotation)


def _value(form: pdfium.PdfFormEnv | None, annotation: Any) -> str:
    subtype = raw.FPDFAnnot_GetSubtype(annotation)
    if subtype == raw.FPDF_ANNOT_FREETEXT:
        return wide_string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
    if subtype != raw.FPDF_ANNOT_WIDGET or not form:
        return ""
    kind = raw.FPDFAnnot_GetFormFieldType(form, annotation)
    if kind in TICKED:
        return "[x]" if raw.FPDFAnnot_IsChecked(form, annotation) else "[ ]"
    if kind in CHOSEN:  # the value is often a code, and the label is what people see
        options = range(raw.FPDFAnnot_GetOptionCount(form, annotation))
        if chosen := [option for option in options if raw.FPDFAnnot_IsOptionSelected(form, annotation, option)]:
            return ", ".join(wide_string(raw.FPDFAnnot_GetOptionLabel, form, annotation, option) for option in chosen)
    elif kind != raw.FPDF_FORMFIELD_TEXTFIELD:
        return ""
    is_secret = raw.FPDFAnnot_GetFormFieldFlags(form, annotation) & raw.FPDF_FORMFLAG_TEXT_PASSWORD
    return "" if is_secret else wide_string(raw.FPDFAnnot_GetFormFieldValue, form, annotation)


def wide_string(get: Callable[..., int], *arguments: Any) -> str:
    """Calls one of pdfium's functions that fill a buffer with UTF-16."""
    buffer = (ctypes.c_ushort * (get(*arguments, None, 0) // 2))()
    get(*arguments, buffer, ctypes.sizeof(buffer))
    return bytes(buffer)[:-2].decode("utf-16-le", "ignore")
