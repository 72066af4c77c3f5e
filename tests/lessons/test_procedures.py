"""What a device does for one trial has exactly the chance that its pool states."""

from collections import Counter
from fractions import Fraction

import pytest
from charts import BUILT_IN, built_in
from shipped import offered

from classroom.lessons import COURSE
from classroom.odds.procedures import scoring, two_dice
from classroom.odds.scores import times_scored
from classroom.script.lesson_script import packaged_script
from classroom.script.tools import Pool


def chance_by_following(steps):
    """Take out one step at a time, sharing its chances among the steps that lead to it."""
    leads = {}
    for place, step in enumerate(steps):
        assert len(step["table"]) == (6 ** step["dice"] if step["dice"] else len(step["choices"]))
        leads[str(place)] = ways = Counter()
        for result in step["table"]:
            ways[str(step["results"][result][1])] += Fraction(1, len(step["table"]))
    for name in reversed([*leads]):
        own = leads.pop(name)
        again = own.pop(name, 0)
        for ways in leads.values():
            share = ways.pop(name, 0) / Fraction(1 - again)
            ways.update({to: share * chance for to, chance in own.items()})
    return own["True"] / Fraction(1 - again)


def test_following_the_steps_can_tell_a_wrong_one():
    doubles = two_dice(lambda throw: throw[0] == throw[1], ignored=[(1, 1)])
    assert chance_by_following(doubles.to_json()) == Fraction(5, 35) != Fraction(1, 6)


@pytest.mark.parametrize("lesson", [*COURSE], ids=lambda it: it.name)
def test_every_pool_of_every_game(lesson):
    script = packaged_script(COURSE, lesson)
    names = [name for name in script.screens if name in ("tally", "mixed") or "pool" in name]
    for game in offered(lesson):
        for name in (*names, *({"our-dice"} & {*script.screens})):
            pool = script.screen(name, game, "otter")[1]
            if isinstance(pool, Pool) and (steps := pool.procedure.to_json())[0]["by_chance"]:
                assert chance_by_following(steps) == pool.chance, (name, game)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_set_of_turns_allows_for_cards(name):
    game = built_in(name)
    exact = times_scored(game.lasting(4), game.main).at_least(1)
    assert chance_by_following(scoring(game, 4).to_json()) == exact
