"""Made-up contracts and invoices with known values. Each fact has several wordings, and is sometimes left out."""

import io
import random
from dataclasses import dataclass
from datetime import date, timedelta

from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Flowable, Paragraph, SimpleDocTemplate, Spacer, Table

Truth = dict[str, str | float | None]  # by column; None where the document does not say

LEFT_OUT = 0.25
STYLES = getSampleStyleSheet()
FIRMS = [
    f"{name} {trade}"
    for name in ("Norvik", "Haldane", "Ostby", "Brightwater", "Kestrel", "Tamarind")
    for trade in ("Logistics Ltd", "Systems Inc", "Catering GmbH", "Marine AS")
]
PLACES = ["Norway", "Scotland", "New York", "Ontario", "Singapore", "Ireland"]
DATE_FORMS = ["%-d %B %Y", "%B %-d, %Y", "%Y-%m-%d", "%-d %b %Y"]
CLAUSES = {
    "supplier": ["The supplier is {}.", 'The services are provided by {} (the "Supplier").', "{} acts as Supplier."],
    "start date": ["This agreement starts on {}.", "The start date is {}.", "The services begin on {}."],
    "renewal date": ["The agreement renews on {}.", "It is due for renewal on {}.", "The next renewal falls on {}."],
    "annual fee, as a number": [
        "The annual fee is {}, payable within 30 days.",
        "The customer pays a fee of {} a year, in 12 instalments.",
        "In return for the services, an annual fee of {} is due.",
    ],
    "notice period in days, as a number": [
        "Either party may end it with {} days' notice.",
        "The notice period is {} days.",
        "Notice must be given at least {} days ahead, in 2 copies.",
    ],
    "governing law": ["This agreement is governed by the law of {}.", "The laws of {} govern all disputes."],
}
ROUTINE = [
    "The supplier keeps a record of each visit for 5 years, and shows it on request.",
    "A late payment bears interest of 2% a month. A reminder costs $25.",
    "Both parties keep each other's information secret, also after the agreement has ended.",
    "The price list of 14 January 2019 no longer applies.",
    "Staff who enter the site must carry a pass, and follow the customer's safety rules.",
    "Neither party is liable for delays that are caused by storms, strikes or war.",
    "Liability is limited to $250,000 for each event.",
    "The parties review the services at a meeting every 6 months.",
]
LABELS = {
    "invoice number": ["Invoice number", "Invoice no.", "Invoice #"],
    "invoice date": ["Invoice date", "Date", "Date of issue"],
    "due date": ["Due date", "Payment due", "Due"],
    "purchase order": ["Purchase order", "Your purchase order no."],
}
GOODS = ["Rope, 20 m", "Brass hinges", "Paint, white", "Labour", "Delivery", "Oak planks", "Safety check"]


@dataclass
class Paper:
    pdf: bytes
    truth: Truth


def _day(chance: random.Random) -> date:
    return date(2024, 1, 1) + timedelta(chance.randrange(1400))


def _paper(title: str, story: list[Flowable], truth: Truth) -> Paper:
    SimpleDocTemplate(file := io.BytesIO()).build([Paragraph(title, STYLES["Title"]), *story])
    return Paper(file.getvalue(), truth)


def contract(chance: random.Random) -> Paper:
    form, fee, days = chance.choice(DATE_FORMS), chance.randrange(900, 90_000), chance.choice([14, 45, 60, 90])
    firm, place, dates = chance.choice(FIRMS), chance.choice(PLACES), sorted([_day(chance), _day(chance)])
    facts: list[tuple[str | float, object]] = [(firm, firm), *((str(day), day.strftime(form)) for day in dates)]
    facts += [(fee, f"${fee:,}"), (days, days), (place, place)]
    sentences, truth = [*ROUTINE], Truth()
    for (column, wordings), (value, written) in zip(CLAUSES.items(), facts, strict=True):
        truth[column] = None if chance.random() < LEFT_OUT else value
        sentences += [chance.choice(wordings).format(written)] * (truth[column] is not None)
    chance.shuffle(sentences)
    paragraphs = [" ".join(sentences[at : at + 2]) for at in range(0, len(sentences), 2)]
    return _paper("Service Agreement", [Paragraph(text, STYLES["BodyText"]) for text in paragraphs], truth)


def invoice(chance: random.Random) -> Paper:
    form, issued = chance.choice(DATE_FORMS), _day(chance)
    codes = [f"{prefix}-{chance.randrange(1000, 9999)}" for prefix in ("INV", "PO")]
    head, truth = [], Truth()
    for (column, labels), value in zip(
        LABELS.items(), [codes[0], issued, issued + timedelta(30), codes[1]], strict=True
    ):
        truth[column] = None if chance.random() < LEFT_OUT else str(value)
        written = value.strftime(form) if isinstance(value, date) else value
        head += [f"{chance.choice(labels)}: {written}"] * (truth[column] is not None)
    items = [(name, chance.randrange(1, 9), chance.randrange(500, 90_000) / 100) for name in chance.sample(GOODS, 3)]
    net = sum(count * price for _, count, price in items)
    tax = None if chance.random() < LEFT_OUT else round(net / 5, 2)
    truth |= {"tax, as a number": tax, "total, as a number": (total := round(net + (tax or 0), 2))}
    sums = [("Subtotal", net), *[(chance.choice(["Tax", "Sales tax (20%)"]), tax or 0)] * bool(tax)]
    sums.append((chance.choice(["Total", "Total due", "Grand total"]), total))
    rows = [["Item", "Quantity", "Price", "Amount"]]
    rows += [[name, str(count), f"${price:,.2f}", f"${count * price:,.2f}"] for name, count, price in items]
    rows += [[label, "", "", f"${amount:,.2f}"] for label, amount in sums]
    lines = [Paragraph(text, STYLES["BodyText"]) for text in [chance.choice(FIRMS), *head]]
    table = Table(rows, [180, 80, 90, 90], style=[("ALIGN", (1, 0), (-1, -1), "RIGHT")])
    return _paper("Invoice", [*lines, Spacer(1, 20), table], truth)
