"""The widgets. Each is imported when it is asked for, as most notebooks need only one."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from classroom.errors import ClassroomError, nearest, quoted
from classroom.hosting.teachers_room import teachers_room
from classroom.room import Fixed
from classroom.rulesfile.reader import GameLike, as_game
from classroom.store import files
from classroom.widgets.kit import Widget, page

if TYPE_CHECKING:
    from classroom.widgets.lesson import LessonView


def scoreboard(game: GameLike | None = None) -> Widget:
    """A match to play with the Roll button or with real dice. The usual game is dice rugby.

    >>> board = scoreboard("football")
    """
    from classroom.widgets.scoreboard import Scoreboard

    return page(Scoreboard(teachers_room().store, as_game(game) if game else None).view)


def worksheet(
    name: str,
    game: GameLike | None = None,
    level: int | None = None,
    code: str | None = None,
    edition: int | None = None,
) -> Widget:
    """A lesson's self-marking sheet. The pupil chooses whatever is not given here.

    >>> sheet = worksheet("4", level=1, code="otter")
    """
    from classroom.widgets.worksheet import worksheet_page

    room, rules = teachers_room(), None if game is None else as_game(game)
    fixed = Fixed(rules, level, None if code is None else str(code), edition)
    return worksheet_page(replace(room, fixed=fixed), room.course.find(name))


def lesson(name: str, game: GameLike | None = None) -> "LessonView":
    """A lesson by its name or number, for its own game unless another is given.

    >>> chart = lesson("4", "hockey").show("rules")
    """
    from classroom.lessons.projector import SCREENS
    from classroom.widgets.lesson import LessonView

    room = teachers_room()
    found = room.course.find(name)
    return LessonView(room.store, found, SCREENS[found.name], as_game(game) if game else None)


def desk(name: str) -> Widget:
    """The controls for one job: "class", "league", "lessons", "mark", "print" or "rules".

    >>> printing = desk("print")
    """
    from classroom.widgets.desks.class_desk import ClassDesk
    from classroom.widgets.desks.league_desk import LeagueDesk
    from classroom.widgets.desks.lesson_list import LessonList
    from classroom.widgets.desks.mark_desk import MarkDesk
    from classroom.widgets.desks.print_desk import PrintDesk
    from classroom.widgets.editor.panel import ChartEditor

    room = teachers_room()
    desks: dict[str, Callable[[], Widget]] = {
        "class": lambda: page(ClassDesk(room.store).view),
        "league": lambda: page(LeagueDesk(room.store).view),
        "lessons": lambda: LessonList(room.course),
        "mark": lambda: page(MarkDesk(room, files.home()).view),
        "print": lambda: page(PrintDesk(room, files.home()).view),
        "rules": lambda: page(ChartEditor(room.store).view),
    }
    if not isinstance(name, str) or name not in desks:
        raise ClassroomError(f"There is no desk called {quoted(name)}. {nearest(str(name), desks)}")
    return desks[name]()
