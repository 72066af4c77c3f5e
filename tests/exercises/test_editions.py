"""What is printed or saved today must give the same questions and marks in every later release.

To pin a new edition, run this file. It never writes over a pin.
"""

import json
from dataclasses import replace
from pathlib import Path

import pins
import pytest
from charts import BUILT_IN, built_in
from pupils import boxes, read_work
from rooms import room, store

from classroom import ClassroomError
from classroom.exercises.context import AppContext
from classroom.exercises.course import Course
from classroom.exercises.marking.work import Work, work_kind
from classroom.exercises.sheets.papers import named_paper
from classroom.exercises.sheets.sheet import make_sheet
from classroom.hosting.site.links import Choices
from classroom.lessons import COURSE
from classroom.printing.footers import read_footer

SAMPLES = Path(__file__).parents[1] / "samples"
PINS = SAMPLES / "editions"
EDITIONS = {f"{it.name}-{n}": (it, n) for it in COURSE.sheets for n in it.editions}
RELEASE_1 = [it for it in COURSE if 1 in it.editions]
SETS = [
    *([it for it in unit.lessons if not it.optional] for unit in COURSE.units),
    *((it,) for it in COURSE),
]


def papers_by_edition():
    """Papers across lessons, by the name in their footers."""
    named = [
        (f"{kind} {' '.join(str(it.number) for it in some)}", some)
        for kind in ("starter", "test")
        for some in SETS
    ]
    found = {}
    for name, lessons in named:
        for edition in set.intersection(*({*it.skills} for it in lessons)):
            found.setdefault(f"{name.split()[0]}-{edition}", []).append(name)
    for lesson, edition in ((it, n) for it in COURSE for n in it.skills):
        letters = (it for it in lesson.skills_by_letter(edition) if it != "w")
        found.setdefault(f"follow-up-{edition}", []).extend(
            f"follow-up {lesson.number}{it}" for it in letters
        )
    return found


PAPERS = papers_by_edition()
FIRST = ("first try", "1")
MARKS = {
    "work-1-running-score.json": [
        FIRST,
        ("wrong", "0"),
        FIRST,
        ("after a hint", "1"),
        ("after the working", "0"),
        ("written", "0"),
        FIRST,
    ],
    "work-1-house-rules.json": [
        ("after a hint", "1"),
        ("wrong", "1/2"),
        ("wrong", "1/2"),
        FIRST,
        FIRST,
    ],
}


def pins_of(lesson, edition):
    def sheet(game, level, code):
        return make_sheet(lesson, built_in(game), level, code, edition)

    return pins.edition(lesson.game, sheet)


@pytest.mark.parametrize("name", EDITIONS)
def test_a_code_gives_the_same_questions_and_answers(name):
    assert pins_of(*EDITIONS[name]) == json.loads((PINS / f"{name}.json").read_bytes())


def paper_pins(name, papers):
    def digest(paper, level):
        made = named_paper(COURSE, paper, None, level, "otter", int(name.rpartition("-")[2]))
        marks = [item.marks for item in made.items] if made.kind == "test" else []
        return pins.digest([pins.pinned(made), marks])

    return {paper: " ".join(digest(paper, level) for level in (1, 2, 3)) for paper in papers}


@pytest.mark.parametrize("name", PAPERS)
def test_a_footer_gives_the_same_paper_and_marks(name):
    """A unit's old footer stays pinned when the unit gains a lesson."""
    pinned = json.loads((PINS / f"{name}.json").read_bytes())
    assert paper_pins(name, {*pinned, *PAPERS[name]}) == pinned


def test_every_edition_is_pinned_and_none_has_been_dropped():
    assert {path.stem for path in PINS.iterdir()} == {*EDITIONS, *PAPERS}


def test_a_released_chart_never_changes():
    charts = json.loads((SAMPLES / "built-in-charts.json").read_bytes())
    assert {name: built_in(name).fingerprint for name in BUILT_IN} == charts


def marks(work):
    return [(one.status, str(one.credit)) for one in boxes(work) if one.status != "blank"]


@pytest.mark.parametrize("name", MARKS)
def test_saved_work_opens_whole(name):
    data = (SAMPLES / name).read_bytes()
    work = read_work(data)
    assert json.loads(room().work.dump(work)) == json.loads(data) | {"version": 2}
    assert set(json.loads(data)["answers"]) <= {question.key for question in work.sheet.questions}
    assert marks(work) == MARKS[name]


