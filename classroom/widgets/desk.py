"""The teacher's tools, by name."""

from importlib import import_module

from classroom.errors import ClassroomError, nearest, quoted
from classroom.widgets.kit import Widget, page

_DESKS = {
    "class": ("desks.class_desk", "ClassDesk"),
    "league": ("desks.league_desk", "LeagueDesk"),
    "mark": ("desks.mark_desk", "MarkDesk"),
    "print": ("desks.print_desk", "PrintDesk"),
    "rules": ("editor.panel", "ChartEditor"),
}


def desk(name: str) -> Widget:
    """The controls for one job: "class", "league", "mark", "print" or "rules"."""
    if not isinstance(name, str) or name not in _DESKS:
        raise ClassroomError(
            f"There is no desk called {quoted(name)}. {nearest(str(name), _DESKS)}"
        )
    module, panel = _DESKS[name]
    return page(getattr(import_module(f"classroom.widgets.{module}"), panel)().view)
