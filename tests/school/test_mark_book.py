"""Marking what pupils hand in, as school platforms give it back."""

import csv
import io
import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
from openpyxl import load_workbook
from pupils import answer, blank, class_from_text, finished, mark_books, zipped

from classroom.common.errors import ClassroomError
from classroom.lessons import COURSE
from classroom.school.markbook import handins
from classroom.school.markbook.frame import boxes_frame
from classroom.school.markbook.handins import read_pile, read_uploads
from classroom.school.markbook.next_steps import class_objectives
from classroom.school.markbook.pivots import what_to_reteach
from classroom.school.markbook.shares import SECURE
from classroom.school.markbook.spreadsheets import as_csv, as_xlsx

SAMPLES = Path(__file__).parents[1] / "samples" / "handed-in"
REGISTER = class_from_text("Zoë O'Neill\nAmir de la Cruz\nSam Lee\nSam Lee\nSam Fox\nPam Ray")


def books(*works, register=None):
    return mark_books(
        read_uploads(COURSE, ((one.file_name, one.to_bytes()) for one in works)), register
    )


def csv_rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def mark(*arguments):
    command = [sys.executable, "-m", "classroom", "mark", *arguments]
    return subprocess.run(command, capture_output=True, text=True, errors="replace")


@pytest.mark.sampled
@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
def test_every_lesson_can_be_marked(lesson):
    first = {"sheet": lesson.name, "edition": min(lesson.editions)}
    (book,) = books(finished("Ann", **first), blank("Bob", **first))
    assert [row["Per cent"] for row in csv_rows(as_csv([book]))] == ["100", "0"]
    assert what_to_reteach(boxes_frame([book])).empty and as_xlsx([book])


def test_how_each_question_went():
    work = blank("Ann")
    teams, fixtures, match, season, table, *_ = work.sheet.questions
    for place in (0, 1):
        answer(work, teams, place, teams.parts[place].answer)
        answer(work, fixtures, place, "999", fixtures.parts[place].answer)
    answer(work, match, 0, match.parts[0].answer)
    answer(work, season, 0, "997", "998", "999")
    work.see_working(season)
    answer(work, season, 0, season.parts[0].answer)
    answer(work, table, 0, "999")
    (entry,) = books(work)[0].entries
    assert [(one.outcome, one.marks) for one in entry.score.questions[:6]] == [
        *(("right first time", 2), ("right after a hint", 2), ("partly right", 1)),
        *(("saw the working", 0), ("wrong", 0), ("not answered", 0)),
    ]


def test_a_stored_score_is_not_trusted():
    record = json.loads(finished("Ann").to_bytes())
    for boxes in record["answers"].values():
        for box in boxes:
            box |= {"tries": ["__import__('os')", "999"], "draft": "", "verdict": "right"}
    pile = read_uploads(COURSE, [("a.json", json.dumps(record | {"marks": 15}).encode())])
    assert mark_books(pile)[0].entries[0].marks == 0


def sample_marks():
    return [
        (it.name, it.marks, it.out_of) for it in mark_books(read_pile(COURSE, SAMPLES))[0].entries
    ]


def test_part_marks_and_copied_answers_reach_the_mark_book_as_they_were_scored():
    ann = blank("Ann", sheet="impossible-scores")
    alone, gaps, *_ = ann.sheet.questions
    answer(ann, gaps, 0, "1, 2")  # two of the three
    ann.see_working(alone)
    answer(ann, alone, 0, alone.parts[0].answer)
    found = books(ann)
    frame = boxes_frame(found)
    assert [*frame["marks"][:2]] == [0, pytest.approx(2 / 3)]
    assert [*frame["credit"][:2]] == [0, Fraction(2, 3)]
    assert csv_rows(as_csv(found))[0]["Marks"] == "0.67"


