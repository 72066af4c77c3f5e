"""The shipped lessons by name, and their notebooks as plain data."""

import json
import re
from dataclasses import replace

from classroom.exercises.course import materials
from classroom.exercises.sheets import sheet
from classroom.lessons import COURSE
from classroom.printing.plans import plan_document
from classroom.rules.files.reader import BUILT_IN, load_game, varied
from classroom.script.deck import play_lesson, play_through
from classroom.script.lesson_script import packaged_script


def make_sheet(name, game, level, code, edition=None):
    return sheet.make_sheet(COURSE.find_sheet(name), game, level, code, edition)


def offered(lesson):
    """Each built-in game that a lesson's menu has, alone and with each variation."""
    games = filter(lesson.suits, map(load_game, BUILT_IN))
    return [it for game in games for it in (game, *varied(game).values()) if lesson.suits(it)]


def script(name):
    return packaged_script(COURSE, COURSE.find(name))


def played(name, game=None, code="otter"):
    """Each of a lesson's screens by its name, as the clicker runs it."""
    its = script(name)
    game = game or load_game(its.lesson.game)
    screens = {k: v for it in play_lesson(its, game, code) for k, v in it.screens.items()}
    return {show.name: screens[show.cell] for show in its.shows}


def slides(name, screen, game=None):
    """One screen's slides. The first has its prompt."""
    its = script(name)
    prompt, activity = its.screen(screen, game or load_game(its.lesson.game), "otter")
    first, *rest = play_through(activity, [])
    return [replace(first, words=[*prompt, *first.words]), *rest]


def plan(lesson, game=None):
    return plan_document(script(lesson.name), game or load_game(lesson.game), "otter")


def reveals(name, game):
    """All that a lesson keeps back, by its screen."""
    screens = played(name, game).items()
    return {name: [line for it in its.slides for line in it.answer] for name, its in screens}


def cells(name, folder="notebooks"):
    notebook = json.loads((materials() / folder / name).read_bytes())
    return [{**cell, "source": "".join(cell["source"])} for cell in notebook["cells"]]


def screens_shown(lesson):
    return re.findall(
        r'lesson\.show\("(.+)"\)', "\n".join(c["source"] for c in cells(lesson.notebook))
    )
