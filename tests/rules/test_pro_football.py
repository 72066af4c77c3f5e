from fractions import Fraction

import pytest
from charts import chart

import classroom
from classroom.figures.charts import box_score
from classroom.rules.files.draft import Draft
from classroom.rules.files.reader import read_rules
from classroom.rules.files.writer import write_rules
from classroom.rules.wording.words import how_to_play

LEVEL = "1 2 " * 24


def test_home_is_on_top_and_opens_the_odd_quarters_with_no_toss():
    match = classroom.play("pro-football", dice=LEVEL)
    assert "".join("HV"[turn.team] for turn in match.turns) == "HHHVVVVVVHHH" * 2
    assert [row[0] for row in box_score(match, match.game.teams).rows] == ["Home", "Visitor"]
    assert "Home goes first. The other team starts the next quarter." in how_to_play(match.game)
    assert {classroom.play("pro-football", code=code).turns[0].team for code in "abcdef"} == {0}


@pytest.mark.parametrize(
    ("dice", "score"),
    [
        *(("3 3 1 1", (6, 0)), ("5 5 1 2", (7, 0)), ("4 6 4", (3, 0)), ("5 6 5", (0, 0))),
        *((LEVEL + "2 3 3", (0, 6)), (LEVEL + "1 3 3", (6, 0))),
    ],
)
def test_the_chart_and_overtime(dice, score):
    assert classroom.play("pro-football", dice=dice).score == score


def test_the_odds_by_hand():
    six, three = Fraction(6, 36) * Fraction(1, 36), Fraction(4, 36) * Fraction(4, 6)
    points = {0: Fraction(5, 6) - three, 3: three, 6: six, 7: 35 * six}
    assert classroom.turn_points("pro-football") == points
    assert classroom.team_score("pro-football").mean == 12 * sum(n * p for n, p in points.items())


@pytest.mark.parametrize("toss", [True, False])
@pytest.mark.parametrize("swap", [True, False])
def test_any_game_can_swap_with_or_without_a_toss(toss, swap):
    game = chart(("otherwise", {"scores": "goal"}), turns=1, periods=2, toss=toss, swap=swap)
    assert [game.slot(n, 0)[1] for n in range(4)] == [0, 1, int(swap), int(not swap)]
    assert read_rules(write_rules(Draft.of(game)), "written") == game


def test_a_file_from_before_there_was_such_a_key_may_have_a_score_called_swap():
    assert chart(("otherwise", {"scores": "swap"}), points={"swap": 2}).main == "swap"
