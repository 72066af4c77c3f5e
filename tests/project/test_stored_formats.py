"""A file of each format, at each version since 1.0, still opens and says what it said."""

import json
from pathlib import Path

import pytest

from classroom.exercises.marking.work import work_kind
from classroom.exercises.questions.design import DESIGN
from classroom.hosting.launch.folder import COPIES
from classroom.hosting.site import build
from classroom.hosting.site.unsaved import TYPING
from classroom.lessons import COURSE
from classroom.school.classlists.classes import CLASS
from classroom.school.league.boards import MATCH
from classroom.school.league.line_ups import LINE_UP
from classroom.school.league.saved import LEAGUE
from classroom.school.live.session import SESSION
from classroom.school.markbook.assignments import assignment_kind
from classroom.school.markbook.book import marked
from classroom.school.packs import PACK
from classroom.school.settings import SETTINGS
from classroom.school.tallies import TALLIES
from classroom.school.week import WEEK, Progress

SAMPLES = Path(__file__).parents[1] / "samples/formats"
KINDS = (CLASS, COPIES, DESIGN, LEAGUE, LINE_UP, MATCH, SETTINGS, TALLIES, TYPING, WEEK)
KINDS += (PACK, SESSION, work_kind(COURSE), assignment_kind(COURSE, "saved/books/any"))


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_the_current_version_has_a_sample_that_is_read_whole(kind):
    sample = (SAMPLES / f"{kind.name}-{kind.version}.json").read_bytes()
    assert json.loads(kind.dump(kind.load(sample))) == json.loads(sample)


def old(kind, version):
    return kind.load((SAMPLES / f"{kind.name}-{version}.json").read_bytes())


def test_what_release_1_1_stored_is_read_whole():
    title, register = old(CLASS, 2)
    assert (title, register.pupils[2].id, register.pupils[2].level) == ("7B", "1f3344a6", 3)
    assert register.settled == {"zoe b": register.pupils[0].id}
    assert old(WEEK, 1).of("7B") == Progress(
        "chance-of-a-try", {"chance-of-a-try": 5}, league="7B league"
    )
    assert old(TALLIES, 2).restored().text == "3\n4\n4\nAna and Bo: 6"
    settings = old(SETTINGS, 1)
    assert (settings.game.label, settings.named) == ("rugby + short", ("7B",))


def test_ids_from_release_1_0_differ_from_class_to_class():
    sample = (SAMPLES.parent / "class-1.json").read_bytes()
    other = json.dumps(json.loads(sample) | {"name": "Another"}).encode()
    one, two = (CLASS.load(it)[1].by_id.keys() for it in (sample, other))
    assert len(one) == len(two) > 1 and not one & two


def test_a_stored_assignment_has_the_marks_that_it_had():
    book = marked(old(KINDS[-1], 1), old(CLASS, 3)[1], COURSE)
    assert [(it.name, it.total) for it in book.entries] == [
        ("Zoë Bell", "16 of 17"),
        ("Bo Day", "1.5 of 2"),
    ]
    (entry,) = marked(old(KINDS[-1], "1-grid"), old(CLASS, 3)[1], COURSE).entries
    assert (entry.name, entry.marks) == ("Bo Day", 1)


def test_a_site_of_this_version_can_be_built_over(tmp_path):
    (tmp_path / "site.json").write_bytes((SAMPLES / f"site-{build.VERSION}.json").read_bytes())
    (tmp_path / "index.html").touch()
    assert build._check_is_ours(tmp_path) is None