def with_a_second_edition(lesson):
    """Its sheets drop core's first question, and take the rest in the other order."""
    first = lesson.editions[min(lesson.editions)]
    seeds = {maker: seed for seed, maker in first.makers(2).items()}
    core = first.core[:0:-1]
    second = replace(first, support=core, core=core, stretch=core, seeds=seeds)
    return replace(lesson, editions={1: first, 2: second}, skills={})


@pytest.fixture
def later():
    """A release after the first, in which all the sheets but the last have a second edition."""
    *others, last = RELEASE_1
    first_only = replace(last, editions={1: last.editions[1]}, skills={})
    return AppContext(store(), Course((*map(with_a_second_edition, others), first_only)))


@pytest.mark.parametrize("name", MARKS)
def test_old_work_marks_the_same_beside_a_new_edition(name, later):
    work = later.work.load((SAMPLES / name).read_bytes())
    assert (work.sheet.edition, marks(work)) == (1, MARKS[name])


def test_a_question_keeps_its_numbers_when_it_moves(later):
    lesson = later.course.find("two-dice")
    old, new = (make_sheet(lesson, None, 2, "otter", edition) for edition in (1, None))
    assert new.edition == 2 and "edition 2" in new.footer
    assert new.questions[:-1] == old.questions[1:-1][::-1]


@pytest.mark.parametrize("edition", [1, 2])
def test_footers_and_work_carry_their_edition(later, edition):
    sheet = make_sheet(later.course.find("two-dice"), None, 2, "otter", edition)
    assert read_footer(later, sheet.footer).sheet == sheet
    assert later.work.load(later.work.dump(Work(sheet, "Sam"))).sheet == sheet


def test_a_release_turns_a_later_edition_away(later):
    earlier = Course(tuple(replace(it, editions={1: it.editions[1]}) for it in RELEASE_1))
    sheet = make_sheet(later.course.find("two-dice"), None, 2, "otter")
    with pytest.raises(ClassroomError, match="Upgrade"):
        work_kind(earlier).load(later.work.dump(Work(sheet, "Sam")))
    with pytest.raises(ClassroomError, match="no edition 2 of two-dice"):
        read_footer(AppContext(store(), earlier), sheet.footer)


@pytest.mark.parametrize(
    ("query", "editions"),
    [
        ("code=otter", [1, 1]),
        ("level=1", [None, None]),
        ("code=otter&edition=2", [2, 1]),
        ("edition=1", [1, 1]),
        ("edition=3", [3, 3]),  # which the sheet then refuses
    ],
)
def test_the_edition_that_a_link_means(later, query, editions):
    first, *_, last = later.course
    assert [Choices.read(query).fixed(later, it).edition for it in (first, last)] == editions


def test_a_new_link_with_a_code_names_its_edition(later):
    assert Choices(code="otter").with_edition(later.course).query() == "code=otter&edition=2"
    assert Choices(level=1).with_edition(later.course).query() == "level=1"


@pytest.mark.parametrize(("linked", "edition"), [(1, 1), (2, 1), (3, 3)])
def test_a_link_to_every_sheet_keeps_its_homework_when_a_new_edition_comes(linked, edition):
    homework = COURSE.find_sheet("go-for-two-homework")
    assert Choices(code="otter", edition=linked).fixed(room(), homework).edition == edition


def test_a_link_from_before_a_sheet_was_written_opens_its_first_edition():
    for name in ("sets", "two-dice-practice"):
        assert Choices(code="otter", edition=2).fixed(room(), COURSE.find_sheet(name)).edition == 4


if __name__ == "__main__":  # pins whatever is new, and changes no pin that is there
    for name in (*EDITIONS, *PAPERS):
        file = PINS / f"{name}.json"
        pinned = json.loads(file.read_bytes()) if file.exists() else {}
        if name in PAPERS:
            new = paper_pins(name, [it for it in PAPERS[name] if it not in pinned])
        else:
            new = {} if pinned else pins_of(*EDITIONS[name])
        if new:
            file.write_text(pins.as_text(pinned | new), "utf-8")
