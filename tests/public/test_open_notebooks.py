"""The notebooks that show the mathematics. nbval compares their outputs."""

import os
import re
import shutil
import subprocess
import sys
from fractions import Fraction
from itertools import product

import pytest
from IPython.core.formatters import DisplayFormatter
from shipped import cells

import classroom
from classroom.exercises.course import materials
from classroom.lessons import COURSE

NAMES = sorted(path.name for path in (materials() / "notebooks/python").glob("*.ipynb"))


@pytest.mark.parametrize("name", NAMES)
def test_short_cells_whose_outputs_are_kept_and_compared(name):
    code = [cell for cell in cells(name, "notebooks/python") if cell["cell_type"] == "code"]
    assert max(len(cell["source"].splitlines()) for cell in code) < 15
    assert all("nbval-check-output" in cell["metadata"]["tags"] for cell in code)
    assert sum(not cell["outputs"] for cell in code) <= 1
    lessons = " ".join(cell["source"] for lesson in COURSE for cell in cells(lesson.notebook))
    assert f"(python/{name})" in lessons


def share(happens, dice):
    return Fraction(sum(happens(*it) for it in product(range(1, 7), repeat=dice)), 6**dice)


ANSWERS = {  # counted from each question's own words
    "chance_of_a_try.ipynb": share(
        lambda a, b, c: a + b in (2, 3, 12) or (a + b == 6 and c > 3), 3
    ),
    "impossible_scores.ipynb": max(
        set(range(100)) - {4 * a + 7 * b for a, b in product(range(30), repeat=2)}
    ),
    "your_own_game.ipynb": share(
        lambda a, b, c, kick: (a + b in (2, 12) or (a + b == 7 and c > 1)) and kick > 2, 4
    ),
}


@pytest.mark.parametrize("name", NAMES)
def test_check_yourself_gives_a_plain_verdict_and_no_clue(name):
    source = cells(name, "notebooks/python")[-1]["source"]
    assert not re.search(r"\d", source)

    def verdict(typed):
        *set_up, check = source.replace('""', repr(typed)).splitlines()
        exec("\n".join(set_up), names := {})  # a pupil may run no cell but this one
        shown = DisplayFormatter().format(eval(check, names))[0]
        assert shown["text/html"] == f"<p>{shown['text/plain']}</p>"
        return shown["text/plain"]

    assert verdict(str(ANSWERS[name])) == verdict(float(ANSWERS[name])) == "✓ Right."
    assert verdict("1/2") == "✗ Not yet. Have another go."
    assert verdict("") == "Type an answer first."
    assert verdict("banana") == "Type one number in digits, like 12 or 3/4."


def test_the_check_cell_of_release_1_1_still_runs():
    mark = classroom.check_answer("13/72", Fraction(4, 36) + Fraction(5, 36) * Fraction(3, 6))
    assert (mark.verdict, mark.message, mark.credit) == ("right", "Right.", 1)
    assert DisplayFormatter().format(mark)[0]["text/plain"] == "✓ Right."


def test_a_misspelt_check_is_named():
    with pytest.raises(classroom.ClassroomError, match='Did you mean "your_own_game"'):
        classroom.check_yourself("your own game", "1")


def test_a_broken_rule_makes_nbval_fail(tmp_path):
    shutil.copytree(materials() / "classroom", tmp_path / "classroom")
    rules = tmp_path / "classroom/rules/files/games/rugby.toml"
    rules.write_bytes(rules.read_bytes().replace(b"on = [2, 12],", b"on = [2],"))
    notebook = shutil.copy(materials() / "notebooks/python/chance_of_a_try.ipynb", tmp_path)
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", "-x", notebook]
    settings = os.environ | {"PYTHONPATH": str(tmp_path)}
    ran = subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True)
    assert ran.returncode == 1 and b"Cell outputs differ" in ran.stdout
