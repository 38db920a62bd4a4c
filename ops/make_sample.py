"""Writes the sample PDF that an empty library offers: `python ops/make_sample.py`. Everything in it is made up."""

from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, PageBreak, Paragraph, SimpleDocTemplate, Table

TARGET = Path(__file__).parent.parent / "docqa/web/static/web/sample.pdf"
TITLE = "Lift Service Agreement"
BODY = ParagraphStyle("body", fontName="Times-Roman", fontSize=12, leading=17, spaceAfter=9)
HEADING = ParagraphStyle("heading", BODY, fontName="Helvetica-Bold", fontSize=13, spaceBefore=14, spaceAfter=5)
COVER = ParagraphStyle("cover", HEADING, fontSize=24, leading=30, spaceAfter=14)

CHARGES = [
    ["Item", "Quantity", "Yearly charge"],
    ["Passenger lifts", "3", "$12,600"],
    ["Goods lift", "1", "$5,100"],
    ["Emergency telephone lines", "4", "$720"],
    ["Total", "", "$18,420"],
]
PAGES = [
    {
        "1. Parties": "This agreement is made on 12 February 2026. The supplier is Example Lifts Ltd, and the customer "
        "is the Sample Harbour Hotel. It covers the three passenger lifts and the one goods lift in the hotel's main "
        "building.",
        "2. Term": "The agreement starts on 1 March 2026 and runs for two years. The renewal date is 1 March 2028. On "
        "that day it renews for one more year, unless either party has given notice. The notice period is 90 days, and "
        "notice must be given in writing.",
        "3. Maintenance": "The supplier inspects each lift once every two months. A visit includes the brakes, ropes, "
        "doors and alarms, and ends with a written report. Visits take place on weekdays between 10:00 and 15:00, when "
        "the fewest guests are moving luggage. No more than one passenger lift may be out of service at a time.",
        "4. Breakdowns": "If a person is trapped in a lift, an engineer must arrive within 45 minutes, by day or by "
        "night. For any other breakdown, an engineer must arrive within six hours. The supplier keeps spare door "
        "motors and control boards in a locked store in the hotel's basement.",
    },
    {
        "5. Charges": "The customer pays the charges below in four equal parts, at the start of each quarter. Invoices "
        "are due within 30 days. A late payment bears interest of 1.5% a month.",
        "6. What is not covered": "The charges do not cover damage from flooding, fire or vandalism, or changes to the "
        "decoration of the cars. The supplier does such work at $95 an hour, and only after a written quotation.",
        "7. Service credits": "If a lift is out of service for more than 48 hours in a month, the customer gets a "
        "credit of $150 for each further day. Credits are taken off the next invoice.",
        "8. Insurance and disputes": "The supplier holds liability insurance of $5 million. A dispute goes first to "
        "mediation, and to a court only if it is still open after 60 days.",
    },
]


def main() -> None:
    story: list[Flowable] = [Paragraph(TITLE, COVER), Paragraph("A made-up agreement, for trying docqa.", BODY)]
    rules = [("FONT", (0, 0), (-1, 0), "Helvetica-Bold"), ("ALIGN", (1, 0), (-1, -1), "RIGHT")]
    rules += [("LINEBELOW", (0, row), (-1, row), 0.5, "grey") for row in (0, -2)]
    for page in PAGES:
        for heading, text in page.items():
            story += [Paragraph(heading, HEADING), Paragraph(text, BODY)]
            story += [Table(CHARGES, [220, 90, 120], style=rules)] * heading.endswith("Charges")
        story.append(PageBreak())
    SimpleDocTemplate(str(TARGET), pagesize=A4, title=TITLE, author="docqa", invariant=True).build(story[:-1])


if __name__ == "__main__":
    main()
