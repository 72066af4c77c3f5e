"""Grids from release 1.1 as teachers really change them, and new grids that carry ids."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest
from pupils import mark_books
from rooms import run

from classroom.lessons import COURSE
from classroom.school.markbook.handins import read_uploads

CASES = Path(__file__).parents[1] / "samples/cases/grids"
NAMES = ["Amira Haddad", "Ben Okafor", "Chloe Marsh", "Dev Patel", "Ewa Łącka"]
NAMES += ["Sam Lee (no. 6)", "Sam Lee (no. 7)", "Zoë O'Neill"]
GOOD = dict(zip(NAMES, (20.5, 13.5, 17, 27, 24, 22, 23, 20), strict=True))
ADVICE = "Teach again: Dice football. The class got 43%"


@pytest.fixture
def mark(tmp_path):
    """Give what the command printed, each pupil's row of the mark book, and what is to check."""

    def marked(grid, names="7B.csv"):
        options = ("--class", CASES / names) if names else ()
        told = run("mark", CASES / grid, *options, "--out", tmp_path / "out.xlsx", "--force")
        book = openpyxl.load_workbook(tmp_path / "out.xlsx")
        header, *rows = book["Marks"].values
        pupils = {row[0]: dict(zip(header, row, strict=True)) for row in rows}
        assert len(pupils) == len(rows) and len({it["Lesson"] for it in pupils.values()}) == 1
        return told, pupils, [*book["To check"].values][1:] if "To check" in book else []

    return marked


def totals(pupils):
    return {name: row["Marks"] for name, row in pupils.items()}


@pytest.mark.parametrize(
    ("grid", "listed"),
    [
        ("good.xlsx", []),
        ("marks-available-row.xlsx", ["Marks available"]),
        ("code-year-7.xlsx", []),
        ("different-sorted.xlsx", []),
        ("dragged-paper-cell.xlsx", ["Bilal Noor"]),
        ("sat-later-row.xlsx", []),
        ("heading-with-topic.xlsx", []),
    ],
)
def test_the_same_eight_pupils_and_the_same_advice(mark, grid, listed):
    told, pupils, to_check = mark(grid)
    assert totals(pupils) == GOOD and ADVICE in told
    assert {(it["Out of"], it["Note"]) for it in pupils.values()} == {(40, None)}
    assert [row[1] for row in to_check] == listed
    assert all(f"Not counted: {name}" in told for name in listed)


def test_a_row_of_sums_is_not_a_pupil_even_with_no_class_list(mark):
    told, pupils, to_check = mark("marks-available-row.xlsx", None)
    assert totals(pupils) == GOOD and ADVICE in told and to_check[0][1] == "Marks available"


def test_with_no_class_list_a_number_tells_namesakes_apart_and_an_added_row_joins_its_own():
    header, amira, ben, *_ = (CASES / "ansi.csv").read_text("cp1252").splitlines()
    lines = (
        header,
        amira,
        ben,
        amira.replace("1;Amira Haddad;1.5", "9;Amira Haddad;0"),
        ";Ben Okafor;1",
    )
    (book,) = mark_books(read_uploads(COURSE, [("marks.csv", "\n".join(lines).encode())]))
    assert [(it.number, it.marks) for it in book.counted] == [(1, 20.5), (2, 11.5), (9, 19)]


def test_another_classs_tab_is_listed_even_where_a_name_and_number_fit(mark):
    told, pupils, to_check = mark("two-classes.xlsx")
    assert totals(pupils) == GOOD and ADVICE in told
    assert len(to_check) == 8 and all(", 7C, row" in row[2] for row in to_check)


def test_namesakes_whose_numbers_have_changed_are_asked_about(mark):
    told, pupils, to_check = mark("good.xlsx", "7B-joined.csv")
    assert pupils["Sam Lee (no. 7)"]["Marks"] is pupils["Sam Lee (no. 8)"]["Marks"] is None
    assert told.count("Could be Sam Lee (no. 7) or Sam Lee (no. 8).") == len(to_check) == 2
    assert pupils["Chloe Marsh"]["Marks"] == GOOD["Chloe Marsh"]


def test_a_paper_cell_that_was_filled_down_is_queried(mark):
    _, pupils, _ = mark("dragged-paper-cell.xlsx", "7B-joined.csv")
    assert pupils["Bilal Noor"]["Marks"] == 17 and "filled down?" in pupils["Bilal Noor"]["Note"]


