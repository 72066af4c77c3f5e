"""Asking the teacher whose a piece of work is."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from classroom.school.classlists.register import Pupil
from classroom.school.markbook.matching import Owner
from classroom.widgets.elements import Widget, column, html, row
from classroom.widgets.panel import Panel
from classroom.widgets.slots import Slot

_MOST_ASKED = 12  # at a time
_MOST_BUTTONS = 4


class WhoseWork(Panel):
    """Doubtful work comes first. Below it, any match not made by exact name can be changed."""

    def __init__(self, settle: Callable[[Owner, Pupil | None], object]) -> None:
        super().__init__()
        self._settle, self._rows = settle, Slot(column())
        self.lay_out(self.message, self._rows.view)

    def ask(self, owners: Sequence[Owner], pupils: Sequence[Pupil]) -> None:
        doubtful = [one for one in owners if one.in_doubt][:_MOST_ASKED]
        settled = [one for one in owners if one.evidence not in ("", "name")]
        self._rows.fill(lambda: [self._row(one, pupils) for one in (*doubtful, *settled)])

    def _row(self, owner: Owner, pupils: Sequence[Pupil]) -> Widget:
        def picked() -> None:
            if menu.index:
                self._settle(owner, choices[menu.index][1])

        whose = owner.pupil.label if owner.pupil else "nobody in this class"
        said = "Whose is it?" if owner.in_doubt else f"It is marked for <b>{escape(whose)}</b>."
        words = html(
            f"<p><b><bdi>{escape(owner.typed)}</bdi></b> scored {owner.hand_in.score}. {said}</p>"
            f'<p class="dc-faint dc-small">{escape(owner.hand_in.file)}</p>'
        )
        likely = owner.could_be[:_MOST_BUTTONS] if owner.in_doubt else ()
        buttons = [self.button(it.label, partial(self._settle, owner, it), "main") for it in likely]
        choices = [("Choose", None), *((it.label, it) for it in pupils), ("Nobody here", None)]
        label = "Someone else" if likely or owner.pupil else "Pupil"
        menu = self.dropdown(label, [(it, n) for n, (it, _) in enumerate(choices)], picked)
        return row(words, row(*buttons, menu), css="spread").add_class("dc-card")
