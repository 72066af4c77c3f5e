"""A class's book: what goes in stays with its pupil, in any order, and can be taken out again."""

import io
import json
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import openpyxl
import pytest
from pupils import answer, blank, class_from_text, finished
from rooms import another_window, room, run, store
from years import fill_a_year

import classroom
from classroom import ClassroomError, load_game
from classroom.exercises.questions.skills import WHY
from classroom.exercises.sheets.papers import make_class_starter, make_test
from classroom.exercises.sheets.sheet import Topic, make_sheet
from classroom.lessons import COURSE
from classroom.printing.follow_ups import follow_up_jobs
from classroom.printing.footers import read_footer
from classroom.school.classlists.classes import classes
from classroom.school.classlists.newer_list import NEW, compare, updated
from classroom.school.classlists.reader import read_class
from classroom.school.markbook import class_book
from classroom.school.markbook.assignments import Assignment, Issued, Typed
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.frame import boxes_frame
from classroom.school.markbook.handins import read_pile, read_uploads
from classroom.school.markbook.pivots import what_to_reteach
from classroom.school.markbook.spreadsheets import as_csv, as_xlsx, year_as_xlsx
from classroom.school.markbook.year import Year
from classroom.school.week import Progress

GRIDS = Path(__file__).parents[1] / "samples/cases/grids"
TEST = make_test(COURSE, COURSE.find_all(["probability"]), load_game("rugby"), 2, "otter")
MOST = [sum(item.marks) for item in TEST.items]


def new_book(names="Ann Fox\nPriya Patel\nSam Lee\nSam Lee", title="7B"):
    classes(store()).add(title, class_from_text(names))
    return ClassBook(room(), title)


def set_for(book, sheet, code=lambda pupil: "otter"):
    copies = {it.id: Issued(it.number, sheet.level, code(it)) for it in book.register.pupils}
    book.set(work := replace(Assignment.of(book.title, sheet, "2026-09-07"), copies=copies))
    return work.id


def add(book, *works):
    return book.add(read_uploads(COURSE, [(it.file_name, it.to_bytes()) for it in works]), "files")


def only(book):
    (found,) = ClassBook(another_window(), book.title).books()
    return found


def totals(book):
    return {it.name: it.marks for it in only(book).counted}


def load_list(title, names, **answers):
    def change(old):
        found, newer = compare(old, newer := class_from_text(names)), newer
        said = {
            it.id: answers[it.name.split()[0]]
            for it in newer.pupils
            if it.name.split()[0] in answers
        }
        return updated(old, newer, {**found.same, **found.guesses, **said})

    classes(store()).change(title, change)


def half_done(work, questions):
    for question in work.sheet.questions[questions]:
        for place, part in enumerate(question.parts):
            answer(work, question, place, part.answer)
    return work


def test_any_order_gives_the_same_book_and_twice_is_the_same_as_once():
    at_school = half_done(blank("Ann Fox"), slice(2))
    at_home = half_done(type(at_school)(replace(at_school.work, answers={})), slice(2, None))
    imports, found = [[at_school, finished("Priya P")], [at_home], [blank("Priya Patel")]], []
    for number, order in enumerate(permutations(imports)):
        book = new_book(title=f"7{number}")
        for works in (*order, order[0]):
            added = add(book, *works)
        assert not added.new and len(book.imports()) == 3
        found.append((totals(book), [it.name for it in only(book).untraced]))
        classes(store()).remove(book.title)
    assert found == [({"Ann Fox": 15, "Priya Patel": 0}, ["Priya P"])] * 6


def test_undoing_an_import_takes_out_only_what_it_alone_brought():
    book, ann = new_book(), finished("Ann Fox")
    add(book, ann, blank("Sam Lee", number=3))
    add(book, ann, finished("Priya Patel"))
    second, first = book.imports()
    book.undo(first)
    assert totals(book) == {"Ann Fox": 15, "Priya Patel": 15}
    book.undo(second)
    assert not book.assignments()


