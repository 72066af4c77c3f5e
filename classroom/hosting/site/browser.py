"""Runs in the pupil's browser. pages/work.js calls `open_page`, and shows what it gives."""

import json
from dataclasses import replace

import comm

from classroom.hosting.site.links import LINK_MAKER, SCOREBOARD, Choices
from classroom.lessons import COURSE
from classroom.room import Room
from classroom.rulesfile import house
from classroom.store.page import PageHome
from classroom.store.store import Store
from classroom.widgets.kit import Widget, page
from classroom.widgets.worksheet import worksheet_page


def open_page(request: str) -> Widget:
    asked = json.loads(request)
    if asked["sheet"] == LINK_MAKER:
        from classroom.hosting.site.link_maker import LinkMaker

        return page(LinkMaker(COURSE, asked["rules"], asked["site"], asked["built_with"]).view)
    rules = house.as_files(asked["rules"])
    room, choices = Room(_page_store(asked["stored"], rules), COURSE), Choices.read(asked["query"])
    if asked["sheet"] == SCOREBOARD:
        from classroom.widgets.scoreboard import Scoreboard

        return page(Scoreboard(room.store, choices.load_game(room.store)).view)
    lesson = room.course.find_sheet(asked["sheet"])
    return worksheet_page(replace(room, fixed=choices.fixed(room, lesson)), lesson)


def _page_store(stored: dict[str, str], rules: dict[str, str]) -> Store:
    def hear(message: dict[str, dict[str, dict[str, str]]]) -> None:
        home.hear(message["content"]["data"])
        store.look()

    the_page = comm.create_comm(target_name="dice-classroom-storage")
    the_page.on_msg(hear)
    home = PageHome(stored, the_page.send, rules)
    store = Store(home)
    return store
