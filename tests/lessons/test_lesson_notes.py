"""The figures that the teacher notes give in words."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest
from shipped import cells, offered, script, slides

from classroom import load_game
from classroom.exercises.questions.totals import ways_of
from classroom.lessons import COURSE
from classroom.odds import experiments
from classroom.odds.distribution import percent
from classroom.odds.paths import chance_of, routes
from classroom.odds.scores import times_scored
from classroom.odds.spread import ordinary
from classroom.odds.ways import impossible_scores
from classroom.rules.wording.words import listed
from classroom.school.league.table import fair_bonus

RUGBY, FOOTBALL = load_game("rugby"), load_game("football")


def notes(lesson, game=None):
    its = script(lesson)
    words = " ".join(cell["source"] for cell in cells(its.lesson.notebook))
    return its.fill(words, game or load_game(its.lesson.game))


def test_impossible_scores_in_other_games():
    assert min(impossible_scores(load_game("rugby", "league"))) > 100
    assert f"In dice football, {listed(impossible_scores(FOOTBALL))} are." in notes("2")


def test_the_fair_races():
    assert ways_of(range(3, 13, 2)) == 36 / 2
    for players, shares in ((3, [(4, 5, 6), (8, 9, 10)]), (4, [(5, 6), (8, 9), (4, 7)])):
        assert {ways_of(share) for share in shares} == {36 / players}
        assert " against ".join(str(share)[1:-1] for share in shares) in notes("3")


def test_the_bonus_is_one_that_a_team_can_reach():
    sevens = load_game("rugby", "sevens")
    four, two = map(times_scored(sevens, "try").at_least, (4, 2))
    assert four < 0.01
    assert f"2 tries, which a team gets in {percent(two, 0)} of" in notes("8")
    assert (fair_bonus(RUGBY), fair_bonus(sevens)) == (4, 2)


def test_no_touchdown_against_exactly_one():
    exact = experiments.main_events_in(FOOTBALL, 5).exact
    assert exact[0] == exact[1]
    assert slides(6, "how-many")[-1].answer == [
        "None: 40.2%. Exactly one: 40.2%. They are equally likely."
    ]


def test_designing_a_game():
    def with_tries_on(total):
        return chance_of(RUGBY, "try") + Fraction(ways_of([total]), 36)

    assert with_tries_on(3) == with_tries_on(11) == Fraction(1, 6)
    assert {ways_of(totals) for totals in ((5, 6), (4, 7), (2, 3, 7))} == {9}
    low, high = ordinary(Fraction(9, 36), 36)
    for words in (
        "Letting 3 or 11 give a try too",
        "5 and 6, or 4 and 7, or 2, 3 and 7",
        f"{low} to {high}",
    ):
        assert words in notes("9")


@pytest.mark.parametrize("game", offered(COURSE.find(9)), ids=lambda it: it.label)
def test_each_total_that_lesson_9s_notes_name_hits_the_target(game):
    found = re.search(r"Letting (.*?) give", notes("9", game))
    scoring = next(it for it in game.opening.outcomes if game.main in it.scores) if found else None
    for total in map(int, re.findall(r"\d+", found[1]) if found else ()):
        ways = 0
        for throw, line in game.opening.lines.items():
            only = replace(
                game.opening,
                outcomes=(
                    replace(
                        scoring if sum(throw) == total else line, faces=tuple(game.opening.lines)
                    ),
                ),
            )
            ways += sum(route.chance for route in routes(only, game.main))
        assert ways / 36 == Fraction(1, 6)
