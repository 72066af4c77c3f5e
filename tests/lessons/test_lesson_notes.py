"""The figures that the teacher notes give in words."""

from fractions import Fraction

from shipped import cells

from classroom import load_game, team_score
from classroom.exercises.questions.totals import ways_of
from classroom.lessons import COURSE
from classroom.odds import experiments
from classroom.odds.distribution import percent
from classroom.odds.paths import chance_of
from classroom.odds.scores import times_scored
from classroom.odds.spread import ordinary
from classroom.odds.ways import impossible_scores
from classroom.rules.wording.words import listed
from classroom.school.league.table import fair_bonus

RUGBY, FOOTBALL = load_game("rugby"), load_game("football")


def notes(lesson):
    return " ".join(cell["source"] for cell in cells(COURSE.find(lesson).notebook))


def test_impossible_scores_in_other_games():
    assert min(impossible_scores(load_game("rugby", "league"))) > 100
    assert f"In football, {listed(impossible_scores(FOOTBALL))} are." in notes("2")


def test_the_fair_races():
    assert ways_of(range(3, 13, 2)) == 36 / 2
    for players, shares in ((3, [(4, 5, 6), (8, 9, 10)]), (4, [(5, 6), (8, 9), (4, 7)])):
        assert {ways_of(share) for share in shares} == {36 / players}
        assert " against ".join(str(share)[1:-1] for share in shares) in notes("3")


def test_sevens():
    full, sevens = team_score(RUGBY), team_score(load_game("rugby", "sevens"))
    assert (sevens.mean / full.mean, round(sevens.level / full.level)) == (Fraction(1, 3), 4)
    assert "a third as long, draws are about four times" in notes("5")


def test_the_bonus_is_one_that_a_team_can_reach():
    sevens = load_game("rugby", "sevens")
    four, two = map(times_scored(sevens, "try").at_least, (4, 2))
    assert (
        f"four tries come {percent(four, 1)} of the time and two come {percent(two, 0)}"
        in notes("8")
    )
    assert (fair_bonus(RUGBY), fair_bonus(sevens)) == (4, 2)


def test_no_touchdown_against_exactly_one():
    exact = experiments.main_events_in(FOOTBALL, 5).exact
    assert exact[0] == exact[1]
    assert f"each other: {exact[0]}." in notes("6")


def test_designing_a_game():
    def with_tries_on(total):
        return chance_of(RUGBY, "try") + Fraction(ways_of([total]), 36)

    assert with_tries_on(3) == with_tries_on(11) == Fraction(1, 6)
    assert {ways_of(totals) for totals in ((5, 6), (4, 7), (2, 3, 7))} == {9}
    low, high = ordinary(Fraction(9, 36), 36)
    for words in (
        f"is {with_tries_on(4)},",
        "5 and 6, or 4 and 7, or 2, 3 and 7",
        f"{low} to {high}",
    ):
        assert words in notes("9")
