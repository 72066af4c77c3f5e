"""The Python names, as a notebook uses them."""

import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import brute
import numpy as np
import pandas as pd
import pytest
from charts import BUILT_IN, built_in
from IPython.core.formatters import DisplayFormatter
from matplotlib import pyplot
from matplotlib.figure import Figure
from pupils import answer, blank, finished

import classroom
from classroom.rules.files import reader

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def no_windows():
    pyplot.switch_backend("agg")
    yield
    pyplot.close("all")


def shown(value):
    return DisplayFormatter().format(value)[0]


def bar_tops(ax, which=0):
    paths = (path.vertices for path in ax.collections[which].get_paths())
    return {round(corners[:4, 0].mean()): corners[:, 1].max() for corners in paths}


def test_importing_stays_light():
    script = (
        "import sys, classroom; classroom.team_score(classroom.load_game('rugby'))\n"
        "classroom.play('rugby')\n"
        "print({'matplotlib', 'pandas', 'numpy', 'typst'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"set()"


@pytest.mark.parametrize("name", [name for name in classroom.__all__ if name.islower()])
def test_each_function_has_an_example(name):
    assert ">>> " in getattr(classroom, name).__doc__


def test_the_readmes_five_lines(capsys):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    assert len([*filter(None, code.splitlines())]) == 5
    exec(code, {})
    assert f"# {capsys.readouterr().out}" in code and len(bar_tops(pyplot.gca())) > 40


def test_values_show_themselves_briefly():
    game = classroom.load_game("football")
    for value, words in (
        (game, "Field goal attempt"),
        (classroom.play(game, dice="2 2 4"), "So far: Visitor 7, Home 0."),
        (classroom.turn_points(game), "5/36"),
        (classroom.team_score(game), "The mean is 235/9, or about 26.11."),
    ):
        forms = shown(value)
        assert words in forms["text/plain"] and words in forms["text/html"]
        assert len(forms["text/plain"].splitlines()) < 20
    assert "100 matches of College dice football" in repr(classroom.simulate(game, 100))


def test_a_games_name_stays_text(tmp_path):
    (tmp_path / "a.toml").write_text('based_on = "hockey"\nname = "<b>$x^$"', "utf-8")
    assert "<b><span>" not in shown(classroom.load_game(tmp_path / "a.toml"))["text/html"]
    classroom.team_score(tmp_path / "a.toml").plot().figure.canvas.draw()


def test_a_public_game_is_the_same_game():
    public, plain = classroom.load_game("rugby"), reader.load_game("rugby")
    assert public == plain == public and hash(public) == hash(plain)
    assert classroom.load_game(public, "league") == reader.load_game("rugby", "league") != public


@pytest.mark.parametrize("name", BUILT_IN)
def test_exact_chances_agree_with_brute_force(name):
    game = built_in(name)
    assert classroom.turn_points(game) == brute.turn_points(game)
    for event in game.points:
        assert classroom.chance_of(game, event.replace("_", " ")) == brute.event_chance(game, event)


def test_a_score_has_ways_just_when_it_is_possible():
    for name in ("rugby", "football"):
        gaps = classroom.impossible_scores(name)
        assert [score for score in range(160) if not classroom.ways_to(name, score)] == [
            gap for gap in gaps if gap < 160
        ]
    assert [classroom.ways_to("rugby", n) for n in (167, 168, 10**9)] == [[], [(7,) * 24], []]


def test_a_simulations_frame():
    matches = classroom.simulate("rugby", 5000, code="otter")
    frame = matches.to_frame()
    assert [*frame.index] == [*range(matches.scores.max() + 1)] and frame["count"].sum() == 10_000
    assert frame.loc[4].tolist() == [0, 0, 0] and frame.loc[0, "exact"] == Fraction(5, 6) ** 24
    assert frame.loc[7, "frequency"] == (matches.scores == 7).mean()


def test_turns_are_a_list_of_points_or_of_counts():
    turns = classroom.simulate_turns("rugby", 3600, code="otter")
    tries = classroom.simulate_turns("rugby", 3600, code="otter", event="try")
    assert set(turns) == {0, 3, 5, 7} and len(turns) == 3600 and turns[:2] == [*turns][:2]
    assert (np.asarray(tries) == (np.asarray(turns) >= 5)).all()


@pytest.mark.parametrize("simulate", [classroom.simulate, classroom.simulate_turns])
def test_a_plot_draws_its_frame_on_the_axes_that_it_is_given(simulate):
    trials, ax = simulate("rugby", 500, code="otter"), Figure().subplots()
    frame = trials.to_frame()
    assert trials.plot(ax) is ax and not pyplot.get_fignums()
    assert bar_tops(ax) == pytest.approx(frame["frequency"][frame["count"] > 0].to_dict())
    marks = {round(ends[:, 0].mean()): ends[0, 1] for ends in ax.collections[1].get_segments()}
    assert marks[7] == float(frame.loc[7, "exact"]) and 4 not in marks


def test_two_games_share_a_plot():
    one, other = map(classroom.team_score, ("rugby", "hockey"))
    ax = other.plot(one.plot())
    assert [bar_tops(ax, n) for n in (0, 1)] == [
        it.to_frame()["chance"].to_dict() for it in (one, other)
    ]
    assert [it.get_text() for it in ax.get_legend().get_texts()] == ["Dice rugby", "Dice hockey"]


def test_marks_are_tidy_and_names_stay_text(tmp_path):
    works = [finished("None"), finished("007"), blank("NA")]
    answer(
        works[2],
        works[2].sheet.questions[1],
        1,
        str(2 * works[2].sheet.questions[1].parts[1].value),
    )
    for work in works:
        (tmp_path / work.file_name).write_bytes(work.to_bytes())
    (tmp_path / "mini-league_Cut_1.json").write_bytes(b"{")
    with pytest.warns(UserWarning, match="Cut_1.json was not marked"):
        frame = classroom.marks(tmp_path)
    assert len(frame) == 3 * len([*works[0].sheet.boxes()])
    assert not frame.duplicated(["pupil", "question", "box"]).any()
    totals = frame.groupby("pupil")[["marks", "out_of"]].sum()
    assert totals.T.to_dict("list") == {"007": [15, 15], "NA": [0, 15], "None": [15, 15]}
    assert {*frame["mistake"]} == {"", "Counted each match twice"}
    assert pd.isna(frame.loc[frame["status"] == "written", "marks"]).all()


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: classroom.chance_of("rugby", "tri"), 'Did you mean "try"'),
        (lambda: classroom.team_score("rugbi"), 'Did you mean "rugby"'),
        (lambda: classroom.turn_points(7), "is not a game"),
        (lambda: classroom.ways_to("rugby", "15"), "Give a whole number"),
        (lambda: classroom.simulate_turns("rugby", 0), "from 1 to"),
        (lambda: classroom.play("rugby", code="a", dice="1 2"), "not both"),
    ],
)
def test_a_mistake_names_the_way_out(call, advice):
    with pytest.raises(classroom.ClassroomError, match=advice):
        call()
