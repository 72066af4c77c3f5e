"""Marks from paper: the grid as teachers really fill it in, and what follows from it."""

import csv
import io
import re
import zipfile
from fractions import Fraction
from math import isnan
from pathlib import Path

import openpyxl
import pytest
import rooms
from driving import markup, press, text
from printed import pages, squeezed, words
from pupils import class_of, mark_books
from rooms import room, run

import classroom
from classroom import ClassroomError, load_game
from classroom.exercises.marking.work import Work
from classroom.exercises.sheets.papers import make_test
from classroom.exercises.sheets.sheet import make_sheet
from classroom.lessons import COURSE
from classroom.printing.follow_ups import follow_up_jobs
from classroom.printing.footers import read_footer
from classroom.school.markbook import next_steps
from classroom.school.markbook.frame import boxes_frame
from classroom.school.markbook.handins import read_uploads
from classroom.school.markbook.mark_grid import blank_grid

TEST = make_test(COURSE, COURSE.find_all(["probability"]), load_game("rugby"), 2, "otter")
CLASS = class_of((name, None) for name in ("Zoë Bell", "=1+1", "Sam Day", "Sam Day", "None"))


def marks_on(test, lost):
    """Full marks, none, absent, part-marked, and all but those of one question."""
    most = [sum(item.marks) for item in test.items]
    all_but = [0 if n == lost else it for n, it in enumerate(most)]
    return [most, [0] * len(most), ["A"], [None, 0.5, *most[2:]], all_but]


VENN = next(n for n, it in enumerate(TEST.questions) if it.kind == "complete-a-venn")
MARKS = marks_on(TEST, VENN)
MOST = MARKS[0]


def filled(marks=MARKS, test=TEST):
    grid = blank_grid("0123abcd", [(pupil, test) for pupil in CLASS.pupils])
    book = openpyxl.load_workbook(io.BytesIO(grid))
    for row, given in enumerate(marks, 2):
        for column, mark in enumerate(given, 3):
            book.active.cell(row, column).value = mark
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def rows(marks=MARKS):
    return [[*row] for row in filled(marks).active.values]


def as_csv(table, delimiter=",", encoding="utf-8"):
    csv.writer(out := io.StringIO(), delimiter=delimiter).writerows(table)
    return out.getvalue().encode(encoding)


def book_of(data, name="test-marks.xlsx", register=CLASS):
    (book,) = mark_books(read_uploads(COURSE, [(name, data)]), register)
    return book


def summary(book):
    return [(it.name, it.number, it.given, it.notes) for it in book.entries]


def test_the_grid_has_a_row_for_each_pupil_and_a_column_for_each_question():
    header, *body = rows([])
    assert header[2:-3] == [f"Q{n} (max {most})" for n, most in enumerate(MOST, 1)]
    assert [row[1] for row in body] == [pupil.label for pupil in CLASS.pupils]
    assert filled().active["B3"].data_type == "s"


def test_blank_zero_and_absent_are_different():
    full, zero, absent, partial, _ = book_of(saved(filled())).entries
    assert (full.marks, full.out_of, full.notes) == (TEST.out_of, TEST.out_of, ())
    assert (zero.marks, zero.out_of, zero.notes) == (0, TEST.out_of, ())
    assert (absent.marks, absent.notes) == (None, ("Absent.",))
    assert partial.marks == Fraction(1, 2) + sum(MOST[2:])
    assert partial.out_of == sum(MOST[1:])
    assert partial.notes == ("Not marked, and left out: Q1.",)
    assert book_of(saved(filled([]))).entries[0].notes == ("Not marked yet.",)


def german(table):
    return [
        [f"{it:.1f}".replace(".", ",") if isinstance(it, int | float) else it for it in row]
        for row in table
    ]


@pytest.mark.parametrize(
    "resave",
    [
        lambda table: as_csv(table),
        lambda table: as_csv(table, encoding="utf-8-sig"),
        lambda table: as_csv(german(table), ";", "cp1252"),
        lambda table: as_csv(table, "\t", "utf-16"),
        lambda table: as_csv([table[0], *table[:0:-1]]),
        lambda table: as_csv(sorted(table, key=lambda row: row[1])),  # with its heading
        lambda table: as_csv([["7B, spring term"], [], *table, [None, "Average", 1.7, 0.83]]),
        lambda table: as_csv([[row[-1], "x", *row[-2::-1]] for row in table]),
    ],
    ids=["csv", "bom", "german", "utf-16", "sorted", "all sorted", "added rows", "moved columns"],
)
def test_it_survives_sorting_and_saving_again(resave):
    assert summary(book_of(resave(rows()), "marks.csv")) == summary(book_of(saved(filled())))


