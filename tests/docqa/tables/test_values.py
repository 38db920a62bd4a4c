from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from docqa.tables.cells import stretch
from docqa.tables.dates import Dates
from docqa.tables.numbers import Numbers
from docqa.tables.schemas import Column

ENGLISH = "The fee is due at the end of the year."
GERMAN = "Der Betrag ist mit der Rechnung zu zahlen und wird nicht erstattet."


def values(found):
    return [one.value for one in found]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("a fee of $1,250.50, or EUR 1.250,50", [1250.5, 1250.5]),
        ("1 234 567 or 1'234.5 or 12,34,567", [1234567, 1234.5, 1234567]),
        ("$1.2 million, £3m and 5 m of rope", [1_200_000, 3_000_000, 5]),
        ("\t(1,234)\t$(56)\t-7\t−$8", [-1234, -56, -7, -8]),
        ("thirty (30) days", [30, 30]),
        ("nine ships, twenty-five men and two hundred goats", [9, 25, 200]),
        ("one of two million, for one year", [2_000_000, 1]),
        ("\tthirty (30) days\tTen Thousand Dollars ($10,000)", [30, 30, 10_000, 10_000]),
        ("\t(5.2%)\t(1,234 )\t–12\t− 13\t14.00-", [-5.2, -1234, -12, -13, -14]),
        ("a loss of ($1.2 million) on pages 10–12", [-1_200_000, 10]),
        ("$5MM, $2.5b, 5m EUR, $1.2-million, ₹5 crore", [5e6, 2.5e9, 5e6, 1.2e6, 5e7]),
        ("1,5 Mrd. EUR oder 3,2 Millionen Euro", [1.5e9, 3.2e6]),
        ("$.50, Total:500.00 or Rs.1,500.00", [0.5, 500, 1500]),
        ("12.5% from 3 May 1931", [12.5, 1931]),
        ("INV-4471 in clause 4.2.1 at 10:30 on A4", []),
        ("总额为1200元", [1200]),
    ],
)
def test_numbers_as_people_write_them(text, wanted):
    assert values(Numbers(ENGLISH)(text)) == wanted


@pytest.mark.parametrize(
    "text",
    [
        *("3 March 2027", "March 3rd, 2027", "Mar. 3 2027", "the 3rd day of March, 2027", "03-MAR-2027", "2027-03-03"),
        *("3. März 2027", "3 de marzo de 2027", "3 марта 2027", "2027年3月3日", "03/03/27", "Item 4 March 3, 2027"),
        *("03-Mar-27", "3 Mar 27", "3/Mar/2027", "MARCH 3RD, 2027", "Mar 3,2027", "3. 3. 2027", "Date....03/03/2027"),
    ],
)
def test_dates_as_people_write_them(text):
    assert values(Dates(ENGLISH)(f"It ends on {text}.")) == ["2027-03-03"]


@pytest.mark.parametrize("text", ["July 1 - June 30, 2024", "1 July to 30 June 2024", "01/07/2023-30/06/2024"])
def test_a_period_has_a_start_and_an_end(text):
    assert values(Dates(text)(text)) == ["2023-07-01", "2024-06-30"]


@pytest.mark.parametrize("text", ["31/31/2027", "30 February 2027", "12 ships 2027", "clause 4.2.10", "in 2027"])
def test_what_only_looks_like_a_date(text):
    assert not any(values(Dates(ENGLISH)(text)))


@pytest.mark.parametrize(
    ("whole", "text", "wanted"),
    [
        (ENGLISH, "01/02/2024", "day or the month"),
        ("Signed 25/12/2023.", "01/02/2024", "2024-02-01"),
        ("Signed 12/25/2023.", "01/02/2024", "2024-01-02"),
        ("Signed 12/25/2023 and 25/12/2023.", "01/02/2024", "day or the month"),
        (GERMAN, "01.02.2024", "2024-02-01"),
        (ENGLISH, "May 2024", "No day"),
        (ENGLISH, "1,234", "1234"),
        (ENGLISH, "1.234", "1.234"),
        (ENGLISH, "5M", "a unit or a multiple"),
        (GERMAN, "1.234", "thousands or decimals"),
        (f"{GERMAN} 19,90", "1.234", "1234"),
    ],
)
def test_a_document_settles_what_is_ambiguous_or_else_the_cause_is_named(whole, text, wanted):
    (found,) = Dates(whole)(text) or Numbers(whole)(text)
    assert str(found.value) == wanted if wanted[0].isdigit() else found.value is None and wanted in found.note
    assert found.text == text


@given(st.integers(0, 10**12), st.sampled_from([",.", ".,", " ,", "'."]), st.sampled_from(["", "$", "EUR "]))
def test_any_amount_is_read_back(cents, marks, currency):
    text = f"{Decimal(cents).scaleb(-2):,.2f}".translate(str.maketrans(",.", marks))
    assert values(Numbers(ENGLISH)(f"It costs {currency}{text}.")) == [cents / 100]


@given(st.dates(date(1000, 1, 1), date(2999, 1, 1)), st.sampled_from(["%d %B %Y", "%b %d, %Y", "%Y/%m/%d", "%d.%m.%Y"]))
def test_any_date_is_read_back(day, form):
    assert values(Dates(ENGLISH)(f"Due ({day.strftime(form)}).")) == [day.isoformat()]


@given(st.text("0123456789.,/-() $%mMay\t年٣²", max_size=30))
def test_a_value_is_always_a_piece_of_its_text(text):
    assert all(one.text.strip() and one.text in text for one in Dates(text)(text) + Numbers(text)(text))


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        ("Ostby Marine AS (the ", "Ostby Marine AS"),
        ("The supplier is Ostby Marine.", "Ostby Marine"),
        ("Supplier Name", ""),
        ("Norvik Shipping Marine", ""),
    ],
)
def test_text_is_cut_from_the_quote_and_never_taken_from_the_model(said, wanted):
    assert stretch(said, 'It is done by Ostby Marine AS (the "Supplier").', {"supplier"}) == wanted


@pytest.mark.parametrize(
    ("name", "kind", "question"),
    [
        ("renewal date", "date", "What is the renewal date?"),
        ("total, as a number", "number", "What is the total?"),
        ("Start (date)", "date", "What is the Start?"),
        ("How many ships are there?", "number", "How many ships are there?"),
        ("Amount paid to date", "number", "What is the Amount paid to date?"),
        ("invoice number", "text", "What is the invoice number?"),
    ],
)
def test_a_columns_name_gives_its_type_and_its_question(name, kind, question):
    assert (Column(name=name).kind, Column(name=name).question) == (kind, question)
