"""The teacher's tools, by name."""

from importlib import import_module

from classroom.errors import ClassroomError, nearest, quoted
from classroom.widgets.kit import Widget, page

_DESKS = {
    "class": ("class_desk", "ClassDesk"),
    "league": ("league_desk", "LeagueDesk"),
    "mark": ("mark_desk", "MarkDesk"),
    "print": ("print_desk", "PrintDesk"),
    "rules": ("editor", "ChartEditor"),
}


def desk(name: str) -> Widget:
    """The controls for one job: "class", "league", "mark", "print" or "rules"."""
    if not isinstance(name, str) or name not in _DESKS:
        raise ClassroomError(
            f"There is no desk called {quoted(name)}. {nearest(str(name), _DESKS)}"
        )
    module, panel = _DESKS[name]
    return page(getattr(import_module(f"classroom.widgets.{module}"), panel)().view)