def test_a_written_answer_is_not_counted_among_the_boxes_and_each_box_has_its_working():
    found = books(ann := blank("Ann"))
    (row,) = csv_rows(as_csv(found))
    assert row["Not answered"] == row["Out of"] == "15"
    assert boxes_frame(found)["working"][0] == " ".join(ann.sheet.questions[0].working)


@pytest.mark.parametrize(("short", "under"), [(0, 0), (1, 1)])
def test_a_pupil_who_is_just_secure_is_not_counted_as_under(short, under):
    frame = boxes_frame(books(finished("Ann")))[:1]
    table = class_objectives(frame.assign(credit=Fraction(SECURE - short, 100)))
    assert set(table[f"Pupils under {SECURE}%"]) == {under}


def test_work_from_the_first_release_marks_the_same():
    assert sample_marks() == [("Amir", 12, 15), ("Sam", 13, 16), ("Zoë", 11, 14)]


def test_a_download_with_everything_in_it(tmp_path):
    ann, bob, cy = blank("Ann"), finished("Bob").to_bytes(), finished("Cy").to_bytes()
    early = ann.to_bytes()
    answer(ann, ann.sheet.questions[0], 0, ann.sheet.questions[0].parts[0].answer)
    download = {
        "Submitted files/Ann/Dice/Version 1/a.json": early,
        "Submitted files/Ann/Dice/Version 2/a.json": ann.to_bytes(),
        "Bob - work.json.txt": bob.decode().replace("\n", "\r\n").encode("utf-16"),
        "Bob - work(1).json.txt": bob,
        "Cy.zip": zipped({"../../Copy of work": cy}),
        "cut.json": bob[:300],
        "mini-league_Di_1.json": b"",
        "newer.json": bob.replace(b'"version": 2', b'"version": 99'),
        "huge.json": bob + b" " * 3_000_000,
        "broken.zip": b"PK",
        "08_mini_league.ipynb": b"{}",
        "photo.jpg": b"\xff\xd8\xff",
        "__MACOSX/._a.json": b"",
        ".DS_Store": b"",
    }
    (tmp_path / "7B.zip").write_bytes(zipped(download))
    for name, data in download.items():
        (tmp_path / "7B" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "7B" / name).write_bytes(data)
    for pile in (read_pile(COURSE, place) for place in (tmp_path / "7B", tmp_path / "7B.zip")):
        marks = [(entry.name, entry.marks) for entry in mark_books(pile)[0].entries]
        assert marks == [("Ann", 1), ("Bob", 15), ("Cy", 15)]
        assert [(one.kind, Path(one.file).name) for one in pile.skipped] == [
            *(("Damaged", name) for name in ("broken.zip", "cut.json", "huge.json")),
            *(("Damaged", "mini-league_Di_1.json"),),
            *(("Duplicate", "Bob - work(1).json.txt"), ("Duplicate", "a.json")),
            ("Newer", "newer.json"),
            *(("Stray", "08_mini_league.ipynb"), ("Stray", "photo.jpg")),
        ]


def test_limits(monkeypatch, tmp_path):
    data = work = finished("Ann").to_bytes()
    for depth in range(4):
        data = zipped({"in.zip" if depth else "a.json": data})
    assert "3 deep" in read_uploads(COURSE, [("out.zip", data)]).skipped[0].reason
    for limit, most in (("MOST_READ", 10), ("MOST_FILES", 2)):
        monkeypatch.setattr(handins, limit, most)
        with pytest.raises(ClassroomError, match="over the limit"):
            read_uploads(COURSE, [("a.zip", zipped(dict.fromkeys("abc", work + b" " * 5000)))])
        monkeypatch.setattr(handins, "MOST_READ", 10**9)


