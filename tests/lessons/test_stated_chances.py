"""For each game that a lesson offers, each chance that it states agrees with the match engine."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache

import brute
import pytest
from shipped import offered, slides

from classroom import load_game
from classroom.lessons import COURSE
from classroom.lessons.how_likely.events import match_events
from classroom.lessons.shared.clubs import two_stage
from classroom.odds.distribution import percent
from classroom.rules.match import Choice, Match

STATED = re.compile(r"\d+/\d+|(?:under |over )?[\d.]*\d%")


def moves(match):
    """Each match that the next move can give, with its chance. Teams take the first choice."""
    awaiting = match.awaiting
    if isinstance(awaiting, Choice):
        return [(match.after(awaiting.rolls[0].key), Fraction(1))]
    ways = Counter(line.faces[0] for line in awaiting.lines.values())
    return [(match.after(faces), Fraction(n, 6**awaiting.dice)) for faces, n in ways.items()]


@cache
def one_turn(game, event):
    """How the engine's first turn can end: its points or events, and whether it costs a turn."""

    def ends(match, chance):
        if match.turns and not match.mid_turn:
            first = match.turns[0]
            return Counter(
                {(first.count(event) if event else first.points, match.carded(0)): chance}
            )
        return sum((ends(after, chance * it) for after, it in moves(match)), Counter())

    return ends(Match.start(replace(game.lasting(2), in_a_row=False), toss=False), Fraction(1))


@cache
def first_team(game, turns, event=None):
    """The chance of each total of points, or of an event, after so many turns."""
    states = {(0, False): Fraction(1)}
    for _ in range(turns):
        before, states = states, Counter()
        for (total, missing), so_far in before.items():
            for (more, card), chance in (
                {(0, False): 1} if missing else one_turn(game, event)
            ).items():
                states[total + more, card] += so_far * chance
    return sum((Counter({total: it}) for (total, _), it in states.items()), Counter())


def at_least_one(game, turns, event=None):
    return 1 - first_team(game, turns, event)[0]


def first_roller_wins(game):
    return brute.winner((None, None))(Match(game, game.opening, period=game.periods))[0]


def lesson_4(game):
    game = two_stage(game)
    chance = at_least_one(game, 1, game.main)
    return {"branches": [chance], "our-dice": [chance]}


def lesson_5(game):
    scores, mains = (first_team(game, game.match_turns, it) for it in (None, game.main))
    start = max(0, int(brute.mean(mains)) - 2)
    bands = Counter()
    for count, chance in mains.items():
        bands[min(max(count - start, 0), 4)] += chance
    level = [
        sum(it**2 for it in first_team(game, turns).values())
        for turns in (game.match_turns, max(1, game.match_turns // 3))
    ]
    return {"final-scores": [scores[0], *(bands[n] for n in range(5))], "shorter": level}


def lesson_6(game):
    some = at_least_one(game, min(game.turns, 5), game.main)
    each = [
        at_least_one(game, 1, event) for event in (game.main, "field_goal") if event in game.points
    ]
    counts = first_team(game, min(game.turns, 5), game.main)
    return {
        "chances": each,
        "at-least-one": [some],
        "pool": [some],
        "how-many": [counts[0], counts[1]],
    }


def lesson_7(game):
    def last_roll(behind, key):
        """The second team is about to choose, with nothing else left to play."""
        (line,) = (it for it in game.opening.outcomes if it.then[1:])
        (roll,) = (it for it in line.then if it.key == key)
        points = brute.turn_points(game, roll)
        return sum(chance for n, chance in points.items() if n > behind) + Fraction(
            points.get(behind, 0), 2
        )

    wins = first_roller_wins(game)
    last = [last_roll(behind, key) for behind in range(3) for key in ("kick", "two")]
    return {
        "overtime": [at_least_one(game, 1), wins],
        "pool": [wins],
        "last-roll": [*filter(None, last)],
    }


def lesson_9(game):
    return {"editor": [at_least_one(game, 1, game.main)]}


EXPECTED = {4: lesson_4, 5: lesson_5, 6: lesson_6, 7: lesson_7, 9: lesson_9}


def stated(lesson, game, screen):
    shown = slides(lesson.name, screen, game)
    return STATED.findall(" ".join(line for it in shown for line in (*it.words, *it.answer)))


def forms(chance):
    return {str(chance), percent(chance), percent(chance, 0)}


@pytest.mark.parametrize("number", EXPECTED)
def test_every_game_on_offer(number):
    lesson = COURSE.find(number)
    for game in offered(lesson):
        for screen, chances in EXPECTED[number](game).items():
            said = stated(lesson, game, screen)
            assert all(forms(it) & {*said} for it in chances), (game, screen, said, chances)
            percentages = {it for it in said if it.endswith("%")}
            assert percentages <= {form for it in chances for form in forms(it)}, (game, screen)


@pytest.mark.parametrize("game", offered(COURSE.find(10)), ids=lambda it: it.label)
def test_lesson_10s_events(game):
    events, points = match_events(game), first_team(game, 1)
    (under,), (just,) = (map(int, re.findall(r"\d+", events[it].words)) for it in "CE")
    assert [events[it].chance for it in "ACDE"] == [
        at_least_one(game, 1, game.main),
        sum(chance for total, chance in points.items() if total < under),
        at_least_one(game, 12, game.main),
        points[just],
    ]


@pytest.mark.parametrize("rules", [["cricket"], ["rugby", "yellow-card"], ["rugby"], ["hockey"]])
def test_lesson_6_is_true_of_a_game_that_it_does_not_offer(rules):
    lesson, game = COURSE.find(6), load_game(*rules)
    some = at_least_one(game, 5, game.main)
    for screen in ("at-least-one", "pool"):
        said = stated(lesson, game, screen)
        assert said[-1] == percent(some) and max(map(len, said)) < 12


def test_those_turns_add_up_to_the_engines_own_innings():
    def fours(match):
        if match.team or match.count("four", 0):
            return Fraction(match.count("four", 0) > 0)
        return sum(chance * fours(after) for after, chance in moves(match))

    game = load_game("cricket")
    assert fours(Match.start(game.lasting(5), toss=False)) == at_least_one(game, 5, "four")


def test_the_engine_knows_that_a_catch_costs_the_next_ball():
    game = load_game("cricket")
    assert percent(at_least_one(game, 5, game.main)) == "66.5%"
    assert percent(1 - (1 - at_least_one(game, 1, game.main)) ** 5) == "68.0%"
