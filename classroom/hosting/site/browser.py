"""A worksheet or the scoreboard, in the pupil's browser. Only its own lesson is loaded."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

import comm

from classroom.exercises.context import AppContext
from classroom.exercises.course import Course
from classroom.exercises.marking.work import Work
from classroom.exercises.sheets.sheet import make_sheet
from classroom.hosting.site.links import SCOREBOARD, Choices
from classroom.hosting.site.unsaved import TYPING, recover_typing
from classroom.rules.files import house
from classroom.rules.files.reader import from_source
from classroom.store.page import PageBackend
from classroom.store.store import Store
from classroom.widgets.elements import Widget, page
from classroom.widgets.worksheet import sheet_page, worksheet_page


def open_page(asked: dict[str, Any]) -> Widget:
    store = _page_store(asked["stored"], house.as_files(asked["rules"]))
    choices = Choices.read(asked["query"])
    if asked["sheet"] == SCOREBOARD:
        from classroom.widgets.scoreboard import Scoreboard

        return page(Scoreboard(store, choices.load_game(store)).view)
    context = AppContext(store, Course((import_module(asked["lesson"]).LESSON,)))
    lesson = context.course.find_sheet(asked["sheet"])
    recover_typing(context, lesson.name)
    store.watch(TYPING.folder, partial(recover_typing, context, lesson.name))
    if own := asked.get("own"):  # a live class has chosen the sheet, and knows the pupil
        chosen = own["sheet"]
        game = from_source(chosen["rules"])
        sheet = make_sheet(lesson, game, chosen["level"], chosen["code"], chosen["edition"])
        return sheet_page(context, Work(sheet, own["name"], own["number"], own["id"]))
    return worksheet_page(
        replace(context, fixed=choices.fixed(context, lesson, asked["newest"])), lesson
    )


def _page_store(stored: dict[str, str], rules: dict[str, str]) -> Store:
    def hear(message: dict[str, dict[str, dict[str, str]]]) -> None:
        backend.hear(message["content"]["data"])
        store.poll()

    the_page = comm.create_comm(target_name="dice-classroom-storage")
    the_page.on_msg(hear)
    backend = PageBackend(stored, the_page.send, rules)
    store = Store(backend)
    return store