@pytest.mark.parametrize("ending", ["xlsx", "ods", "xls", "csv"])
def test_the_first_grids_as_libreoffice_saved_them(ending):
    data = (Path(__file__).parents[1] / f"samples/grids/grid-1.{ending}").read_bytes()
    test = read_footer(room(), "test 10 3 4 5 11 6 9, edition 1, rugby, level 2, code otter").sheet
    expected = book_of(saved(filled(marks_on(test, lost=9), test)))
    assert summary(book_of(data, f"7b.{ending}")) == summary(expected)


@pytest.mark.parametrize("typed", [9, -1, 0.3, "2/2", "two", True, "?", "1e9", 10**30])
def test_a_bad_mark_is_queried_by_its_cell_and_the_rest_are_kept(typed):
    entry = book_of(saved(filled([[*MOST[:2], typed, *MOST[3:]]]))).entries[0]
    (note,) = entry.notes
    assert note.startswith("Cell E2 (Q3) has ") and f" {MOST[2]}" in note
    assert entry.marks == entry.out_of == TEST.out_of - MOST[2]


@pytest.mark.parametrize(
    ("typed", "mark"), [("½", 0.5), ("1½", 1.5), (" 2 ", 2), ("1.0", 1), (".5", 0.5), ("00", 0)]
)
def test_marks_typed_as_text(typed, mark):
    place = MOST.index(2)
    assert book_of(saved(filled([[*MOST[:place], typed]]))).entries[0].given[place] == mark


def test_a_pupil_who_is_added_or_dropped():
    header, first, *_ = rows()
    book = book_of(as_csv([header, first, [None, "New Pupil", *MOST]]), "marks.csv")
    (added,) = book.untraced
    assert (added.name, added.given) == ("New Pupil", tuple(MOST)) and added not in book.entries
    assert added.notes == ("Not on the class list.",)
    assert [pupil.number for pupil, _ in book.missing] == [2, 3, 4, 5]


def test_copies_of_a_grid_are_put_together_and_a_clash_is_queried():
    halves = [[*MOST[:5]]], [[0, *[None] * 4, *MOST[5:]]], []
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as copies:
        for name, marks in zip("abc", halves, strict=True):
            copies.writestr(f"{name}.xlsx", saved(filled(marks)))
    entry = book_of(archive.getvalue(), "marks.zip").entries[0]
    assert entry.given == ("queried", *MOST[1:])
    assert "cell C2 of marks.zip/b.xlsx" in entry.notes[0]


@pytest.mark.parametrize(
    ("name", "data", "kind", "reason"),
    [
        ("test-marks.xlsx", saved(filled())[:900], "Damaged", "Save the grid again"),
        ("7b.csv", as_csv(row[:-2] for row in rows()), "Damaged", "Pupil and Paper columns"),
        ("7b.csv", as_csv(rows()).replace(b"test 10", b"x"), "Damaged", "not a test's footer"),
        ("7b.csv", as_csv(rows()).replace(b"edition 4", b"edition 9"), "Damaged", "upgrade"),
        ("7b.csv", b"Name\nSam Day\n", "Stray", "not from the Hand in button"),
    ],
    ids=["cut short", "no paper", "wrong footer", "newer", "class list"],
)
def test_a_file_that_cannot_be_used_says_why(name, data, kind, reason):
    (skipped,) = read_uploads(COURSE, [(name, data)]).skipped
    assert skipped.kind == kind and reason in skipped.reason


def test_objectives_count_only_what_was_marked():
    frame = boxes_frame([book_of(saved(filled()))])
    asked = [n for n, it in enumerate(TEST.questions) if "P6" in it.objectives]
    most = sum(MOST[n] for n in asked)
    assert 0 not in asked and 1 not in asked and VENN in asked
    each = next_steps.pupils_objectives(frame)["P6"].tolist()
    assert each[:2] + each[3:] == [100, 0, 100, round(100 * (most - MOST[VENN]) / most)]
    assert isnan(each[2])
    whole = next_steps.class_objectives(frame).set_index("Objective").loc["P6"]
    assert whole["Per cent"] == round(100 * (3 * most - MOST[VENN]) / (4 * most))
    assert next_steps.advice(frame).startswith("Teach again: Two events.")
    assert "No lesson needs" in next_steps.advice(boxes_frame([book_of(saved(filled([MOST])))]))


