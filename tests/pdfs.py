"""PDFs for the tests. Everything in them is made up."""

import io
import textwrap

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

PICTURE = object()  # a page that shows no writing

FACTS = [
    "The Marrow Point lighthouse was built in 1874. Its tower is 41 metres tall and is painted green. "
    "The lighthouse was automated in 1989.",
    "The ferry to Ostby leaves every morning from the north pier. A ferry ticket costs 12 crowns. "
    "The crossing takes 45 minutes.",
    "The village bakery is famous for its cardamom buns. The bakery opens at six and is closed on Mondays.",
]


def filler(page, sentences=30):
    return " ".join(
        f"Entry {page}-{line} of the register notes calm weather and routine upkeep." for line in range(sentences)
    )


def guide_pages():
    """Each page is long enough to be a section of its own."""
    return [f"{filler(number)}\n{fact}" for number, fact in enumerate(FACTS, 1)]


def make_pdf(pages, encrypt=None):
    file = io.BytesIO()
    canvas = Canvas(file, encrypt=encrypt)
    for page in pages:
        if page is PICTURE:
            canvas.drawImage(ImageReader(Image.new("L", (20, 20), 128)), 50, 50, 400, 600)
        else:
            text = canvas.beginText(40, 800)
            text.setFont("Helvetica", 9)
            text.textLines([line for paragraph in page.split("\n") for line in textwrap.wrap(paragraph, 110)])
            canvas.drawText(text)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def revenue(company, year):
    return 100 * len(company) + year % 100


def report(company, year):
    """All are alike but for a name, a year and a figure."""
    return [
        f"{company} Shipping\nAnnual report {year}\n{filler(1)}",
        f"{filler(2)}\nThe revenue was {revenue(company, year)} crowns. The fleet had nine ships.",
    ]


def contract(fee, renewal=None):
    ending = f"The renewal date is {renewal}." if renewal else "Either party may end it in writing."
    return [f"Service Agreement\nThe annual fee is {fee}. It was signed on 9 May 2020.", f"Other terms\n{ending}"]
