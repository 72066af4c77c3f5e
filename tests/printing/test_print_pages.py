"""Each kind of page, for each game, against the standard for paper."""

import json
import re
from pathlib import Path

import pytest
from printed import pages, placed, reader, squeezed, tags, words
from rooms import room
from shipped import make_sheet, played, reveals, script
from shipped import plan as plan_of

from classroom.exercises.course import materials
from classroom.exercises.questions.parts import Explain, Total
from classroom.exercises.questions.question import LEVELS
from classroom.lessons import COURSE
from classroom.printing import readymade
from classroom.printing.forms import FORMS
from classroom.printing.keys import keys_document
from classroom.printing.sheets import Copy, sheets_document
from classroom.printing.typeset import typeset
from classroom.rules.files.reader import BUILT_IN, load_game, read_rules

FOOTER_TOP = 45  # points from the bottom of the page
each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)


def pdf(document, paper="letter"):
    """Letter is the shorter paper, so it is the harder to fit."""
    made = typeset(document, paper)
    assert not made.undrawn
    return made.data


def three_levels(lesson, game=None):
    return [Copy(make_sheet(lesson.name, game, level, "otter")) for level in LEVELS]


@pytest.mark.sampled
@each_lesson
def test_each_question_is_whole_on_one_side(lesson):
    copies = three_levels(lesson)
    sides = pages(pdf(sheets_document(copies)))
    for copy in copies:
        own = [side for side in sides if squeezed(copy.footer) in side]
        assert len(own) <= 4
        for number, question in enumerate(copy.sheet.questions, 1):
            opening = rf"{number}(Exitquestion\.)?{re.escape(squeezed(question.text))}"
            (rest,) = [s[at.end() :] for s in own if (at := re.search(opening, s))]
            boxes = question.parts[question.in_figure :]
            assert all(squeezed(it.label) in rest for it in boxes if not isinstance(it, Explain))


@each_lesson
def test_a_key_has_every_answer_with_its_working(lesson):
    sheet = make_sheet(lesson.name, None, 1 + lesson.number % 3, "otter")
    key = words(pdf(keys_document([Copy(sheet)])))
    for question in sheet.questions:
        expected = [question.text]
        for part in question.parts[question.in_figure :]:
            if isinstance(part, Explain):
                expected.append(f"2 marks: {part.full} 1 mark: {part.partial}")
            else:
                expected.append(
                    part.answer if isinstance(part, Total) else part.label + part.in_words
                )
        for line in map(squeezed, [*expected, *question.working]):
            assert line in key
            key = key[key.index(line) + len(line) :]


@pytest.mark.sampled
@pytest.mark.parametrize("name", BUILT_IN)
def test_every_sheet_and_key_builds_at_every_level(name):
    for lesson in (lesson for lesson in COURSE if lesson.game != name):  # its own are tested above
        copies = three_levels(lesson, load_game(name))
        assert len(reader(pdf(sheets_document(copies))).outline) == 3
        assert len(reader(pdf(keys_document(copies))).pages) >= 3


def test_a_key_says_why_a_question_was_left_out():
    sheet = make_sheet("go-for-two", load_game("hockey"), 2, "otter", 1)
    key = words(pdf(keys_document([Copy(sheet)])))
    assert sheet.left_out
    assert all(squeezed(reason) in key for reason in sheet.left_out)


def test_a_sheet_has_12_point_type_stacked_fractions_and_no_colour():
    sheet = pdf(sheets_document([Copy(make_sheet("the-long-run", None, 3, "otter", 1))]), "a4")
    found = [piece for page in reader(sheet).pages for piece in placed(page)]
    body = [(text, x, y, size) for text, x, y, size in found if y > FOOTER_TOP and text != "/"]
    assert min(size for *_, size in body) >= 12
    tops, bottoms = ([(x, y) for text, x, y, _ in body if text == digit] for digit in "56")
    assert any(abs(x - x2) < 1 and 10 < y - y2 < 16 for x, y in tops for x2, y2 in bottoms)
    for page in reader(sheet).pages:
        inks = [ink for ink, op in page.get_contents().operations if op.lower() in (b"scn", b"rg")]
        assert {float(part) for ink in inks for part in ink} <= {0, 1}


def test_each_step_of_a_running_score_shows_its_dice():
    sheet = make_sheet("running-score", load_game("rugby"), 3, "otter")
    drawn = [tag["/Alt"] for tag in tags(pdf(sheets_document([Copy(sheet)]))) if "/Alt" in tag]
    assert drawn[::-1] == [part.dice.alt for *_, part in sheet.boxes() if isinstance(part, Total)]


@pytest.mark.sampled
@each_lesson
def test_a_plan_is_one_leaf_with_the_notes_and_the_answers(lesson):
    game = load_game(lesson.game)
    pages = reader(pdf(plan_of(lesson))).pages
    assert len(pages) <= 2
    plan = re.sub(r".*· plan ·.*|page \d", "", "\n".join(page.extract_text() for page in pages))
    plan = re.sub(r"\W", "", plan)
    cells = json.loads((materials() / "notebooks" / lesson.notebook).read_bytes())["cells"]
    notes = [c for c in cells if c["metadata"].get("tags") == ["teacher-notes"]]
    lines = [line for cell in notes for line in "".join(cell["source"]).splitlines()]
    lines = [script(lesson.name).fill(line, game) for line in lines]
    lines += [line for screen in played(lesson.name).values() for line in screen.prompt]
    for line in [
        *lines,
        *(line for lines in reveals(lesson.name, game).values() for line in lines),
    ]:
        assert re.sub(r"\]\(.*?\)|[\W_]", "", line) in plan.replace("_", "")
    pieces = (piece for page in pages for piece in placed(page))
    body = [piece for piece in pieces if not re.search(r"· plan ·|page \d", piece[0])]
    assert min(y for _, _, y, _ in body) > FOOTER_TOP
    assert min(size for *_, size in body) >= 8.9


