"""What is shared or cached cannot be changed, and says what it is in a line."""

import copy
import pickle
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from pathlib import PurePath

import pytest
from charts import to_the_end
from shipped import make_sheet

from classroom import load_game
from classroom.common.frozen import FrozenMap
from classroom.exercises.questions.targets import targets
from classroom.lessons import COURSE
from classroom.rules.files.draft import Draft
from classroom.rules.match import Match

GAME = load_game("rugby", "yellow-card")
VALUES = [GAME, to_the_end(Match.start(GAME), "otter")]
VALUES += [make_sheet(lesson.name, None, 1, "otter") for lesson in COURSE]


def changeable(value, seen):
    if id(value) in seen or callable(value):
        return []
    seen[id(value)] = value
    if is_dataclass(value) and value.__dataclass_params__.frozen:
        inside = [getattr(value, one.name) for one in fields(value)] + [
            *getattr(value, "__dict__", {}).values()
        ]
    elif isinstance(value, tuple | frozenset | FrozenMap):
        inside = value.values() if isinstance(value, Mapping) else value
    else:
        return [] if isinstance(value, str | int | float | Fraction | PurePath | None) else [value]
    return [found for one in inside for found in changeable(one, seen)]


@pytest.mark.parametrize("value", [*VALUES, targets(GAME), Draft.of(GAME)], ids=lambda it: "")
def test_nothing_inside_can_change(value):
    assert changeable(value, {}) == []


@pytest.mark.parametrize("value", VALUES, ids=repr)
def test_a_short_repr(value):
    assert len(repr(value)) < 80


def test_a_game_can_be_copied_but_not_changed():
    assert pickle.loads(pickle.dumps(GAME)) == copy.deepcopy(GAME) == GAME
    with pytest.raises(TypeError):
        GAME.points["try"] = 99
