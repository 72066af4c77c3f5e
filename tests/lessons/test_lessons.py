import json
import re
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import ipywidgets as w
import numpy as np
import pytest
from driving import buttons, click, control, fill, markup, press, text, visible
from shipped import cells, screens_shown, script, slides

import classroom
from classroom import load_game
from classroom.exercises.course import START_PAGE, materials
from classroom.exercises.questions.hunt import Hunt
from classroom.figures.plots import frequencies
from classroom.figures.plots.canvas import Canvas
from classroom.figures.tree import turn_tree
from classroom.lessons import COURSE
from classroom.lessons.dice_football.sets import run_length
from classroom.odds import experiments
from classroom.odds.paths import routes
from classroom.odds.ways import impossible_scores
from classroom.script.blanks import IN_EVERY_LESSON
from classroom.script.dice_grid import DiceGrid
from classroom.store.tab_state import TabState
from classroom.widgets.own_trials import OwnTrials
from classroom.widgets.screens.activity import ActivityView
from classroom.widgets.screens.score_grid import ScoreGrid

RUGBY, FOOTBALL = load_game("rugby"), load_game("football")
SAMPLES = Path(__file__).parents[1] / "samples"
RELEASED = [json.loads((SAMPLES / f"cells-{it}.json").read_bytes()) for it in ("1.0", "1.1")]
every_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)


@every_lesson
def test_a_lesson_has_an_aim_its_parts_and_honest_minutes(lesson):
    found = cells(lesson.notebook)
    headings = [line for c in found for line in c["source"].splitlines() if line.startswith("## ")]
    minutes = [int(m) for m in re.findall(r"\((\d+) minutes?\)", " ".join(headings))]
    assert found[0]["source"].startswith(f"# {lesson.title}\n\n")
    assert sum(minutes) == 55
    assert len(minutes) == sum("Extension" not in heading for heading in headings)
    parts = [re.match(r"## ([\w -]+?)(:| \()", it)[1] for it in headings]
    assert parts[0] == "Today" and {"Warm-up", "Activity", "Discussion"} <= {*parts}
    assert ("Example", "Your turn") in pairwise(parts)
    assert parts[len(minutes) - 3 : len(minutes)] == ["Hinge question", "Practice", "Exit question"]
    assert minutes[-2] >= 20
    assert any("Today you will learn" in c["source"] for c in found)
    notes = " ".join(c["source"] for c in found if "teacher-notes" in c["metadata"].get("tags", []))
    assert "Prepare" in notes
    assert "no computers" in notes


@every_lesson
def test_notebooks_hold_no_outputs_and_their_links_lead_somewhere(lesson):
    for folder, name in [(f, lesson.notebook) for f in ("notebooks", "worksheets")] + [
        ("notebooks", START_PAGE)
    ]:
        for cell in cells(name, folder):
            assert not cell.get("outputs")
            for link in re.findall(r"\]\(([^)#]+)\)", cell["source"]):
                assert (materials() / folder / link).exists()
    assert f"({lesson.notebook})" in classroom.desk("lessons")._repr_markdown_()


@every_lesson
def test_a_notebook_shows_every_screen_and_has_no_unknown_blank(lesson):
    shown = screens_shown(lesson)
    released = re.findall(
        r'show\("(.+?)"',
        " ".join(cell for it in RELEASED for cell in it.get(f"notebooks/{lesson.notebook}", ())),
    )
    its = script(lesson.name)
    assert {it for it in its.screens if not re.match("rules|example-|your-turn-", it)} <= {
        *shown,
        *released,
    }
    assert its.faults == [] and its.notebook.version == 2
    assert {*its.blanks} - {*IN_EVERY_LESSON} <= {*its.blanks_in_cells}


@every_lesson
def test_what_is_no_surprise_waits_until_after_the_exit_question(lesson):
    shown = screens_shown(lesson)
    early = [it for name in shown[: shown.index("exit")] for it in slides(lesson.name, name)]

    assert not any("a surprise" in " ".join(it.words) for it in early)


def test_each_lesson_has_its_own_number():
    assert len({lesson.number for lesson in COURSE}) == len(COURSE.lessons)