def test_hand_ins_go_to_the_work_with_their_code_and_own_codes_tell_namesakes_apart():
    book, sheet = new_book(), make_sheet(COURSE.find("mini-league"), None, 2, "otter", 1)
    key = set_for(book, sheet, lambda pupil: f"otter-{pupil.number}")
    add(book, finished("Sam Lee", code="otter-4"), finished("Ann Fox", code="my own"))
    by_id = {it.assignment.id == key: [one.name for one in it.counted] for it in book.books()}
    assert by_id == {True: ["Sam Lee (no. 4)"], False: ["Ann Fox"]}
    assert book.find(key).tally(book.register) == (1, 4, 0)


def test_marks_stay_with_their_pupil_when_numbers_change_and_a_late_number_is_asked_about():
    book = new_book()
    key = set_for(book, blank("any").sheet)
    add(book, finished("Sam Lee", number=3))
    load_list("7B", "Al New\nAnn Fox\nPriya Patel\nSam Lee\nSam Lee")
    assert totals(book) == {"Sam Lee (no. 4)": 15}
    add(book, blank("Sam Lee", number=4))  # which is one Sam's number then, and the other's now
    assert totals(book) == {"Sam Lee (no. 4)": 15} and book.find(key).tally(book.register) == (
        1,
        4,
        1,
    )
    assert "Al New" not in [pupil.name for pupil, _ in only(book).missing]


def test_a_newer_list_keeps_ids_and_levels_and_a_leavers_marks():
    book = new_book("Name,Level\nZoe Bell,1\nJon Day,3\nCy Fox,2\nDi Ray,1")
    before = [(it.id, it.level) for it in book.register.pupils]
    add(book, finished("Cy Fox"))
    with pytest.raises(ClassroomError, match="whether John Day is new"):
        load_list("7B", "Al New\nZoë Bell\nJohn Day\nDi Ray")
    load_list("7B", "Name,Level\nAl New,\nZoë Bell,\nJohn Day,\nDi Ray,2", John=before[1][0])
    now = [(it.id, it.level) for it in book.register.pupils]
    assert now[1:] == [*before[:2], (before[3][0], 2)] and totals(book) == {"Cy Fox (left)": 15}
    load_list("7B", "Cy Fox\nDi Ray")
    assert totals(book) == {"Cy Fox": 15} and book.register.pupils[0].level == 2


def test_when_one_of_two_namesakes_leaves_she_is_asked_which():
    old, newer = class_from_text("Sam Lee\nSam Lee\nAnn Fox"), class_from_text("Sam Lee\nBo Day")
    assert [*compare(old, newer).guesses.values()] == [None, NEW]


def test_work_by_a_pupil_of_another_class_is_asked_about_or_left_out(tmp_path):
    book = new_book()
    new_book("Riya Patel\nOz Quill", "8C")
    added = add(book, riya := finished("Riya Patel"), finished("Oz Quill"))
    (asked,) = only(book).untraced
    assert not totals(book) and asked.notes == ("Could be Priya Patel.",)
    assert "work from 8C" in added.skipped[0].reason
    assert "Quill" not in json.dumps(book.kind.to_json(book.assignments()[0]))
    (tmp_path / "7B.txt").write_text("Ann Fox\nPriya Patel")
    (tmp_path / "riya.json").write_bytes(riya.to_bytes())
    told = run(
        "mark", tmp_path / "riya.json", "--class", tmp_path / "7B.txt", "--out", tmp_path / "a.xlsx"
    )
    assert "Not counted: Riya Patel" in told and "Not handed in: Ann Fox and Priya Patel" in told


def test_reteach_counts_pupils_and_not_second_starts_or_strangers():
    book, works = new_book(), [blank(it) for it in ("Ann Fox", "Ann Fox", "Priya Patel", "Mr X")]
    for work in works:
        fixtures = work.sheet.questions[1]
        answer(work, fixtures, 1, str(2 * fixtures.parts[1].value))
    add(book, *works)
    book.settle(only(book).untraced[0].submissions, None)
    (found,) = what_to_reteach(boxes_frame([only(book)])).itertuples()
    assert (found.pupils, found.who) == (2, "Ann Fox, Priya Patel")


