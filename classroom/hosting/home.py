"""The home page: the lessons, and every desk as a tab."""

from functools import partial
from pathlib import Path
from typing import Any

from classroom.exercises.context import AppContext
from classroom.exercises.course import START_PAGE, Lesson, Unit
from classroom.widgets.desks.course_page import CoursePage
from classroom.widgets.elements import Widget, column, highlight, html, link, row, show, styled
from classroom.widgets.panel import Panel


def make_desk(name: str, context: AppContext, folder: Path) -> Any:
    """The desk with this name. Its module is imported only now, so the home page opens sooner."""
    tab = context.window.tab.within(name)
    match name:
        case "class":
            from classroom.widgets.desks.class_desk import ClassDesk

            return ClassDesk(context.store)
        case "league":
            from classroom.widgets.desks.league_desk import LeagueDesk

            return LeagueDesk(context.store, None, tab)
        case "mark":
            from classroom.widgets.desks.mark_desk import MarkDesk

            return MarkDesk(context, folder)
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


class Home(Panel):
    def __init__(self, context: AppContext, folder: Path) -> None:
        """`folder` is the teacher's."""
        super().__init__()
        self._context, self._folder = context, folder
        self._tab = context.window.tab.within("home")
        lessons = CoursePage(context, self._print, self._link, _python_notebooks())
        self._pages: dict[str, Any] = {_TEACH: lessons}
        self._tabs = {
            name: self.button(label, partial(self._open, name))
            for name, label in {_TEACH: "Teach", **DESKS}.items()
        }
        self._body = column()
        lab = html(link("JupyterLab", f"/lab/tree/notebooks/{START_PAGE}", "notes"))
        title = html("<h1>Dice Classroom</h1>")
        self.lay_out(row(title, *self._tabs.values(), lab, css="tabs"), self.message, self._body)
        styled(self.view, "home")
        self.guarded(partial(self._open, self._tab.get("tab", _TEACH)))()

    def _open(self, name: str) -> Any:
        if name not in self._pages:
            self._pages[name] = make_desk(name, self._context, self._folder)
        for other, page in self._pages.items():
            show(page.view, other == name)
        for other, tab in self._tabs.items():
            highlight(tab, other == name)
        self._body.children = [page.view for page in self._pages.values()]
        self._tab.put("tab", name)
        return self._pages[name]

    def _print(self, wanted: Lesson | Unit, class_title: str, at_once: bool) -> None:
        self.guarded(lambda: self._open("print").choose(wanted, class_title, at_once=at_once))()

    def _link(self, lesson: Lesson) -> None:
        self.guarded(lambda: self._open("site").choose(lesson.name))()
