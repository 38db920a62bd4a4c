import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, Table

from tests.docqa.pdf.opening import pages_of
from tests.typeset import BOLD, HARBOUR, flowed, lines, row, text, typeset


def tables(data):
    return [
        (block.scope, block.columns, [line.split("\t") for line in page.text[block.rows_start : block.end].split("\n")])
        for page in pages_of(data)
        for block in page.blocks
        if block.kind == "table"
    ]


def accounts():
    return [
        *text("Year ended December 31,", 355, 145, font=BOLD, align="centre"),
        *row(160, "", "2019", "2018", font=BOLD),
        *text("Fares", 50, 175) + text("$", 270, 175) + row(175, "", "1,204") + text("$", 350, 175),
        *row(175, "", "", "998"),
        *text("Grants from the county and from", 50, 190),
        *row(202, "the harbour board", "", "40"),
        *row(217, "Repairs", "(17", "—") + text(")", 338, 217),
    ]


ACCOUNTS = (
    "Year ended December 31,",
    ["", "2019", "2018"],
    [
        ["Fares", "$1,204", "$998"],
        ["Grants from the county and from the harbour board", "", "40"],
        ["Repairs", "(17)", "—"],
    ],
)


def test_accounts_without_rules_keep_each_figure_under_its_year():
    assert tables(typeset(lines(HARBOUR, 50, 80) + accounts() + lines(HARBOUR, 50, 240))) == [ACCOUNTS]


def test_a_heading_over_two_columns_goes_to_both():
    drawn = text("2019", 355, 100, align="centre") + text("2018", 515, 100, align="centre")
    drawn += row(114, "Route", "Trips", "Fares", "Trips", "Fares") + row(130, "Ostby", "310", "9,100", "290", "8,400")
    ((_, columns, rows),) = tables(typeset(drawn + row(144, "Skerry", "52", "700", "50", "650")))
    assert columns == ["Route", "2019 Trips", "2019 Fares", "2018 Trips", "2018 Fares"]
    assert rows[1] == ["Skerry", "52", "700", "50", "650"]


def test_a_table_drawn_column_by_column_keeps_its_rows():
    cells = [["Boat", "Built", "Crew"], *([f"Tern {n}", f"0{n}/05/1961", str(n + 2)] for n in range(1, 9))]
    drawn = [
        text(line[column], 50 + 120 * column, 100 + 14 * at) for column in range(3) for at, line in enumerate(cells)
    ]
    assert tables(typeset(sum(drawn, []))) == [("", cells[0], cells[1:])]


@pytest.mark.parametrize("align", ["TOP", "MIDDLE", "BOTTOM"])
def test_cells_of_several_lines_stay_whole(align):
    cells = [
        ["Fault", "Likely cause", "What to do"],
        ["Lamp dark", "The fuse in the lower cabinet has blown", "Switch off, change the fuse and switch on again"],
        ["Horn is silent in fog", "No air", "Start the compressor, and wait until the gauge shows six bar or more"],
        ["Door sticks", "Salt has built up on both of the hinges", "Oil them"],
    ]
    style = getSampleStyleSheet()["Normal"]
    table = Table([[Paragraph(cell, style) for cell in line] for line in cells], [80, 110, 130])
    table.setStyle([("VALIGN", (0, 0), (-1, -1), align)])
    assert tables(flowed(table)) == [("", cells[0], cells[1:])]


def test_two_tables_in_a_row_each_keep_their_headings():
    def table(y, year):
        return (
            row(y, "", f"May {year}", f"June {year}")
            + row(y + 14, "Fares", "12", "14")
            + row(y + 28, "Tolls", "3", "4")
        )

    found = tables(typeset(table(100, 2018) + table(156, 2019)))
    assert [columns[1:] for _, columns, _ in found] == [["May 2018", "June 2018"], ["May 2019", "June 2019"]]


def test_a_list_of_properties_has_no_heading():
    drawn = row(100, "Colour", "Green") + row(114, "Height", "41 m") + row(128, "Keeper", "None")
    assert tables(typeset(drawn)) == [("", ["", ""], [["Colour", "Green"], ["Height", "41 m"], ["Keeper", "None"]])]


def test_numbered_paragraphs_are_no_table():
    drawn = [text(f"({n})", 50, 60 * n) + lines(HARBOUR, 80, 60 * n, 90) for n in (2, 3, 4)]
    assert pages_of(typeset(sum(drawn, [])))[0].text == "\n\n".join(f"({n}) {HARBOUR}" for n in (2, 3, 4))


def test_a_spreadsheets_cells_stay_apart_however_close():
    people = [["1041", "Ann Lee", "Sales"], ["87", "Bob", "Stores"], ["512", "Cy Dunn", "Post"], ["9", "Di", "Sales"]]
    drawn = text("Number", 60, 100, font=BOLD) + text("Name", 125, 100, font=BOLD) + text("Team", 200, 100, font=BOLD)
    for at, (number, name, team) in enumerate(people):
        y = 114 + 14 * at
        drawn += text(number, 122, y, align="right") + text(name, 125, y) + text(team, 200, y)
    assert tables(typeset(drawn)) == [("", ["Number", "Name", "Team"], people)]


def test_labels_drawn_word_by_word_stay_whole():
    drawn = row(100, "", "2019", "2018")
    for at, word in enumerate(("federal", "state", "foreign")):
        drawn += text("Total", 50, 114 + 14 * at) + text(word, 75, 114 + 14 * at) + row(114 + 14 * at, "", "12", "14")
    assert [cells[0] for cells in tables(typeset(drawn))[0][2]] == ["Total federal", "Total state", "Total foreign"]


def test_an_empty_column_keeps_its_heading_to_itself():
    drawn = row(100, "Day", "Debit", "Credit", "Balance", font=BOLD)
    drawn += row(114, "Monday", "5.00", "", "95.00") + row(128, "Friday", "7.00", "", "88.00")
    ((_, columns, rows),) = tables(typeset(drawn))
    assert (columns, rows[0]) == (["Day", "Debit", "Credit", "Balance"], ["Monday", "5.00", "", "95.00"])


def test_an_invoices_addresses_do_not_head_its_items():
    drawn = row(100, "Skerry Boats", "", "Ostby Mills") + row(113, "North Pier", "", "Mill Lane")
    drawn += (
        row(140, "Item", "Count", "Price", font=BOLD) + row(154, "Rope", "2", "8.00") + row(168, "Tar", "1", "3.50")
    )
    assert tables(typeset(drawn))[-1][1] == ["Item", "Count", "Price"]


def test_a_row_of_ticks_is_no_heading():
    drawn = row(100, "Do you smoke?", "[ ] Yes", "[x] No") + row(114, "Do you drive?", "[x] Yes", "[ ] No")
    assert tables(typeset(drawn))[0][1] == ["", "", ""]


def test_a_label_beside_several_rows_goes_to_the_first():
    drawn = row(100, "Region", "Town", "Sales", font=BOLD)
    for y, region in ((114, "North"), (156, "South")):
        drawn += text(region, 50, y + 14) + sum((row(y + 14 * n, "", f"Town {n}", "100") for n in range(3)), [])
    assert [cells[0] for cells in tables(typeset(drawn))[0][2]] == ["North", "", "", "South", "", ""]