def test_what_is_typed_settles_a_query_and_clearing_it_brings_the_query_back():
    classes(store()).add("7B", read_class(GRIDS / "7B.csv"))
    book = ClassBook(room(), "7B")
    (key,) = book.add(read_pile(COURSE, GRIDS / "remark-row.xlsx"), "grid").new
    at = Typed(book.register.pupils[0].id, 1)
    for typed, given, marks in (
        ("", "queried", 19),
        ("2", 2, 21),
        ("7", "queried", 19),
        ("", "queried", 19),
    ):
        book.type_marks(key, {at: typed})
        amira = only(book).entries[0]
        assert (amira.given[0], amira.marks) == (given, marks)


def test_a_written_answer_counts_once_she_has_marked_it():
    book = new_book()
    (key,) = add(book, work := finished("Ann Fox")).new
    number = next(n for n, it in enumerate(work.sheet.questions, 1) if it.written)
    book.type_marks(key, {Typed(only(book).entries[0].submissions[0].key, number, True): "1"})
    assert only(book).entries[0].total == "16 of 17"
    assert classroom.marks(book="7b")[["marks", "out_of"]].sum().tolist() == [16, 17]


def test_a_deleted_class_takes_no_more_marks(home):
    book = new_book()
    key = set_for(book, TEST)
    classes(store()).remove("7B")
    with pytest.raises(ClassroomError, match="has been deleted"):
        book.type_marks(key, {Typed("any", 1): "1"})


def follow_up(marks):
    """The follow-up of a pupil with these marks, in a class where another lost only the last."""
    book = new_book("Ann Fox\nBo Day")
    ann, bo = (it.id for it in book.register.pupils)
    typed = {Typed(ann, n): str(it) for n, it in enumerate(marks, 1)}
    typed |= {Typed(bo, n): str(it) for n, it in enumerate([*MOST[:-1], 0], 1)}
    book.type_marks(set_for(book, TEST), typed)
    (job,) = follow_up_jobs(only(book))
    return job.copy(book.register.pupils[0]).sheet


def test_a_dropped_written_question_is_followed_up_with_another():
    place = next(n for n, it in enumerate(TEST.questions) if it.written)
    sheet = follow_up([0 if n == place else it for n, it in enumerate(MOST)])
    idea, written = sheet.items
    assert written.topic == TEST.items[place].topic and written.topic.letter == WHY
    assert written.question.text != TEST.questions[place].text and not written.question.example
    assert idea.question.example and idea.topic.lesson == written.topic.lesson
    assert read_footer(room(), sheet.footer).sheet.items == sheet.items


def test_a_follow_up_goes_by_marks_lost_and_not_by_their_share():
    large = [n for n, it in enumerate(MOST) if it == 4]
    marks = [1 if n in large else 0 if it == 1 else it for n, it in enumerate(MOST)]
    assert large and 0 in marks
    assert follow_up(marks).items[0].topic in [TEST.items[n].topic for n in large]


@pytest.mark.parametrize(("marks", "level"), [(MOST[:8], 2), (MOST, 3)])
def test_only_a_whole_paper_with_full_marks_goes_up_a_level(marks, level):
    sheet = follow_up(marks)
    assert sheet.level == level and (level == 3 or sheet.items[0].topic == TEST.items[-1].topic)


@pytest.fixture
def year_book():
    return fill_a_year(room(), "7B", 12)


def test_the_year_agrees_with_the_frame_and_the_workbook(year_book):
    frame, books = classroom.marks(book="7B"), year_book.books()
    sums = frame.groupby("pupil", sort=False)[["marks", "out_of"]].sum()
    data = year_as_xlsx(Year(COURSE, books), year_book.register, books)
    workbook = openpyxl.load_workbook(io.BytesIO(data))
    header, _, *rows = workbook["Work, in per cent"].values
    assert len(header) == 3 + 12 == 3 + frame["day"].nunique() and len(rows) == 32
    for name, _, whole, *_ in rows:
        assert abs(whole - 100 * sums["marks"][name] / sums["out_of"][name]) <= 0.5
    header, by_class, *_ = workbook["Skills, in per cent"].values
    venn = frame[frame["skill"] == "Complete a Venn diagram"]
    found = by_class[header.index("Two events: Complete a Venn diagram")]
    assert abs(found - 100 * venn["marks"].sum() / venn["out_of"].sum()) <= 0.5
    assert workbook["Marks"].max_row == 1 + 32 * 12


