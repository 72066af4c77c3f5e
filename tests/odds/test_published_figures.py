"""The published figures, and those from a separate calculation, worked out from the charts."""

import json
from fractions import Fraction
from itertools import permutations
from pathlib import Path

import pytest
from charts import throws

from classroom import ClassroomError, load_game, team_score
from classroom.odds.paths import chance_of, turn_points
from classroom.odds.scores import times_scored
from classroom.odds.ways import impossible_scores, scoring_values, ways_to
from classroom.odds.winning import Outlook
from classroom.rules.match import Match
from classroom.rules.wording.real_dice import play_typed

FIGURES = json.loads(
    (Path(__file__).parents[1] / "samples/reference-figures.json").read_text("utf-8")
)
RUGBY, FOOTBALL = load_game("rugby"), load_game("football")


def exact(chances):
    return {int(value): Fraction(chance) for value, chance in chances.items()}


def tries(game):
    counts = times_scored(game, "try")
    return [*map(counts.chance, range(4)), counts.at_least(4)]


def check_team_score(game, figures):
    score = team_score(game)
    for name, value in (("mean", score.mean), ("nil", score[0]), ("level", score.level)):
        assert value == Fraction(figures[name]["fraction"])
        assert value == pytest.approx(figures[name]["decimal"], abs=1e-9)
    assert max(score) == figures["highest"]
    assert [n for n in range(max(score)) if n not in score] == figures["impossible"]


@pytest.mark.parametrize("name", FIGURES["rugby"])
def test_rugbys_reference_figures(name):
    figures = FIGURES["rugby"][name]
    game = RUGBY if name == "standard" else load_game("rugby", name)
    assert dict(turn_points(game)) == exact(figures["attack_points"])
    check_team_score(game, figures["team_score"])
    assert impossible_scores(game) == figures["team_score"]["impossible"]
    assert tries(game) == pytest.approx(figures["tries_0_1_2_3_4plus"], abs=1e-9)


@pytest.mark.parametrize(
    ("name", "variations"), [("always_kick", []), ("always_two", ["two-point"])]
)
def test_footballs_reference_figures(name, variations):
    game, figures = load_game("football", *variations), FIGURES["football"][name]
    assert dict(turn_points(game)) == exact(figures["roll_points"])
    check_team_score(game, figures["team_score"])


@pytest.mark.parametrize(("name", "chance"), FIGURES["football"]["home_wins"].items())
def test_how_often_the_home_side_wins(name, chance):
    _, visitor, _, home = name.split("_")
    wins = Outlook(FOOTBALL, (visitor, home)).at_start()
    assert wins[1] == pytest.approx(chance, abs=1e-9)
    assert sum(wins) == 1


def test_rugbys_published_figures():
    points, score = turn_points(RUGBY), team_score(RUGBY)
    assert chance_of(RUGBY, "try") == Fraction(1, 9)
    assert [round(100 * float(points[n]), 1) for n in (7, 5, 3, 0)] == [7.4, 3.7, 5.6, 83.3]
    assert round(float(points.mean), 2) == 0.87
    assert (round(score.mean), round(team_score(load_game("rugby", "short")).mean)) == (21, 14)
    assert score.middle() == (8, 34)
    assert score.between(8, 34) == Fraction(
        FIGURES["rugby"]["standard"]["score_8_to_34"]["fraction"]
    )
    assert round(100 * score.level) == 3
    assert round(1 / score[0], -1) == 80
    assert [round(100 * share) for share in tries(RUGBY)] == [6, 18, 26, 23, 27]
    assert [len(list(ways_to(n, scoring_values(RUGBY)))) for n in (15, 21)] == [3, 4]


def test_footballs_published_figures():
    assert impossible_scores(FOOTBALL) == FIGURES["football"]["impossible_with_every_choice"]
    assert Outlook(FOOTBALL.lasting(1)).first_in_overtime(0) == Fraction(9, 16)
    kick, two = FOOTBALL.opening.outcomes[0].then
    assert (turn_points(FOOTBALL, kick).mean, turn_points(FOOTBALL, two).mean) == (
        Fraction(5, 6),
        1,
    )


def test_practice_rugby_gives_about_twenty_additions():
    game = load_game("practice")
    assert (len(game.rolls), game.opening.dice, scoring_values(game)) == (1, 1, (3, 5, 7))
    assert turn_points(game).at_least(1) * game.match_turns == 20
    assert "not the real chart" in game.title


def rugby_attack(a, b, c, d):
    """The published chart, written out by hand."""
    if a + b in (2, 12):
        return 5 + 2 * (c >= 3)
    if a + b == 7:
        return (5 + 2 * (d >= 3)) * (c >= 5)
    return 3 * ((a + b == 11 and c >= 3) or (a + b == 3 and c >= 5))


def football_roll(a, b, c, _):
    return 6 + (c != 1) if a == b else 3 * ({a, b} in ({4, 6}, {5, 6}) and c <= 3)


@pytest.mark.parametrize(("game", "by_hand"), [(RUGBY, rugby_attack), (FOOTBALL, football_roll)])
def test_every_face_of_the_chart_is_the_published_one(game, by_hand):
    for dice in throws(4):
        match = Match.start(game, toss=False).after(dice[:2])
        for die in dice[2:]:
            match = play_typed(match, str(die)) if match.mid_turn else match
        assert match.score == (by_hand(*dice), 0), dice


def test_variations_combine_in_any_order():
    names = ("short", "league", "yellow-card", "penalty-try")
    first, *others = (load_game("rugby", *order) for order in permutations(names))
    assert all(game == first and game.label == first.label for game in others)
    with pytest.raises(ClassroomError, match="Choose one"):
        load_game("rugby", "short", "sevens")
