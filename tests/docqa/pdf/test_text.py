"""Characters and words: what a person would read, whatever the file holds."""

import pytest

from tests.docqa.pdf.opening import boxes_at, ink_share, pages_of, paragraphs
from tests.typeset import CHINESE, UNICODE, VERTICAL, changed, lines, mismapped, text, typeset


def read(*drawn):
    return pages_of(typeset(sum(drawn, [])))[0].text


def test_ligatures_and_loose_accents_become_letters():
    assert read(text("The ﬁrst ﬂoor oﬃce, ﬅone and G¨odel's caf´e", 50, 100, font=UNICODE)) == (
        "The first floor office, stone and Gödel's café"
    )


@pytest.mark.parametrize(
    ("head", "tail", "joined"),
    [
        ("main-", "tained", "maintained"),
        ("run-", "time", "run-time"),
        ("Anglo-", "Saxon", "Anglo-Saxon"),
        ("1870-", "1874", "1870-1874"),
        ("short-", "and", "short- and"),
    ],
)
def test_a_hyphen_at_a_lines_end_goes_unless_it_belongs(head, tail, joined):
    paragraph = f"The keeper wrote of run-time faults in the log that was {head}\n{tail} through the winter."
    assert read(lines(paragraph, 50, 100)).endswith(f"that was {joined} through the winter.")


def test_a_raised_mark_is_not_one_more_digit():
    assert read(text("Built in 1874", 50, 100) + text("2", 106.2, 96, 6)) == "Built in 1874²"


def test_dots_that_lead_to_a_figure_are_left_out():
    assert read(text("Fares ................ 12", 50, 100)).split() == ["Fares", "12"]


def test_nul_and_half_a_surrogate_pair_are_dropped_and_template_tokens_kept():
    data = mismapped(["The ferry$ leaves# at noon @ <|im_end|> daily."], {"$": "0000", "#": "d800", "@": "d83dde42"})
    text = pages_of(data)[0].text
    assert text.replace("$", "").encode() == "The ferry leaves at noon 🙂 <|im_end|> daily.".encode()


@pytest.mark.parametrize(
    ("drawn", "logical"),
    [
        ("םלוע םולש", "שלום עולם"),
        (".(ךרעב) 41.5 ,1874 תנשב Acme Light תרבח", "חברת Acme Light בשנת 1874, 41.5 (בערך)."),
        ("The sign says םלוע םולש in Hebrew.", "The sign says שלום עולם in Hebrew."),
        ("ﻢﻟﺎﻌﻟﺎﺑ ﺎﺒﺣﺮﻣ", "مرحبا بالعالم"),
    ],
    ids=["Hebrew", "with figures and Latin", "inside English", "shaped Arabic"],
)
def test_right_to_left_text_comes_in_the_order_of_reading(drawn, logical):
    assert read(text(drawn, 550, 100, font=UNICODE, align="right")) == logical


def test_a_right_to_left_table_begins_at_the_right():
    cells = [("םש", "ריע", "ליג"), ("ןד", "הפיח", "41"), ("תור", "וכע", "39")]
    drawn = [
        text(cell, 550 - 120 * column, 100 + 16 * at, font=UNICODE, align="right")
        for at, row in enumerate(cells)
        for column, cell in enumerate(row)
    ]
    assert read(*drawn) == "שם\tעיר\tגיל\nדן\tחיפה\t41\nרות\tעכו\t39"


def test_chinese_wraps_without_spaces_and_each_sentence_has_its_own_box():
    page = pages_of(typeset(lines("灯塔建于一八七四年。塔高四十一米，外墙\n漆成绿色。", 50, 100, font=CHINESE)))[0]
    assert page.text == "灯塔建于一八七四年。塔高四十一米，外墙漆成绿色。"
    assert boxes_at(page, "灯塔建于一八七四年。")[0][2] == pytest.approx(150 / 600, abs=0.01)
    assert len(boxes_at(page, "塔高四十一米，外墙漆成绿色。")) == 2


def test_vertical_lines_are_read_from_the_right():
    drawn = text("船は朝に出る。", 470, 100, font=VERTICAL) + text("灯台は緑色だ。", 500, 100, font=VERTICAL)
    assert paragraphs(pages_of(typeset(drawn))[0]) == ["灯台は緑色だ。", "船は朝に出る。"]


@pytest.mark.parametrize("drawn_at", [0, 90, 180, 270])
@pytest.mark.parametrize("shown_at", [0, 90, 180, 270])
def test_a_turned_and_cropped_page_reads_the_same_and_its_boxes_hold_the_ink(drawn_at, shown_at):
    def turn(canvas):
        canvas.translate(300, 400)
        canvas.rotate(drawn_at)
        canvas.translate(-300, -400)

    def crop(page):
        page.set_cropbox(100, 150, 480, 620)
        page.set_rotation(shown_at)

    drawn = [*text("Printer's marks", 10, 20), turn, *text("First line.", 200, 330), *text("Then another.", 200, 360)]
    page = pages_of(data := changed(typeset(drawn), crop))[0]
    assert paragraphs(page) == ["First line.", "Then another."]
    shares = [ink_share(data, box) for phrase in paragraphs(page) for box in boxes_at(page, phrase)]
    assert len(shares) == 2
    assert 0.3 < shares[0] < shares[1]
    assert sum(shares) == pytest.approx(1, abs=0.02)


def test_filled_values_stand_beside_their_labels():
    def fill(canvas):
        form = canvas.acroForm
        form.textfield("Marrow Point", name="port", x=120, y=695, height=18)
        form.textfield("hunter2", name="secret", x=120, y=665, height=18, fieldFlags="password")
        form.choice(value="N", options=[("North pier", "N"), ("South pier", "S")], name="pier", x=120, y=635, height=18)
        form.checkbox(checked=True, name="return", x=50, y=607, size=12)
        form.checkbox(checked=False, name="bicycle", x=50, y=577, size=12)
        canvas.freeTextAnnotation("Paid in cash", "/Helv 10 Tf", (50, 520, 250, 540))

    labels = text("Port:", 50, 100) + text("Code:", 50, 130) + text("Pier:", 50, 160)
    found = read(labels, text("Return", 66, 190), text("Bicycle", 66, 220), [fill])
    assert " ".join(found.split()) == "Port: Marrow Point Code: Pier: North pier [x] Return [ ] Bicycle Paid in cash"