def test_a_starter_has_the_three_weakest_skills_and_the_two_met_longest_ago(year_book):
    year = Year(COURSE, year_book.books())
    topics = [*year.starter_topics(Progress(done={"the-draw": "2025-11-03"}))]
    frame = classroom.marks(book="7B").query("out_of > 0 and skill != 'Give a reason'")
    sums = frame.groupby("skill")[["marks", "out_of"]].sum()
    shares = sums["marks"] / sums["out_of"]
    assert [shares[it.skill.title] for it in topics[:3]] == [*shares.nsmallest(3)]
    assert [it.lesson.name for it in topics[3:]] == ["the-draw", "running-score"]
    sheet = make_class_starter(topics, load_game("rugby"), 2, "otter")
    assert {it.topic for it in sheet.items} == {*topics} and len(sheet.items) == 5
    assert read_footer(room(), sheet.footer).sheet.items == sheet.items


def test_work_that_is_only_printed_is_not_in_a_starter():
    set_for(book := new_book(), TEST)
    with pytest.raises(ClassroomError, match="no marks and no finished lesson"):
        Year(COURSE, book.books()).starter_topics(Progress())


@pytest.mark.sampled
@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda it: it.name)
def test_every_skill_can_go_on_a_starter_and_every_written_one_on_a_follow_up(lesson, tmp_path):
    from printed import pages, squeezed

    topics = [Topic(lesson, it) for it in lesson.skills_by_letter() if it != WHY]
    for start in range(0, len(topics), 5):
        sheet = make_class_starter(topics[start : start + 5], load_game(lesson.game), 2, "otter")
        run("print", "--footer", sheet.footer, "--out", tmp_path, "--force")
        slides = pages(tmp_path / "starter.pdf")
        asked = "".join(slides[: len(slides) // 2])
        assert all(squeezed(it.text)[:12] in asked for it in sheet.questions)
    for level in (1, 2, 3):
        footer = f"follow-up {lesson.number}w, edition 4, {lesson.game}, level {level}, code a"
        run("print", "--footer", footer, "--out", tmp_path, "--force")
        assert len(pages(tmp_path / "follow-up.pdf")) == 1


def test_the_frame_needs_a_folder_or_a_saved_class():
    new_book()
    assert classroom.marks(book="7B").empty
    for arguments, advice in (({}, "Give a folder"), ({"book": "7C"}, "Choose from: 7B")):
        with pytest.raises(ClassroomError, match=advice):
            classroom.marks(**arguments)


def test_a_name_in_two_classes_is_asked_about_when_their_work_is_mixed():
    book = new_book("Ann Fox\nBo Day")
    new_book("Ann Fox\nOz Quill", "8C")
    add(book, finished("Ann Fox"), finished("Bo Day"), finished("Oz Quill"))
    assert totals(book) == {"Bo Day": 15} and only(book).untraced[0].notes == ("Could be Ann Fox.",)


def test_an_import_that_would_be_too_large_to_open_again_is_refused(monkeypatch):
    add(book := new_book(), finished("Ann Fox"))
    monkeypatch.setattr(class_book, "MOST_BYTES", len(book.kind.dump(book.assignments()[0])) + 99)
    with pytest.raises(ClassroomError, match="Nothing was added"):
        add(book, finished("Priya Patel"), finished("Ann Fox", sheet="two-dice"))
    assert totals(book) == {"Ann Fox": 15}


def test_a_book_in_which_nothing_counts_can_still_be_saved():
    book = new_book()
    book.add(read_pile(COURSE, GRIDS / "good.xlsx"), "another class's grid")
    add(book, finished("Mr X"))
    data = year_as_xlsx(Year(COURSE, books := book.books()), book.register, books)
    assert openpyxl.load_workbook(io.BytesIO(data))["To check"].max_row == 1 + 8 + 1
    assert all(as_xlsx([it]) and as_csv([it]) for it in books)