def test_a_plan_is_the_same_the_second_time():
    assert plan_of(COURSE.find("4")) == plan_of(COURSE.find("4"))


def test_a_plans_notes_and_answers_follow_the_game():
    plan = words(pdf(plan_of(COURSE.find("4"), load_game("football"))))
    assert squeezed("How many routes lead to a field goal?") in plan
    assert "P(fieldgoal)=4/36×3/6=1/18" in plan


@pytest.mark.parametrize("name", [*BUILT_IN, "rugby yellow-card penalty-try"])
def test_each_form_fits_its_page(name):
    game = load_game(*name.split())
    lengths = {name: len(reader(pdf(form.document(game))).pages) for name, form in FORMS.items()}
    assert lengths == {**dict.fromkeys(FORMS, 1), "fixtures": 3}


def form(name, *game):
    return words(pdf(FORMS[name].document(load_game(*game))))


def test_forms_follow_the_game_and_its_variations():
    assert "try4,conversion2,penalty2" in form("rules", "rugby", "league")
    assert form("chart-cards", "rugby", "yellow-card").count("Foul") >= 2
    assert "Firsthalf12341234Secondhalf" in form("scoresheet", "rugby", "sevens").replace("+", "")
    assert "Quarter1234OTTotalTouchdownsVisitorHome" in form("scoresheet", "football")
    assert "Kicker" not in form("scoresheet", "practice")
    assert "Count03678Inall" in form("tally", "football")
    assert "4ormoregoals" in form("league-table", "hockey")


def test_long_names_in_house_rules_stay_on_the_page():
    long = "A name that runs on and on for just as long as a rules file will ever let it"
    game = read_rules(
        f'based_on = "football"\nname = "{long}"\nperiods = 20\nturns = 1\n'
        f'[roll.kick]\nname = "{long}"\ndice = 1\n'
        f'outcomes = [{{on = "otherwise", name = "{long}", scores = "extra_point"}}]',
        "long.toml",
    )
    sheet = sheets_document([Copy(make_sheet("dice-football", game, 1, "otter"))])
    for document in (sheet, FORMS["scoresheet"].document(game)):
        sides = reader(pdf(document)).pages
        assert len(sides) <= 4
        assert max(x for side in sides for _, x, _, _ in placed(side)) < 570


def test_a_very_long_match_has_a_box_for_every_turn():
    game = read_rules('based_on = "rugby"\nperiods = 1\nturns = 240', "long.toml")
    sheet = pdf(FORMS["scoresheet"].document(game))
    found = [piece for page in reader(sheet).pages for piece in placed(page)]
    assert sum("240" in text for text, *_ in found) == 2
    assert min(y for _, _, y, _ in found) > 20


def test_the_ready_made_packs_are_up_to_date():
    remake = "Run: python -m classroom.cli.readymade"
    assert not readymade.stale(dict(readymade.documents(room()))), remake
    index = (readymade.FOLDER / "README.md").read_text("utf-8")
    assert index == readymade.index(COURSE), remake
    shipped = list(readymade.FOLDER.rglob("*-*.*"))
    linked = [readymade.FOLDER / link for link in re.findall(r"\]\((\w[^)]*)\)", index)]
    assert sorted(shipped) == sorted(linked)
    assert sum(file.stat().st_size for file in shipped) < 25_000_000


def test_a_change_of_wording_makes_a_pack_stale(tmp_path, monkeypatch):
    document = FORMS["rules"].document(load_game("rugby"))
    monkeypatch.setattr(readymade, "documents", lambda room: [("rules.pdf", document)])
    assert readymade.remake(room(), tmp_path) == ["rules.pdf"]
    assert readymade.remake(room(), tmp_path) == []
    document["blocks"][1]["words"] = ["Reworded."]
    assert readymade.remake(room(), tmp_path) == ["rules.pdf"]
    assert "Reworded." in words(tmp_path / "rules.pdf")


def test_a_word_file_is_remade_only_when_it_is_stale(tmp_path, monkeypatch):
    document = sheets_document(three_levels(COURSE.find("two-dice")))
    monkeypatch.setattr(readymade, "documents", lambda room: [("sheets.docx", document)])
    assert readymade.remake(room(), tmp_path) == ["sheets.docx"]
    assert readymade.remake(room(), tmp_path) == []
    document["title"] = "Reworded"
    assert readymade.remake(room(), tmp_path) == ["sheets.docx"]


def test_remaking_deletes_the_pdfs_that_are_no_longer_listed(tmp_path, monkeypatch):
    document = FORMS["rules"].document(load_game("rugby"))
    for name in ("old/inner/rules.pdf", "new/rules.pdf"):
        monkeypatch.setattr(readymade, "documents", lambda _, name=name: [(name, document)])
        readymade.remake(room(), tmp_path)
    left = sorted(path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*"))
    assert left == ["README.md", "new", "new/rules.pdf"]


def test_the_packs_are_in_teaching_order_in_their_index_and_their_folders():
    index = readymade.index(COURSE)
    plans = re.findall(r"\[plan\]\((.*?)\)", index)
    assert [Path(it).stem for it in sorted(plans)] == [f"{it.name}-plan" for it in COURSE.in_order]
    assert "| 5. The chance of a try | [plan](2-probability/5-chance-of-a-try/" in index
    assert "[Overview](2-probability/probability-overview.pdf)" in index