@pytest.mark.sampled
@pytest.mark.parametrize("game", [None, "cricket"])
@every_lesson
def test_every_reveal_changes_its_part_in_any_game(lesson, game):
    view = classroom.lesson(lesson.name, game)
    for name in screens_shown(lesson):
        part = view.show(name)
        assert game or not markup(part).strip().startswith('<p class="dc-notice'), name
        assert text(part) or buttons(part), name
        for label in [label for label in buttons(part) if label.startswith("Reveal")]:
            before = markup(part)
            press(part, label)
            assert markup(part) != before, f"{name}: {label}"


def test_the_chance_of_a_try_is_nowhere_in_the_page_until_reveal():
    lesson = classroom.lesson("chance-of-a-try")
    parts = [lesson.show(name) for name in screens_shown(COURSE.lessons[3])]
    prose = " ".join(cell["source"] for cell in cells(COURSE.lessons[3].notebook))
    page = prose + " ".join(
        text(p) + " ".join(re.findall(r'(?:alt|label)="(.*?)"', markup(p))) for p in parts
    )
    assert not re.search(r"1 ?/ ?9|1 in 9|11\.1", page)
    press(lesson.show("experiment"), "Reveal")
    assert "Try: 1/9" in markup(lesson.show("experiment"))


def test_the_clicker_shows_each_tree_blank_before_its_numbers():
    tree, seen = classroom.lesson("chance-of-a-try").show("branches"), []
    while not seen or click(tree):
        seen.append((re.search(r'aria-label="(.*?)"', markup(tree))[1], text(tree)))
    blank_counts, counts, blank_fractions, fractions, asked, answered = seen
    assert "36 attacks (Try: 2; Line break: 6 (Try: 2; No try: 4); No try: 28)" in counts[0]
    assert "Line break: 6 in 36 (Try: 2 in 6" in fractions[0]
    assert "28" not in blank_counts[0] + blank_fractions[0]
    assert "11.1%" in answered[1] and "11.1%" not in asked[1]


def test_every_part_follows_the_game():
    lesson = classroom.lesson("impossible-scores")
    grid = lesson.show("grid")
    fill(lesson._picker, "league", True)
    assert {"+ 1", "+ 2", "+ 4", "+ 6"} <= set(buttons(grid))


def test_a_misspelt_part_or_desk_names_the_nearest():
    with pytest.raises(classroom.ClassroomError, match='Did you mean "tree"'):
        classroom.lesson("4").show("tre")
    with pytest.raises(classroom.ClassroomError, match='Did you mean "print"'):
        classroom.desk("printing")


def test_the_numbers_in_the_lessons_prose():
    at_once, by_a_break = routes(RUGBY.opening, "try")
    assert turn_tree(RUGBY).whole_count == 36
    assert at_once.chance == by_a_break.chance  # "the two routes happen to be equally likely"
    assert [step.chance for step in by_a_break.steps] == [Fraction(1, 6), Fraction(1, 3)]
    assert (RUGBY.points["conversion"], RUGBY.points["penalty"]) == (2, RUGBY.points["drop_goal"])
    assert (run_length(FOOTBALL), FOOTBALL.turns, 2 * FOOTBALL.periods) == (5, 5, 8)
    assert FOOTBALL.opening.lines[5, 5].name == "Touchdown"
    assert (min(experiments.dice_total().exact), max(experiments.dice_total().exact)) == (2, 12)


@pytest.mark.parametrize(
    "experiment",
    [
        experiments.dice_total(),
        experiments.main_event(RUGBY),
        experiments.points_a_turn(FOOTBALL),
        experiments.final_score(load_game("rugby", "yellow-card")),
        experiments.main_events_a_match(RUGBY),
        experiments.main_events_in(FOOTBALL, 5),
    ],
    ids=lambda experiment: experiment.measure,
)
def test_an_experiments_dice_agree_with_its_exact_marks(experiment, monkeypatch):
    seeded = np.random.default_rng(1)
    monkeypatch.setattr(np.random, "default_rng", lambda seed=None: seeded)
    shares = np.bincount(experiment.run(100_000)) / 100_000
    for value, share in enumerate(shares):
        assert share == pytest.approx(float(experiment.exact.chance(value)), abs=0.005)
        assert not share or value in experiment.exact


