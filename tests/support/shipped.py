"""The shipped lessons by name, and their notebooks as plain data."""

import json
import re

from classroom.exercises.course import materials
from classroom.exercises.sheets import sheet
from classroom.lessons import COURSE
from classroom.rules.files.reader import BUILT_IN, load_game, varied


def make_sheet(name, game, level, code, edition=None):
    return sheet.make_sheet(COURSE.find_sheet(name), game, level, code, edition)


def offered(lesson):
    """Each built-in game that a lesson's menu has, alone and with each variation."""
    games = filter(lesson.suits, map(load_game, BUILT_IN))
    return [it for game in games for it in (game, *varied(game).values()) if lesson.suits(it)]


def reveals(name, game):
    """All that a lesson keeps back, by its heading in the plan."""
    lesson = COURSE.find(name)
    worked = {one.heading: one.lines(game) for one in lesson.worked}
    return worked | {"Exit question": lesson.exit_question(game).answer_lines}


def cells(name, folder="notebooks"):
    notebook = json.loads((materials() / folder / name).read_bytes())
    return [{**cell, "source": "".join(cell["source"])} for cell in notebook["cells"]]


def screens_shown(lesson):
    return re.findall(
        r'lesson\.show\("(.+)"\)', "\n".join(c["source"] for c in cells(lesson.notebook))
    )