@pytest.mark.parametrize(
    ("grid", "name", "queried", "lost", "note"),
    [
        ("remark-row.xlsx", NAMES[0], ["Q1", "Q3"], 1.5, "1.5 in cell C2"),
        ("second-q10-column.xlsx", NAMES[3], ["Q10"], 4, "4 in cell L5"),
        ("error-cell.xlsx", NAMES[0], ["Q1"], 1.5, 'Cell C2 (Q1) has "#DIV/0!"'),
    ],
)
def test_only_the_cells_in_doubt_are_queried(mark, grid, name, queried, lost, note):
    _, pupils, _ = mark(grid)
    assert totals(pupils) == GOOD | {name: GOOD[name] - lost} and note in pupils[name]["Note"]
    assert [it for it, value in pupils[name].items() if it[0] == "Q" and value is None] == queried


def test_a_maximum_that_is_not_the_papers(mark):
    told, pupils, (note,) = mark("max-changed.xlsx")
    assert "the maximum for Q10 is 3. On the paper it is 4" in note[3] and note[3] in told
    assert pupils["Dev Patel"]["Out of"] == 40


@pytest.mark.parametrize(("grid", "noted"), [("respelt.xlsx", [0, 1, 3, 7]), ("ansi.csv", [4])])
def test_respelt_names_are_matched_with_a_note(mark, grid, noted):
    _, pupils, _ = mark(grid)
    assert totals(pupils) == GOOD
    assert [n for n, it in enumerate(NAMES) if "has their name as" in str(pupils[it])] == noted


def test_halves(mark):
    _, pupils, _ = mark("halves.xlsx")
    assert [it["Q1"] for it in pupils.values()] == [1.5, 2, None, 1.5, 0.5, 1.5, None, None]
    assert pupils["Ben Okafor"]["Q2"] == 0.5
    assert all("type 0.5" in pupils[NAMES[n]]["Note"] for n in (2, 6))


def test_a_total_alone(mark):
    _, pupils, _ = mark("typed-in-total.xlsx")
    assert pupils["Amira Haddad"]["Note"] == "Absent."
    assert "A total alone is not read" in pupils["Ben Okafor"]["Note"]


def sorted_but_for(*left_behind):
    def change(rows):
        moved = [[*row] for row in reversed(rows)]
        for place in left_behind:
            for row, was in zip(moved, rows, strict=True):
                row[place] = was[place]
        return moved

    return change


def filled_down(rows):
    """Excel adds 1 to the last number in each cell that it fills."""
    return [
        [*row[:-2], rows[0][-2].replace("683", f"{683 + n}"), row[-1]] for n, row in enumerate(rows)
    ]


@pytest.mark.parametrize("own_codes", [(), ("--different",)])
@pytest.mark.parametrize(
    "change",
    [
        list,
        sorted_but_for(0),
        sorted_but_for(0, -2, -1),
        filled_down,
        lambda rows: [*rows, [9, "Dev Patil", *rows[3][2:]]],
        lambda rows: [[*row[:1], row[1].replace("Okafor", "Okafor-Day"), *row[2:]] for row in rows],
    ],
    ids=["as printed", "sorted", "ids left behind", "filled down", "copied row", "respelt"],
)
def test_a_new_grid_finds_its_pupils_after_one_has_joined(mark, tmp_path, change, own_codes):
    names = ("--class", CASES / "7B.csv", "--level", "2")
    run("print", "3", "--as", "test", *names, *own_codes, "--code", "mole683", "--out", tmp_path)
    header, *rows = map(list, openpyxl.load_workbook(tmp_path / "test-marks.xlsx").active.values)
    assert not any(map(str.isdigit, "".join(row[-1] for row in rows)))
    for number, row in enumerate(rows, 1):
        row[2 : 2 + number] = [1] * number
    csv.writer(text := io.StringIO()).writerows([header, *change(rows)])
    (tmp_path / "grid.csv").write_text(text.getvalue(), "utf-8")
    _, pupils, _ = mark(tmp_path / "grid.csv", "7B-joined.csv")
    assert [*totals(pupils).values()] == [1, 2, None, 3, 4, 5, 6, 7, 8]
