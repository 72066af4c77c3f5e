"""What a teacher changes in her notebook shows on the projector, the slides and the plan."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from driving import markup, text
from printed import pages, squeezed, words
from rooms import room, run
from shipped import cells, script

import classroom
from classroom import ClassroomError, load_game
from classroom.exercises.context import Window
from classroom.exercises.course import materials
from classroom.hosting.launch.notebooks import for_the_class
from classroom.lessons import COURSE
from classroom.script.blanks import IN_EVERY_LESSON, fill
from classroom.script.deck import play_lesson
from classroom.script.lesson_script import teachers_script
from classroom.widgets.lesson import LessonView

NAME = "04_chance_of_a_try.ipynb"
SAMPLES = Path(__file__).parents[1] / "samples"
AWKWARD = "<b>x</b> & <script> #let $5 or $6 \\ @y {1, 2} Zoë"


def cell(source, kind="markdown", *tags):
    return {"cell_type": kind, "metadata": {"tags": [*tags]}, "source": source}


class Hers:
    def __init__(self, home, out):
        self.path, self.out = home / "notebooks" / NAME, out
        self.record = json.loads((materials() / "notebooks" / NAME).read_bytes())
        self.cells = self.record["cells"] = cells(NAME)

    def find(self, words):
        return next(at for at, it in enumerate(self.cells) if words in it["source"])

    def change(self, old, new):
        found = self.cells[self.find(old)]
        found["source"] = found["source"].replace(old, new)

    def save(self):
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_text(json.dumps(self.record), "utf-8")

    def printed(self, *options):
        self.save()
        run("print", "4", "--as", "slides", "--plan", "--force", "--out", self.out, *options)
        stem = self.out / "chance-of-a-try"
        return pages(Path(f"{stem}-slides.pdf")), words(Path(f"{stem}-plan.pdf"))

    def headings(self):
        self.save()
        played = play_lesson(teachers_script(room(), COURSE.find(4)), load_game("rugby"), "otter")
        return [it.heading for it in played[1:]]


@pytest.fixture
def hers(home, tmp_path):
    return Hers(home, tmp_path / "out")


def test_a_heading_a_prompt_and_a_note(hers):
    hers.change("Warm-up: a guess (2 minutes)", "Place your bets (7 mins)")
    hers.change("Look at the chart, and write down", "{{A main score}} is rare. Whisper")
    hers.change("Everyone writes a guess.", "Ask Mr Roy about {{ Main  scores }}.")
    slides, plan = hers.printed("--game", "football")
    prompt = "A field goal is rare. Whisper your guess."
    (slide,) = (it for it in slides if it.startswith("Placeyourbets"))
    assert squeezed(prompt) in slide and "Roy" not in "".join(slides)
    assert squeezed(f"Place your bets slide {slides.index(slide) + 1} · 7 min") in plan
    assert squeezed(prompt) in plan and squeezed("Ask Mr Roy about Field goals.") in plan
    assert prompt in text(classroom.lesson("4", "football").show("guess"))


def test_her_text_stays_text(hers):
    for old in ("Warm-up: a guess", "Look at the chart", "Everyone writes a guess"):
        hers.change(old, AWKWARD)
    slides, plan = hers.printed()
    assert "".join(slides).count(squeezed(AWKWARD)) == 2 and plan.count(squeezed(AWKWARD)) == 3
    screen = classroom.lesson("4").show("guess")
    assert AWKWARD in text(screen) and "<script>" not in markup(screen)
    assert "<script>" not in json.dumps(for_the_class(hers.record))


def test_a_screen_of_her_own_words(hers):
    own = (
        "## Our motto\n\nNo {{turn}} is due.\n\n1. Roll\n2. Count\n\n| A | B |\n|-|-|\n| 71 | 72 |"
    )
    hers.cells.insert(hers.find("## Exit"), cell(own))
    hers.cells.insert(hers.find("## Exit"), cell("print(7)", "code"))
    slides, plan = hers.printed()
    (slide,) = (it for it in slides if it.startswith("Ourmotto"))
    assert all(it in slide for it in ("Noattackisdue.", "1.Roll", "2.Count", "7172"))
    assert "Noattackisdue." in plan and squeezed("A cell of your own Python runs here") in plan


def test_a_screen_is_removed_and_another_is_moved(hers):
    before = hers.headings()
    del hers.cells[hers.find("## Warm-up: a guess") : hers.find("## Activity: roll and pool")]
    start, end = hers.find("## Hinge question"), hers.find("## Practice")
    hers.cells += hers.cells[start:end]
    del hers.cells[start:end]
    gone = ("Warm-up: a guess", "Hinge question")
    assert hers.headings() == [*(it for it in before if it not in gone), "Hinge question"]


def test_a_prompt_that_is_deleted_stays_deleted_and_one_with_no_screen_is_words(hers):
    del hers.cells[hers.find("Guess: how many")]
    del hers.cells[hers.find('show("method")')]
    slides, _ = hers.printed()
    assert "Guess:" not in "".join(slides) and "Guess:" not in text(
        classroom.lesson("4").show("guess")
    )
    assert "Labeleverybranch." in "".join(slides)
    assert "Label every branch." in json.dumps(for_the_class(hers.record))


def test_a_screen_that_is_shown_twice_has_each_of_its_prompts(hers):
    hers.cells += [cell("## Again"), cell("And now?", "markdown", "prompt")]
    hers.cells.append(cell("lesson.show('guess')", "code"))
    slides, _ = hers.printed()
    view = classroom.lesson("4")
    first, second = (text(view.show("guess")) for _ in range(2))
    assert "Guess:" in first and "And now?" in second and "Andnow?" in slides[-1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{{36 turns}}?", "{{36 truns}}?", 'no blank called "36 truns". Did you mean "36 turns"'),
        ("Everyone writes", "{{7 * 7}}", 'no blank called "7 * 7"'),
        ("Everyone writes", "{{game.__class__}}", 'no blank called "game.__class__"'),
        ('"guess"', '"gues"', 'no part called "gues". Did you mean "guess"'),
    ],
)
def test_an_unknown_name_gets_a_message_that_names_its_cell(hers, old, new, message):
    hers.change(old, new)
    where = f'Cell {hers.find(new) + 1} of {NAME}, under "Warm-up: a guess"'
    with pytest.raises(ClassroomError, match=re.escape(where) + ".*" + re.escape(message)):
        hers.printed()
    assert not hers.out.exists()
    assert where in text(classroom.lesson("4")) and message in text(classroom.lesson("4"))


def test_a_blanks_value_is_not_read_again():
    game = replace(load_game("rugby"), turn_word="{{game}} \\1")
    assert fill("{{turn}}", IN_EVERY_LESSON, game) == "{{game}} \\1"


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"{",
        b"[]",
        b'{"cells": [7]}',
        b'{"cells": [{"cell_type": "Code", "source": ""}]}',
        b'{"cells": [{"cell_type": "code", "source": 7}]}',
        b"\xff",
    ],
)
def test_a_damaged_notebook_is_named_and_the_projector_goes_on(hers, data):
    hers.save()
    hers.path.write_bytes(data)
    with pytest.raises(ClassroomError, match=f"{NAME} is damaged"):
        run("print", "4", "--plan", "--out", hers.out)
    view = classroom.lesson("4")
    assert "is damaged" in text(view) and "Guess:" in text(view.show("guess"))


def test_a_command_finds_her_usual_folder_from_anywhere(hers, tmp_path, monkeypatch):
    monkeypatch.delenv("CLASSROOM_HOME")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.chdir(tmp_path)
    hers.path = tmp_path / "Dice Classroom/notebooks" / NAME
    hers.change("Everyone writes a guess.", "Ask Mr Roy.")
    assert "AskMrRoy." in hers.printed()[1]


def test_a_newer_notebook_says_so(hers):
    hers.record["metadata"]["dice_classroom"]["version"] = 3
    with pytest.raises(ClassroomError, match="from a newer Dice Classroom"):
        hers.printed()


def test_a_copy_under_another_name_shows_its_own_prompts(hers):
    hers.change("Look at the chart", "7B, look at the chart")
    hers.path = hers.path.with_name("For 7B.ipynb")
    hers.save()
    view = LessonView(replace(room(), window=Window(notebook=hers.path)), COURSE.find(4))
    assert "7B, look" in text(view.show("guess"))
    assert "7B, look" not in text(classroom.lesson("4").show("guess"))


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_notebook_that_was_edited_under_an_earlier_release_prints(release, hers):
    hers.record = json.loads((SAMPLES / f"release-{release}/notebooks" / NAME).read_bytes())
    hers.record["cells"].append(cell("## Homework\n\nLearn $x^{{2}}$ by Friday."))
    slides, plan = hers.printed("--game", "football")
    assert squeezed("Learn $x^{{2}}$ by Friday.") in slides[-1]
    assert squeezed("your older notebook are written for Dice rugby") in plan and "Answer." in plan
    assert ("Guess:howmanyfieldgoals" in plan) == (release == "1.1")


@pytest.mark.parametrize("release", ["1.0", "1.1"])
@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda it: it.name)
def test_every_screen_that_a_release_showed_still_has_slides(release, lesson):
    released = json.loads((SAMPLES / f"cells-{release}.json").read_bytes())
    names = re.findall(r'show\("(.+?)"', " ".join(released.get(f"notebooks/{lesson.notebook}", ())))
    assert {*names} <= {*script(lesson.name).screens}
    assert names or lesson.number > {"1.0": 9, "1.1": 13}[release]
