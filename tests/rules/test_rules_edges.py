"""Unusual rules, at the points where the built-in games give no cover."""

from fractions import Fraction
from pathlib import Path

import pytest
from charts import to_the_end

from classroom import ClassroomError, load_game
from classroom.odds.paths import turn_points
from classroom.odds.winning import Outlook
from classroom.rules.files.reader import read_rules
from classroom.rules.match import Match

NOTHING = '{ on = "otherwise", name = "No" }'


def game(rolls, top='name = "Test"\nperiods = 1\nturns = 1', points="goal = 1"):
    """`rolls` holds each roll's dice and lines."""
    tables = (
        f"[roll.{key}]\ndice = {dice}\noutcomes = {lines}" for key, (dice, lines) in rolls.items()
    )
    return read_rules("\n".join([top, "[points]", points, *tables]), "test.toml")


def always(what):
    return f'[{{ on = "otherwise", name = "On", {what} }}]'


def goal_on(totals):
    return f'[{{ on = {totals}, name = "Goal", scores = "goal" }}, {NOTHING}]'


def test_the_opener_swaps_in_every_period():
    match = Match.start(read_rules('based_on = "rugby"\nperiods = 5\nturns = 1', "test.toml"))
    match = to_the_end(match.after(1), "otter")
    assert [turn.team for turn in match.turns[::2]] == [1, 0, 1, 0, 1]
    assert match.period == 4


def test_the_teams_keep_their_order():
    assert load_game("football").teams == ("Visitor", "Home")


def test_follow_up_points_count_towards_the_limit():
    rolls = {"a": (1, always('scores = "goal", then = "b"')), "b": (1, goal_on([6]))}
    with pytest.raises(ClassroomError, match="could score 10,200"):
        game(rolls, 'name = "Test"\nperiods = 1\nturns = 51', "goal = 100")


def test_a_shared_roll_counts_at_its_deepest():
    chain = {f"r{n}": (1, always(f'then = "r{n + 1}"')) for n in range(1, 6)}
    lines = '[{ on = [1], name = "A", then = "r2" }, { on = "otherwise", name = "B", then = "r1" }]'
    with pytest.raises(ClassroomError, match="6"):
        game({"start": (1, lines), **chain, "r6": (1, goal_on([6]))})


def test_a_very_long_chain_is_refused_before_it_is_followed():
    chain = {f"r{n}": (1, always(f'then = "r{n + 1}"')) for n in range(1000)}
    with pytest.raises(ClassroomError, match=r"\[roll.r5\]"):
        game(chain)


def test_a_game_must_score_without_anyone_choosing():
    nothing = f"[{NOTHING}]"
    with pytest.raises(ClassroomError, match="No turn can score"):
        game({"a": (1, always('then = ["b", "c"]')), "b": (1, nothing), "c": (1, goal_on([6]))})


@pytest.mark.parametrize("lines", ["[]", "[7]", '"goal"', "7"])
def test_outcomes_must_be_a_list_of_lines(lines):
    with pytest.raises(ClassroomError, match="outcomes"):
        game({"a": (1, lines)})


def test_a_choice_with_more_dice_than_the_usual_one_is_still_exact():
    rolls = {"a": (1, always('then = ["b", "c"]')), "b": (1, goal_on([6]))}
    scores = Fraction(27 + 25, 216)  # 10 or 12 on three dice
    wins = scores * (1 - scores)
    assert Outlook(game({**rolls, "c": (3, goal_on([10, 12]))})).at_start() == (wins, wins)


def test_a_version_1_file_with_every_key():
    file = Path(__file__).parents[1] / "samples/rules-1.toml"
    assert turn_points(load_game(file)) == {
        0: Fraction(5, 6),
        2: Fraction(1, 12),
        3: Fraction(1, 12),
    }
    varied = turn_points(load_game(file, "sevens-score"))
    assert varied == {0: Fraction(2, 3), 2: Fraction(11, 36), 4: Fraction(1, 36)}


def test_a_file_from_a_newer_release_says_to_upgrade():
    with pytest.raises(ClassroomError, match="upgrade"):
        read_rules('version = 2\nbased_on = "rugby"\nwind = 3', "test.toml")