def test_trials_add_up_in_one_image_that_is_replaced_in_place():
    part = classroom.lesson("two-dice").show("totals")
    for label in ("+1", "+10", "+100", "+1,000"):
        press(part, label)
    assert "1,111 rolls" in text(part)
    assert markup(part).count("<img") == 1
    press(part, "Start again")
    assert "in 0 rolls" in markup(part)


def test_the_plot_tells_impossible_scores_from_those_not_yet_seen(monkeypatch):
    drawn, marks = {}, frequencies._marks

    def record(values, y, shape, label=""):
        drawn[shape] = list(values)
        return marks(values, y, shape, label)

    monkeypatch.setattr(frequencies, "_marks", record)
    plot = frequencies.Frequencies(experiments.final_score(RUGBY), impossible_scores(RUGBY))
    Canvas().jpeg(plot.plotted({0: 1, 5: 2, 7: 1}, exact=False))
    assert (drawn["o"][:5], drawn["x"]) == ([1, 2, 3, 4, 6], [])
    Canvas().jpeg(plot.plotted({0: 1, 5: 2, 7: 1}, exact=True))
    assert (drawn["o"][:3], drawn["x"]) == ([3, 6, 8], [1, 2, 4])


def test_the_long_run_goes_to_a_million_and_no_further():
    part = classroom.lesson("the-long-run").show("settling")
    press(part, "To 100")
    press(part, "To 1,000,000")
    assert re.search(r"Try: 1\d\d,\d{3} in 1,000,000 attacks", text(part))
    assert control(part, "To 10").disabled and control(part, "To 1,000,000").disabled
    press(part, "New run")
    assert "attacks" not in text(part) and not control(part, "To 10").disabled


def test_the_map_agrees_with_the_last_roll_worked_by_hand():
    part = classroom.lesson("go-for-two").show("map")
    press(part, "Reveal")
    assert "Kick wins 41.7%. Go for two wins 50.0%." in text(part)  # 5/6 × 1/2 against 1/2
    last_turn = re.search(r"; 0: (.*?);", markup(part))[1].split(", ")
    assert last_turn[9:11] == ["T", "K"]  # for leads of −1 and 0
    fill(part, "Lead", 10)
    assert "A lead of 0, with 0 to come. Kick wins 91.7%. Go for two wins 75.0%." in text(part)


def test_the_dice_grid_lights_a_line_of_the_chart():
    grid = ActivityView(DiceGrid(FOOTBALL))
    press(grid, "Field goal attempt")
    assert "Lit: 4 and 6; 5 and 6; 6 and 4; 6 and 5." in markup(grid)
    press(grid, "Reveal")
    assert "4 outcomes" in text(grid)
    press(grid, "7")
    assert "outcomes" not in text(grid)


def test_a_pupil_collects_every_way_to_15():
    grid = ScoreGrid(RUGBY, TabState())
    press(grid, "15")
    for way, reply in [
        ("753", "makes 15!"),
        ("357", "that way already"),
        ("555", "makes 15!"),
        ("33333", "makes 15!"),
    ]:
        press(grid, "Is that all the ways?")
        assert "Yes." not in text(grid)
        for value in way:
            press(grid, f"+ {value}")
        assert reply in text(grid)
    press(grid, "Is that all the ways?")
    assert "Yes. 15 has just 3 ways." in text(grid)


def test_167_is_impossible_only_within_one_match():
    grid = ScoreGrid(RUGBY, TabState())
    fill(grid, "Scores", 151)
    press(grid, "167")
    press(grid, "It cannot be made")
    assert "167 can be made" in text(grid)
    fill(grid, "Only one match", True)
    press(grid, "It cannot be made")
    assert "at least 25 scores" in text(grid)
    assert control(grid, "167", w.Button).description == "167 ✗"


@pytest.mark.parametrize(
    ("score", "reason"),
    [(2, "smallest score is 3"), (4, "leaves 1 to make"), (163, "at least 25 scores")],
)
def test_the_reason_that_a_score_is_impossible(score, reason):
    assert reason in Hunt(RUGBY, score, one_match=True).why_not()


def test_a_pupils_tally_counts_every_roll():
    tally = OwnTrials(RUGBY)
    press(tally, "+100")
    press(tally, "+10")
    counts = re.findall(r"points: (\d+)", markup(tally))
    assert sum(map(int, counts)) == 110
    assert any(isinstance(one, w.HTML) and "in 110 attacks" in one.value for one in visible(tally))
