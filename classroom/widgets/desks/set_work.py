"""The list of what a class has been set, with its files, its link and how many are in."""

from collections.abc import Callable, Sequence
from datetime import date
from html import escape
from pathlib import Path

from classroom.exercises.context import AppContext
from classroom.school.classlists.register import ClassList
from classroom.school.markbook.assignments import Assignment
from classroom.widgets.desks.printer import file_link
from classroom.widgets.elements import link, styled
from classroom.widgets.live_table import LiveTable
from classroom.widgets.panel import Panel

Pick = Callable[[str], object]  # is given an assignment's id
_RECENT = 330  # days


def short_date(day: str) -> str:
    """Return a day such as "7 Sep", with its year if that could be in doubt."""
    when = date.fromisoformat(day)
    year = f" {when.year}" if (date.today() - when).days > _RECENT else ""
    return f"{when.day} {when:%b}{year}"


class SetWorkList:
    """With `on_link`, each sheet also has its pupils' link."""

    def __init__(
        self, panel: Panel, context: AppContext, folder: Path, on_open: Pick, on_link: Pick | None
    ) -> None:
        """`folder` is the teacher's."""
        self._printed, self._on_open, self._on_link = folder / "printed", on_open, on_link
        self._served = bool(context.window.server)
        self._table = LiveTable(panel, live=self._served, on_pick=self._pick)
        self.view = styled(self._table.view, "set-work")

    def show(self, assignments: Sequence[Assignment], register: ClassList, site: str = "") -> None:
        """`site` is the address of the pupils' site, if it has one just now."""

        def draw() -> str:
            headings = ("Day", "Work", "In", "Files", *(["Link"] if self._on_link else []))
            header = "".join(f"<th>{it}</th>" for it in headings)
            rows = "".join(self._row(it, register, site) for it in assignments)
            return rows and f"<table><thead><tr>{header}</tr></thead><tbody>{rows}</tbody></table>"

        self._table.show(draw, "Set work")

    def _row(self, one: Assignment, register: ClassList, site: str) -> str:
        done, wanted, doubts = one.tally(register)
        cells = [
            short_date(one.done_on),
            self._table.button(f"open {one.id}", one.heading),
            f"{done} of {wanted}" + (f", and <b>{doubts} to check</b>" if doubts else ""),
            self._files(one),
        ]
        if self._on_link:
            cells.append("" if one.spec.is_test else self._link(one, site))
        return f"<tr>{''.join(f'<td>{it}</td>' for it in cells)}</tr>"

    def _files(self, one: Assignment) -> str:
        there = [path for path in one.files if (self._printed / path).is_file()]
        if not self._served:
            return escape(", ".join(dict.fromkeys(f"printed/{Path(it).parent}" for it in there)))
        stem = Path(one.files[0]).stem if one.was_set and one.files else ""
        stem = "" if stem.startswith("follow-up") else stem
        return " · ".join(file_link(path, stem, "questions") for path in there)

    def _link(self, one: Assignment, site: str) -> str:
        label = "Make one" if one.link is None else "Show"
        button = self._table.button(f"link {one.id}", label, f"the link to {one.heading}")
        if one.link is None or not site:
            return button
        address = f"{site.rstrip('/')}/work.html?{one.link}"
        return f"{button} · {link('Open', address, 'notes', one.heading)}"

    def _pick(self, key: str) -> None:
        action, _, its_id = key.partition(" ")
        (self._on_link if action == "link" and self._on_link else self._on_open)(its_id)
