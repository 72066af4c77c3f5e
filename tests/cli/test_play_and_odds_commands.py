"""`classroom play` and `classroom odds`, which scripts rely on."""

import json
import os
import subprocess
import sys
from fractions import Fraction

import pytest
from charts import BUILT_IN

from classroom.cli import main

QUARTER = "1 2 3 4 2 6 2 2 4 5 6 2  1 3 2 5 4 6 5 3 3 2 6 6 6"


@pytest.fixture
def run(monkeypatch, capsys):
    """Run the command. It gives what was printed, or the message that it stopped with."""

    def command(*arguments, fails=False):
        monkeypatch.setattr(sys, "argv", ["classroom", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        printed = capsys.readouterr()
        assert bool(stop.value.code) == fails, stop.value.code
        if fails:
            assert not printed.out
            return f"{stop.value.code} {printed.err}"
        return json.loads(printed.out) if "--json" in arguments else printed.out

    return command


def python(*arguments, **environment):
    return subprocess.run(
        [sys.executable, *arguments],
        capture_output=True,
        text=True,
        env={**os.environ, **environment},
    )


def test_the_published_football_quarter(run):
    state = run("play", "football", "--json", "--dice", QUARTER)
    assert (state["finished"], state["score"], state["periods"]) == (False, [10, 14], [[10, 14]])
    rows = [row.split() for row in run("play", "football", "--dice", QUARTER).splitlines()]
    assert rows.index(["Visitor", "10", "10"]) + 1 == rows.index(["Home", "14", "14"])


def test_real_dice_need_no_toss_and_overtime_is_one_more_pair(run):
    assert run("play", "rugby", "--json", "--dice", "6 6")["score"] == [5, 0]
    assert run("play", "rugby", "--json", "--dice", "")["periods"] == []
    assert run("play", "football", "--json", "--dice", "2 2 two 1 3")["score"] == [8, 0]
    state = run("play", "football", "--json", "--dice", "1 2 " * 40 + "2 5 6 1")
    assert (state["finished"], state["periods"]) == (True, [[0, 0]] * 4 + [[0, 3]])


def test_a_fresh_code_is_shown_and_gives_the_match_again(run):
    fresh = run("play", "rugby", "--json")
    assert fresh["finished"]
    assert run("play", "rugby", "--json", "--code", fresh["code"].upper()) == fresh
    assert "code otter" in run("play", "rugby", "--code", "Otter")


def test_rugbys_odds(run):
    odds = run("odds", "rugby", "--json")
    assert odds["turn_points"] == {"0": "5/6", "3": "1/18", "5": "1/27", "7": "2/27"}
    assert (odds["mean"], odds["impossible"]) == ("188/9", [1, 2, 4, 163, 165, 167])
    assert sorted(map(int, [*odds["team_score"], *odds["impossible"]])) == list(range(169))
    chances = [Fraction(chance) for chance in odds["team_score"].values()]
    assert (sum(chances), sum(one**2 for one in chances)) == (1, Fraction(odds["level"]))
    shown = " ".join(run("odds", "rugby").split())
    for figure in ("6/36 × 2/6 × 4/6 1/27", "20.9", "8 to 34", "6%, 18%, 26%, 23%, 27%"):
        assert figure in shown


def test_impossible_runs_over_every_choice_and_the_chances_are_for_kicking(run):
    odds = run("odds", "football", "--json")
    assert odds["impossible"] == [1, 2, 4, 5]
    assert "8" not in odds["team_score"]


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_game_plays_and_has_odds(run, name):
    game, *variations = name.split()
    arguments = [game, *(word for one in variations for word in ("--with", one))]
    assert "Full time" in run("play", *arguments, "--code", "otter")
    assert "Impossible scores" in run("odds", *arguments)


def test_a_rules_file_works_and_its_words_stay_text(run, tmp_path):
    path = tmp_path / "our game.toml"
    path.write_text(
        'based_on = "rugby"\nteams = ["[red]A[/b]", ":smile:"]\n[points]\ntry = 6\n', "utf-8"
    )
    assert run("odds", path, "--json", "--with", "sevens")["turn_points"]["8"] == "2/27"
    assert run("play", path, "--dice", "6 6").count("[red]A[/b]") == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play", "rugbi"], 'Did you mean "rugby"'),
        (["odds", "rugby", "--with", "leage"], 'Did you mean "league"'),
        (["odds", "rugby", "--with", "short", "--with", "sevens"], "Choose one"),
        (["odds", "missing.toml"], "no file"),
        (["play", "rugby", "--dice", "1 7"], "not a die"),
        (["play", "rugby", "--dice", "2 3 " * 48 + "1"], "ends before"),
        (["play", "rugby", "--dice", "1 2", "--code", "otter"], "not both"),
        (["play", "rugby", "--code", " "], "cannot be a code"),
        (["play"], "Missing argument"),
    ],
)
def test_a_mistake_gets_a_short_message(run, arguments, message):
    assert message in run(*arguments, fails=True)


def test_a_mistake_goes_to_standard_error():
    done = python("-m", "classroom", "odds", "fotball")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)


def test_the_odds_print_on_a_console_that_has_only_ascii():
    done = python("-m", "classroom", "odds", "rugby", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "6/36 x 2/6" in done.stdout


def test_importing_and_exact_odds_load_no_heavy_library():
    script = (
        "import sys, classroom as c; c.team_score(c.load_game('rugby')); c.check_answer('1', 1);"
        "print({'matplotlib', 'pandas', 'numpy', 'typst', 'ipywidgets'} & set(sys.modules))"
    )
    assert python("-c", script).stdout == "set()\n"
