"""The widgets. Each is imported when it is asked for, as most notebooks need only one."""

from dataclasses import replace
from typing import TYPE_CHECKING

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.exercises.context import Fixed
from classroom.hosting.teacher import teacher_context
from classroom.rules.files.reader import GameLike, as_game
from classroom.script.screens import USUAL_CODE
from classroom.store import files
from classroom.widgets.elements import Widget, page

if TYPE_CHECKING:
    from classroom.widgets.lesson import LessonView


def scoreboard(game: GameLike | None = None) -> Widget:
    """A match to play with the Roll button or with real dice. The usual game is dice rugby.

    >>> board = scoreboard("football")
    """
    from classroom.widgets.scoreboard import Scoreboard

    context, rules = teacher_context(), as_game(game) if game else None
    return page(Scoreboard(context.store, rules, tab=context.window.tab.within("scoreboard")).view)


def worksheet(
    name: str,
    game: GameLike | None = None,
    level: int | None = None,
    code: str | None = None,
    edition: int | None = None,
) -> Widget:
    """A lesson's self-marking sheet. The pupil chooses whatever is not given here.

    For its practice or its homework, add "-practice" or "-homework" to the name.

    >>> sheet = worksheet("4", level=1, code="otter")
    """
    from classroom.widgets.worksheet import worksheet_page

    context, rules = teacher_context(), None if game is None else as_game(game)
    fixed = Fixed(rules, level, None if code is None else str(code), edition)
    return worksheet_page(replace(context, fixed=fixed), context.course.find_sheet(name))


def lesson(name: str, game: GameLike | None = None, code: str = USUAL_CODE) -> "LessonView":
    """A lesson by its name or number, for its own game unless another is given.

    The computer's dice come from the code, so they match the slides and plan that have that code.

    >>> chart = lesson("4", "hockey").show("rules")
    """
    from classroom.widgets.lesson import LessonView

    context = teacher_context()
    return LessonView(context, context.course.find(name), as_game(game) if game else None, code)


def desk(name: str) -> Widget:
    """The controls for one job: "class", "league", "mark", "match", "print", "rules" or "site".

    "lessons" lists the lessons, and "home" has everything on one page.

    >>> printing = desk("print")
    """
    from classroom.hosting.home import DESKS, Home, desk_alone
    from classroom.widgets.desks.lesson_list import LessonList

    context, names = teacher_context(), (*DESKS, "home", "lessons")
    if name not in names:
        raise ClassroomError(f"There is no desk called {quoted(name)}. {nearest(str(name), names)}")
    if name == "lessons":
        return LessonList(context.course)
    if name == "home":
        return page(Home(context, files.home()).view)
    return page(desk_alone(name, context, files.home()))
