"""Rules files that are inside every limit, and yet misled a sheet or took too long."""

import shutil
import subprocess
import tracemalloc
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from charts import games
from hypothesis import given, settings
from printed import size, squeezed, words
from rooms import room
from shipped import make_sheet
from typer.testing import CliRunner

from classroom import ClassroomError, load_game, team_score
from classroom.cli import app
from classroom.odds.winning import Outlook, can_look_ahead, chance_with_plans
from classroom.printing.footers import read_footer
from classroom.school.league.playing import played
from classroom.school.league.simulation import play_leagues

CASES = Path(__file__).parents[1] / "samples" / "cases" / "rules"


def case(name):
    return load_game(CASES / f"{name}.toml")


@pytest.fixture
def printed(tmp_path):
    def run(lesson, name, *more):
        options = ["--game", str(CASES / f"{name}.toml"), "--out", str(tmp_path), *more]
        CliRunner().invoke(app, ["print", lesson, *options], catch_exceptions=False)
        return sorted(tmp_path.rglob("*.pdf"))

    return run


def test_a_chart_says_which_totals_otherwise_covers_when_it_scores(printed):
    assert "3 to 12" in case("otherwise-scores")._repr_html_()
    for lesson in ("rules", "chart-cards", "dice-football"):
        made = printed(lesson, "otherwise-scores", "--edition", "1")
        pdf = next(it for it in made if it.stem == lesson)
        assert squeezed("3 to 12") in words(pdf)


def test_a_footer_covers_the_order_of_lines():
    sheet = make_sheet("dice-football", case("order-a"), 2, "otter")
    assert read_footer(room(), sheet.footer, CASES / "order-a.toml").sheet == sheet
    with pytest.raises(ClassroomError, match="does not hold them"):
        read_footer(room(), sheet.footer, CASES / "order-b.toml")


def test_a_footer_from_release_1_still_works_and_says_what_it_cannot_tell():
    footer, said = "dice-football · edition 1 · house rules eff3b2 · level 2 · code otter", []
    found = read_footer(room(), footer, CASES / "order-a.toml", said.append).sheet
    assert found == make_sheet("dice-football", case("order-a"), 2, "otter", 1)
    assert "compare the questions" in said[0]


@pytest.mark.parametrize("ending", ["", ".", ". ", ",", "!", ", no. 4.", " · page 2."])
def test_a_stop_after_the_code_is_not_part_of_it(ending):
    footer = "two-dice, edition 1, rugby, level 2, code otter" + ending
    assert read_footer(room(), footer).sheet.code == "otter"


def test_a_game_with_a_choice_and_few_turns_has_fair_questions():
    game = case("choice")
    asked = [it.text for it in make_sheet("design-a-game", game, 2, "otter", 1).questions]
    assert any("the choice is always ‘Shoot’" in text for text in asked)
    last = make_sheet("impossible-scores", game, 2, "otter", 1).questions[-1]
    assert sum(map(int, last.parts[0].answer.split("+"))) in team_score(game)


@pytest.mark.sampled
@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")
@pytest.mark.parametrize(
    ("lesson", "name"),
    [
        *(("dice-football", "long-labels"), ("go-for-two", "wide-choice")),
        ("impossible-scores", "big-points"),
    ],
)
def test_an_extreme_game_prints_inside_the_margins(printed, lesson, name):
    made = printed(lesson, name, "--plan", "--code", "otter")
    assert len(made) == 3
    for pdf in made:
        boxes = subprocess.run(["pdftotext", "-bbox", pdf, "-"], capture_output=True, text=True)
        edges = [float(it.split('"')[0]) for it in boxes.stdout.split('xMax="')[1:]]
        assert max(edges) < size(pdf)[0] - 25


@pytest.mark.slow
def test_a_long_overtime_ends_in_memory_that_grows_with_its_moves():
    tracemalloc.start()
    match = next(played(case("rare-overtime"), ["fox"]))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert sum(match.score) == 1 and len(match.turns) > 10_000
    assert peak < 2_000 * len(match.turns)


def test_leagues_with_slow_overtime_are_played_fairly_or_refused():
    tables = list(play_leagues(case("slow-overtime"), 2, 2000, "otter"))
    assert not any(row.record.drawn for table in tables for row in table)
    assert 900 < Counter(table[0].team for table in tables)[0] < 1100
    with pytest.raises(ClassroomError, match="make a score likelier"):
        next(play_leagues(case("rare-overtime"), 16, 1000, "otter"))


def test_odds_that_would_take_minutes_are_refused_with_what_to_reduce():
    game = case("max-cards")
    with pytest.raises(ClassroomError, match="Use fewer turns"):
        team_score(game)
    assert sum(team_score(game.lasting(60)).values()) == 1


@settings(max_examples=40)
@given(games())
def test_fixed_plans_give_the_same_chance_by_either_route(game):
    keys = [roll.key for roll in game.rolls]
    for one in (game, replace(game, toss=not game.toss)):
        if can_look_ahead(one):
            plans = keys[-1], keys[len(keys) // 2]
            assert chance_with_plans(one, plans) == Outlook(one, plans).before_toss()[1]
