"""Asking the teacher whose a piece of work is."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape

from classroom.school.classlists.likeness import as_typed
from classroom.school.classlists.register import ClassList, Pupil
from classroom.school.markbook.book import RENUMBERED, Book, Entry
from classroom.school.markbook.grid_rows import GridRow
from classroom.school.markbook.submissions import Submission
from classroom.widgets.elements import Widget, column, html, row
from classroom.widgets.panel import Panel
from classroom.widgets.slots import Slot

_MOST_ASKED = 12  # at a time
_MOST_BUTTONS = 4
Case = tuple[Entry, Submission]


def cases(book: Book) -> tuple[list[Case], list[Case]]:
    """Return the work that is in doubt, and any that was not traced by its id or exact name."""
    entries = (*book.untraced, *book.entries)
    every = {one.key: (entry, one) for entry in entries for one in entry.submissions}.values()
    settled = [it for it in every if it[1].evidence not in ("", "id", "name")]
    return [it for it in every if it[1].in_doubt], settled


class WhoseWork(Panel):
    """Doubtful work comes first. Below it, any match not made by exact name can be changed."""

    def __init__(self, settle: Callable[[Sequence[Submission], Pupil | None], object]) -> None:
        super().__init__()
        self._settle, self._rows = settle, Slot(column())
        self.lay_out(self.message, self._rows.view)

    def ask(self, book: Book, register: ClassList, elsewhere: Mapping[str, str]) -> None:
        """`elsewhere` has the class of each pupil in the other saved classes."""

        def rows() -> list[Widget]:
            asked = [self._row(*it, register, elsewhere) for it in doubtful[:_MOST_ASKED]]
            nobody = partial(self._settle, [one for _, one in doubtful], None)
            if doubtful[1:]:
                asked.append(row(self.button("These are all from outside the class", nobody)))
            return [*asked, *(self._row(*it, register, elsewhere) for it in settled)]

        doubtful, settled = cases(book)
        self._rows.fill(rows, unless_same=(book.assignment, register))

    def ask_about(
        self, names: Sequence[Submission], register: ClassList, elsewhere: Mapping[str, str]
    ) -> None:
        """Ask about names that were typed on devices, and have no marks yet."""
        asked = [it for it in names if it.in_doubt][:_MOST_ASKED]
        self._rows.fill(
            lambda: [self._row(None, it, register, elsewhere) for it in asked],
            unless_same=([it.key for it in asked], register),
        )

    def _row(
        self,
        entry: Entry | None,
        one: Submission,
        register: ClassList,
        elsewhere: Mapping[str, str],
    ) -> Widget:
        def picked() -> None:
            if menu.index:
                self._settle([one], choices[menu.index][1])

        pupil = entry and entry.pupil
        known, other = register.by_id, elsewhere.get(as_typed(one.name))
        whose = pupil.label if pupil else "nobody in this class"
        said = "Whose is it?" if one.in_doubt else f"It is marked for <b>{escape(whose)}</b>."
        also = f" A pupil in {escape(other)} has that name." if other and one.in_doubt else ""
        also += f" {RENUMBERED}" if one.old_number and one.in_doubt else ""
        name = one.source.name if isinstance(one.source, GridRow) else one.name
        did = (
            f"scored {entry.total or 'nothing yet'}. {said}" if entry else "has joined. Who is it?"
        )
        place = f'<p class="dc-faint dc-small">{escape(one.place)}</p>' if entry else ""
        words = html(f"<p><b><bdi>{escape(name)}</bdi></b> {did}{also}</p>{place}")
        likely = [known[it] for it in one.could_be if it in known and one.in_doubt][:_MOST_BUTTONS]
        buttons = [self.button(it.label, partial(self._settle, [one], it), "main") for it in likely]
        pupils = ((it.label, it) for it in known.values())
        choices = [("Choose", None), *pupils, ("Nobody here", None)]
        label = "Someone else" if likely or pupil else "Pupil"
        menu = self.dropdown(label, [(it, n) for n, (it, _) in enumerate(choices)], picked)
        return row(words, row(*buttons, menu), css="spread").add_class("dc-card")