@pytest.mark.parametrize(
    ("typed", "extra", "folder", "number"),
    [
        *((name, {}, "", 1) for name in ("zoe", "ZOE ONEILL", "O’Neill, Zoë", "Zoe O'Neil")),
        *((name, {}, "", 2) for name in ("Amir C", "amir delacruz", "Amir de la Cruz 7B")),
        ("Sam F", {}, "", 5),
        ("Sam Lee (no. 4)", {}, "", 4),
        ("Sam Lee", {"number": 3}, "", 3),
        ("Sam Lee", {"code": "otter-4"}, "", None),
        ("Sam", {}, "Fox, Sam", 5),
        ("dice master", {}, "Pam Ray", 6),
        ("Pam Ray", {"number": 1}, "", 6),
        *((name, {}, "", None) for name in ("Sam", "Sam Lee", "Pam Lee", "Zoë Fox", "!!!")),
    ],
)
def test_whose_work_is_it(typed, extra, folder, number):
    work = blank(typed, **extra)
    pile = read_uploads(COURSE, [(f"{folder}/{work.file_name}", work.to_bytes())])
    assert mark_books(pile, REGISTER)[0].entries[0].number == number


def test_who_has_not_handed_in():
    def missing(*names):
        (book,) = books(*map(blank, names), register=REGISTER)
        assert len(book.entries) == len(names)
        return {pupil.number: bool(note) for pupil, note in book.missing}

    assert missing("Zoe", "Amir", "Sam Lee", "Sam Lee", "Nobody") == {
        3: True,
        4: True,
        5: False,
        6: False,
    }
    assert missing("Zoe", "Zoe", "Amir", "Pam", "Sam Lee") == {3: True, 4: True, 5: False}


def test_the_commonest_mistake_comes_first():
    works = [blank(name) for name in ("Ann", "Bob", "Cy")]
    fixtures = works[0].sheet.questions[1]
    matches = fixtures.parts[1].value
    answer(works[0], works[0].sheet.questions[0], 0, "999")
    answer(works[1], fixtures, 1, "999", str(2 * matches), str(matches))
    answer(works[2], fixtures, 1, str(2 * matches))
    first, second = what_to_reteach(boxes_frame(books(*works))).itertuples()
    assert (first.mistake, first.who, first.still_wrong) == (
        "Counted each match twice",
        "Bob, Cy",
        1,
    )
    assert "same match" in first.idea and second.who == "Ann"


def test_text_never_becomes_a_formula_or_a_date():
    names = ["=1+1", "+Ann", "-Bob", "@Cy", "1/9", "Di;=1+1", "Łucja"]
    marked = books(*(finished(name, words="=SUM(A1)\x00\ud800\nno") for name in names))
    data = as_csv(marked)
    assert data.startswith(b"\xef\xbb\xbf")
    guarded = {"'=1+1", "'+Ann", "'-Bob", "'@Cy", "'1/9", "Di;'=1+1", "Łucja"}
    assert {row["Pupil"] for row in csv_rows(data)} == guarded
    workbook = load_workbook(io.BytesIO(as_xlsx(marked)))
    assert {cell.value for cell in workbook["Marks"]["A"][1:]} == set(names)
    cells = [cell for sheet in workbook for row in sheet.iter_rows() for cell in row]
    assert {cell.data_type for cell in cells} == {"s", "n"}
    _, _, _, words, _, full, _ = next(workbook["Written answers"].iter_rows(2, values_only=True))
    assert words.split() == ["=SUM(A1)", "no"] and "same dice" in full


def test_the_command_keeps_files_and_explains_itself(tmp_path):
    out = tmp_path / "marks.csv"
    assert "no work to mark" in mark(tmp_path, "--out", out).stderr and not out.exists()
    assert ".xlsx or .csv" in mark(SAMPLES, "--out", tmp_path / "marks.pdf").stderr
    out.write_bytes(b"mine")
    refused = mark(SAMPLES, "--out", out)
    assert refused.returncode and "--force" in refused.stderr and out.read_bytes() == b"mine"
    assert "marked 3 hand-ins" in mark(SAMPLES, "--out", out, "--force").stdout
    assert [row["Marks"] for row in csv_rows(out.read_bytes())] == ["12", "13", "11"]
