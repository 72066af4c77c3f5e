"""The home page: the lessons, and every desk as a tab."""

from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from classroom.exercises.context import AppContext
from classroom.exercises.course import START_PAGE, Lesson, Unit
from classroom.school.classlists.classes import CLASS, saved_classes
from classroom.school.live.sharing import SHARING, site_address
from classroom.school.markbook.class_book import ClassBook
from classroom.school.week import WEEK
from classroom.widgets.desks.course_page import CoursePage
from classroom.widgets.desks.set_work import Pick, SetWorkList
from classroom.widgets.desks.window_class import ClassMenu, ClassPanel, ForEachClass
from classroom.widgets.elements import Widget, column, highlight, html, link, row, show, styled
from classroom.widgets.panel import Panel


def make_desk(name: str, context: AppContext, folder: Path) -> Any:
    """The desk with this name. Its module is imported only now, so the home page opens sooner."""
    tab = context.window.tab.within(name)
    match name:
        case "class":
            from classroom.widgets.desks.class_desk import ClassDesk

            return ClassDesk(context, folder)
        case "league":
            from classroom.widgets.desks.league_desk import LeagueDesk

            return ForEachClass(
                context, lambda it: LeagueDesk(context.store, it, None, tab.within(it))
            )
        case "mark":
            from classroom.widgets.desks.mark_desk import mark_desk

            return ForEachClass(context, partial(mark_desk, context, folder))
        case "match":
            from classroom.widgets.scoreboard import Scoreboard

            return Scoreboard(context.store, None, tab=tab)
        case "print":
            from classroom.widgets.desks.print_desk import PrintDesk

            return PrintDesk(context, folder)
        case "rules":
            from classroom.widgets.editor.panel import ChartEditor

            return ChartEditor(context.store, tab=tab)
        case "site":
            from classroom.hosting.site.desk import SiteDesk

            return SiteDesk(context, folder)
    raise LookupError(name)


def desk_alone(name: str, context: AppContext, folder: Path) -> Widget:
    """A desk for a notebook's cell, under the menu of classes if it follows one."""
    desk = make_desk(name, context, folder)
    return column(ClassMenu(context).view, desk.view) if isinstance(desk, ClassPanel) else desk.view


DESKS = {
    "print": "Print",
    "site": "Pupils",
    "class": "Classes",
    "mark": "Marks",
    "match": "Match",
    "league": "League",
    "rules": "Rules",
}
_TEACH = "teach"
_IN_PYTHON = {  # the title and aim of each notebook in notebooks/python/
    "impossible_scores": ("Impossible scores", "Use sets to find the totals that cannot be made"),
    "chance_of_a_try": ("The chance of a try", "Count the outcomes, then roll 10,000 attacks"),
    "your_own_game": ("Your own game", "Change a rule, and predict the new average score"),
}


def _python_notebooks() -> Widget:
    """A card for each notebook in which pupils read and change the code."""
    cards = []
    for name, (title, aim) in _IN_PYTHON.items():
        opener = link("Open", f"/lab/tree/notebooks/python/{name}.ipynb", "teach", title)
        words = html(f"<h3>{title}</h3><p>{aim}</p>", "face")
        cards.append(column(words, row(html(opener), css="small"), css="card"))
    heading = html("<h2>In Python · for pupils who want to read and change the code</h2>")
    return column(heading, row(*cards, css="cards"), css="unit")


class _SetWork(Panel):
    """What one class has been set."""

    def __init__(
        self, context: AppContext, folder: Path, on_open: Pick, on_link: Pick, title: str
    ) -> None:
        def draw() -> None:
            if register := saved_classes(context.store).get(title):
                listed.show(book.assignments(self.say), register, site_address(context))

        super().__init__(context.store)
        if not title:
            return
        book = ClassBook(context, title)
        listed = SetWorkList(self, context, folder, on_open, on_link)
        self.lay_out(listed.view)
        self.attempt(draw)
        for watched in (book.kind.folder, CLASS.folder, WEEK.folder):
            self.follow(watched, draw)
        if context.window.server:
            self.follow(SHARING.folder, draw, context.window.server)


class Home(ClassPanel):
    def __init__(self, context: AppContext, folder: Path) -> None:
        """`folder` is the teacher's."""
        super().__init__(context)
        self._folder, self._tab = folder, context.window.tab.within("home")
        set_work = partial(_SetWork, context, folder, self._open_marks, self._link_to_work)
        listed = styled(ForEachClass(context, set_work).view, "listed")
        lessons = CoursePage(context, self._print, self._link, listed, _python_notebooks())
        self._pages: dict[str, Any] = {_TEACH: lessons}
        self._tabs = {
            name: self.button(label, partial(self._open, name))
            for name, label in {_TEACH: "Teach", **DESKS}.items()
        }
        self._body = column()
        self._lab, title = html(), html("<h1>Dice Classroom</h1>")
        top = row(title, ClassMenu(context).view, *self._tabs.values(), self._lab, css="tabs")
        drawn = self.place_box(lambda: None, projector=context.window.projector)
        self.lay_out(top, self.message, self._body, drawn)
        self.follow_class(self._draw_link)
        styled(self.view, "home")
        self.guarded(partial(self._open, self._tab.get("tab", _TEACH)))()

    def _draw_link(self) -> None:
        address = f"/lab/tree/notebooks/{START_PAGE}?{urlencode({'class': self.title})}"
        self._lab.value = link("JupyterLab", address, "notes")

    def _open(self, name: str) -> Any:
        if name not in self._pages:
            self._pages[name] = make_desk(name, self.context, self._folder)
        for other, page in self._pages.items():
            show(page.view, other == name)
        for other, tab in self._tabs.items():
            highlight(tab, other == name)
        self._body.children = [page.view for page in self._pages.values()]
        self._tab.put("tab", name)
        return self._pages[name]

    def _print(self, wanted: Lesson | Unit, at_once: bool) -> None:
        self.guarded(lambda: self._open("print").choose(wanted, at_once=at_once))()

    def _link(self, lesson: Lesson) -> None:
        sheet = lesson.practice if lesson.skills else lesson
        self.guarded(lambda: self._open("site").choose(sheet.name))()

    def _link_to_work(self, key: str) -> None:
        self.guarded(lambda: self._open("site").choose_work(key))()

    def _open_marks(self, key: str) -> None:
        self.guarded(lambda: self._open("mark").desk.open(key))()
