"""The notebooks that show the mathematics. nbval compares their outputs."""

import os
import shutil
import subprocess
import sys

import pytest
from shipped import cells

from classroom.exercises.course import materials
from classroom.lessons import COURSE

NAMES = sorted(path.name for path in (materials() / "notebooks/python").glob("*.ipynb"))


@pytest.mark.parametrize("name", NAMES)
def test_short_cells_whose_outputs_are_kept_and_compared(name):
    code = [cell for cell in cells(name, "notebooks/python") if cell["cell_type"] == "code"]
    assert max(len(cell["source"].splitlines()) for cell in code) < 15
    assert all("nbval-check-output" in cell["metadata"]["tags"] for cell in code)
    assert sum(not cell["outputs"] for cell in code) <= 1 and "check_answer" in code[-1]["source"]
    lessons = " ".join(cell["source"] for lesson in COURSE for cell in cells(lesson.notebook))
    assert f"(python/{name})" in lessons


def test_a_broken_rule_makes_nbval_fail(tmp_path):
    shutil.copytree(materials() / "classroom", tmp_path / "classroom")
    rules = tmp_path / "classroom/rules/files/games/rugby.toml"
    rules.write_bytes(rules.read_bytes().replace(b"on = [2, 12],", b"on = [2],"))
    notebook = shutil.copy(materials() / "notebooks/python/chance_of_a_try.ipynb", tmp_path)
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", "-x", notebook]
    settings = os.environ | {"PYTHONPATH": str(tmp_path)}
    ran = subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True)
    assert ran.returncode == 1 and b"Cell outputs differ" in ran.stdout
