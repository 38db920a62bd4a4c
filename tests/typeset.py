"""PDFs with a layout, scans of them, and PDFs written object by object. Everything in them is made up."""

import io
import textwrap
import zlib
from pathlib import Path

import matplotlib
import pypdfium2 as pdfium
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import SimpleDocTemplate

WIDTH, HEIGHT = 600, 800
BOLD, UNICODE, CHINESE, VERTICAL = "Helvetica-Bold", "DejaVu", "STSong-Light", "HeiseiMin-W3"

pdfmetrics.registerFont(TTFont(UNICODE, Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")))
pdfmetrics.registerFont(UnicodeCIDFont(CHINESE))
pdfmetrics.registerFont(UnicodeCIDFont(VERTICAL, isVertical=True))

HARBOUR = (
    "The harbour was dredged in the spring so that larger boats could reach the quay at low water, and the old "
    "crane was taken down and sold to a yard on the mainland, where it still lifts timber from barges that come "
    "down the river after the thaw."
)
SCHOOL = (
    "The school has two teachers and about thirty pupils, who come from every farm on the island and stay until "
    "they are old enough to take the ferry to the college in town, which most of them do in the autumn after they "
    "have turned sixteen."
)


def text(words, x, y, size=10, font="Helvetica", align="left"):
    """`y` is the baseline, from the top."""

    def draw(canvas):
        canvas.setFont(font, size)
        write = {"left": canvas.drawString, "right": canvas.drawRightString, "centre": canvas.drawCentredString}
        write[align](x, HEIGHT - y, words)

    return [draw]


def lines(paragraph, x, y, characters=100, size=10, **style):
    wrapped = paragraph.split("\n") if "\n" in paragraph else textwrap.wrap(paragraph, characters)
    return [draw for at, line in enumerate(wrapped) for draw in text(line, x, y + 1.25 * size * at, size, **style)]


def row(y, label, *values, **style):
    """A label, and values that are set flush right in columns."""
    cells = [text(value, 330 + 80 * at, y, align="right", **style) for at, value in enumerate(values) if value]
    return sum(cells, text(label, 50, y, **style) if label else [])


def typeset(*pages, title="", **options):
    """Each page is a list of functions that draw on the canvas."""
    file = io.BytesIO()
    canvas = Canvas(file, (WIDTH, HEIGHT), invariant=True, **options)
    canvas.setTitle(title)
    for page in pages:
        for draw in page:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def flowed(*flowables):
    file = io.BytesIO()
    SimpleDocTemplate(file).build(list(flowables))
    return file.getvalue()


def scanned(page, degrees=0):
    """The page as a picture, turned anticlockwise. A quarter turn is shrunk to fit."""
    picture = pdfium.PdfDocument(typeset(page))[0].render(scale=2.5, grayscale=True).to_pil()
    picture = picture.rotate(degrees, expand=degrees % 90 == 0, fillcolor=255, resample=3)
    height = WIDTH * picture.height / picture.width
    return [lambda canvas: canvas.drawImage(ImageReader(picture), 0, HEIGHT - height, WIDTH, height)]


def changed(data, change):
    document, file = pdfium.PdfDocument(data), io.BytesIO()
    change(document[0])
    document.save(file)
    return file.getvalue()


def stream(content, entries=b""):
    packed = zlib.compress(content)
    return b"<<%s/Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (entries, len(packed), packed)


def by_objects(content, resources, *objects):
    """One page. The first of `objects` is number 5."""
    page = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<<%s>>>>" % resources
    bodies = [b"<</Type/Catalog/Pages 2 0 R>>", b"<</Type/Pages/Count 1/Kids[3 0 R]>>", page, stream(content), *objects]
    data, places = b"%PDF-1.7\n", b""
    for number, body in enumerate(bodies, 1):
        places += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    table = b"xref\n0 %d\n0000000000 65535 f \n%s" % (len(bodies) + 1, places)
    return data + table + b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF" % (len(bodies) + 1, len(data))


def mismapped(shown, meanings):
    """It shows the lines `shown`, in a font that says each character in `meanings` is some other UTF-16."""
    pairs = [f"<{ord(letter):02x}> <{meaning}>" for letter, meaning in meanings.items()]
    table = f"begincmap 1 begincodespacerange <00> <ff> endcodespacerange {len(pairs)} beginbfchar {' '.join(pairs)}"
    content = "BT /F 14 Tf 18 TL 50 720 Td " + " ".join(f"({line}) '" for line in shown) + " ET"
    font = b"/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 5 0 R>>>>"
    return by_objects(content.encode(), font, stream(f"{table} endbfchar endcmap".encode()))


def endless():
    """A small file whose one page takes minutes to open: it draws a long, idle form many times over."""
    form = stream(b"q Q " * 2_000_000, b"/Subtype/Form/BBox[0 0 1 1]")
    return by_objects(b"/X Do " * 5000, b"/XObject<</X 5 0 R>>", form)


def bloated():
    """A small file whose page needs gigabytes."""
    form = stream(b"0 0 1 1 re f " * 100_000, b"/Subtype/Form/BBox[0 0 1 1]")
    return by_objects(b"/X Do " * 5000, b"/XObject<</X 5 0 R>>", form)
