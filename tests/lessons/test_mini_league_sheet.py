"""Each key, worked out again from nothing but what the pupil sees."""

import pytest
from charts import BUILT_IN, built_in, games
from hypothesis import given, settings
from hypothesis import strategies as st
from league_route import agrees
from shipped import make_sheet

from classroom.exercises.questions.parts import Explain
from classroom.exercises.questions.question import LEVELS


def check_sheets(game, code):
    for level in LEVELS:
        for question in make_sheet("mini-league", game, level, code, 1).questions:
            if not isinstance(question.parts[0], Explain):
                assert agrees(game, question), question


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_games(name):
    for code in ("otter", "heron", name):
        check_sheets(built_in(name), code[:20])


@settings(max_examples=25)
@given(games(), st.text("abc234", min_size=1, max_size=5))
def test_house_rules(game, code):
    check_sheets(game, code)