def test_the_command_writes_a_mark_book_and_follow_ups(tmp_path):
    (grid := tmp_path / "test-marks.xlsx").write_bytes(saved(filled()))
    told = run("mark", tmp_path, "--out", tmp_path / "book.csv", "--follow-up", tmp_path / "next")
    assert "Sam Day (no. 3): Absent." in told and "Teach again: Two events" in told
    book = [*csv.DictReader((tmp_path / "book.csv").read_text("utf-8-sig").splitlines())]
    found = [(row["Marks"], row["Per cent"], row["Q1"], row["Not answered"]) for row in book]
    assert found[:3] == [("40", "100", str(MOST[0]), ""), ("0", "0", "0", ""), ("", "", "", "")]
    assert (book[3]["Q1"], book[3]["Q2"], book[3]["Out of"]) == ("", "0.5", str(40 - MOST[0]))
    sides = pages(tmp_path / "next/follow-up.pdf")
    for pupil, side in zip(CLASS.pupils, sides, strict=True):
        assert squeezed(pupil.label) in side and "Workedexample." in side
    assert "level3" in sides[0] and "CompleteaVenndiagram" in sides[4]
    code = re.search(r"follow-up11g.*code(.*)·no\.5", sides[4])[1]
    again = read_footer(room(), f"follow-up 11g, edition 4, rugby, level 2, code {code}")
    key = words(tmp_path / "next/follow-up-answers.pdf")
    for question in again.sheet.questions:
        assert squeezed(question.text) in sides[4] and squeezed(question.working[0]) in key
        assert question.key not in {it.key for it in TEST.questions}
    frame = classroom.marks(grid)
    marked, every = frame.groupby("pupil", sort=False)["marks"].count(), len(MOST)
    assert marked.tolist() == [every, every, 0, every - 1, every]
    with pytest.raises(ClassroomError, match="is the grid that holds your marks"):
        run("mark", tmp_path, "--out", grid, "--force")


def test_an_empty_grid_has_nothing_to_follow_up(tmp_path):
    (tmp_path / "test-marks.xlsx").write_bytes(saved(filled([])))
    assert "no marks yet" in run("mark", tmp_path, "--out", tmp_path / "book.xlsx")
    with pytest.raises(ClassroomError, match="Fill in the grid first"):
        follow_up_jobs(book_of(saved(filled([]))))


def test_each_pupils_own_numbers_make_one_book(tmp_path):
    (names := tmp_path / "7b.txt").write_text("Ada Lee\nBo Chan\n", "utf-8")
    run("print", "3", "--as", "test", "--class", names, "--different", "--out", tmp_path)
    book = book_of((tmp_path / "test-marks.xlsx").read_bytes(), register=None)
    assert len({entry.sheet.code for entry in book.entries}) == 2


def handed_in(sheet, name, wrong):
    work = Work(sheet, name)
    for question, place, part in sheet.boxes():
        typed = "99" if question.kind == wrong else part.answer
        work = work.with_answer(question, place, tries=(typed,), draft=typed)
    return work.file_name, room().work.dump(work)


@pytest.mark.parametrize(
    ("name", "edition", "wrong", "topic"),
    [
        ("two-events", 1, "two-way-table", "11h"),
        ("two-events-homework", 1, "numbered-cards", "11e"),
        ("chance-of-a-try", 1, "expected-count", "4a"),
    ],
)
def test_work_on_screen_is_followed_up_too(name, edition, wrong, topic):
    sheet = make_sheet(COURSE.find_sheet(name), None, 2, "otter", edition)
    pile = read_uploads(COURSE, [handed_in(sheet, "Zoë Bell", wrong)])
    (book,) = mark_books(pile, CLASS)
    assert next_steps.class_objectives(boxes_frame([book]))["Per cent"].iloc[0] < 100
    (job,) = follow_up_jobs(book)
    footers = [copy["footer"] for copy in job.documents()[0]["copies"]]
    assert len(footers) == 5 and all(it.startswith(f"follow-up {topic} ·") for it in footers)


def test_paper_and_screen_share_a_workbook(tmp_path):
    name, data = handed_in(make_sheet(COURSE.find("3"), None, 2, "otter"), "Ada", "club-line")
    (tmp_path / name).write_bytes(data)
    (tmp_path / "grid.xlsx").write_bytes(saved(filled()))
    run("mark", tmp_path, "--out", tmp_path / "book.xlsx", "--follow-up", tmp_path)
    book = openpyxl.load_workbook(tmp_path / "book.xlsx")
    assert book["Marks"].max_row == 7 and book["Picture"]["A3"].value == "Ada"
    assert {"Next steps", "Objectives"} <= {*book.sheetnames}
    assert (tmp_path / "two-dice-follow-up.pdf").exists()


def test_the_desk_reads_a_grid_and_prints_follow_ups_once(home):
    (home / "handed-in").mkdir(parents=True)
    (home / "handed-in/grid.xlsx").write_bytes(saved(filled([[7], *MARKS[1:]])))
    desk = rooms.desk("mark")
    press(desk, "Mark the handed-in folder")
    assert "Cell C2 (Q1) has 7" in text(desk)
    press(desk, "Next steps")
    assert "Teach again" in text(desk)
    press(desk, "Follow-ups")
    for _ in range(2):
        press(desk, "Print a follow-up")
    (folder,) = (home / "printed").iterdir()
    assert len(pages(folder / "follow-up.pdf")) == 5 and "follow-up-answers.pdf" in markup(desk)
