"""The editor's chart: choose a line, and tap its totals."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from html import escape
from string import ascii_uppercase

from classroom.common.errors import ClassroomError
from classroom.exercises.questions.totals import ways_of
from classroom.rules.files import limits
from classroom.rules.files.draft import Draft, DraftRoll, Line
from classroom.rules.game import Faces
from classroom.rules.wording.words import capital, counted, dice_name, spans
from classroom.widgets.editor.design import OpenDesign
from classroom.widgets.editor.line import NEW_LINE, LineCard, roll_names
from classroom.widgets.elements import Widget, column, html, layout_of, offer, row, show
from classroom.widgets.panel import Panel

_COLOURS = 8  # in the style sheet
_TALLEST = 3.3  # em, for the likeliest total's stack of ways


def _set_classes(widget: Widget, *classes: str) -> None:
    widget._dom_classes = tuple(f"dc-{name}" for name in classes if name)  # all in one message


class ChartPane:
    def __init__(self, panel: Panel, design: OpenDesign) -> None:
        self._panel, self._design = panel, design
        self._key, self._place = design.draft.opening, 0
        self._rolls = panel.dropdown("Chart", [], lambda: self._go_to(self._rolls.value))
        dice = [(capital(dice_name(n)), n) for n in range(1, limits.DICE + 1)]
        self._dice = panel.dropdown("Roll", dice, self._set_dice)
        self._hint = html(css="hint")
        self._tiles: dict[int, Widget] = {}
        self._put_back: dict[object, DraftRoll] = {}  # a second tap undoes the first
        self._doubles = panel.button("Doubles", self._tap_doubles)
        self._tile_row = row(css="tiles")
        self._rows: list[Widget] = []
        self._lines = column(css="lines")
        self._card = LineCard(panel, design, self._go_to)
        self._back = panel.button("‹ Back", lambda: self._go_to(design.draft.opening))
        adding = panel.button("Add a line", self._add, "last")
        top = row(self._back, self._rolls, self._dice, adding)
        self.view = column(
            top, self._lines, self._hint, self._tile_row, self._card.view, css="chart"
        )

    @property
    def _draft(self) -> Draft:
        return self._design.draft

    @property
    def _roll(self) -> DraftRoll:
        return self._draft.rolls[self._key]

    @property
    def _line(self) -> Line:
        return self._roll.lines[self._place]

    def refresh(self) -> None:
        draft = self._draft
        keys = draft.reached(draft.opening)
        if self._key not in keys:
            self._key, self._place = draft.opening, 0
        self._place = min(self._place, len(self._roll.lines) - 1)
        offer(self._rolls, [(draft.rolls[key].name, key) for key in keys], self._key)
        self._dice.value = self._roll.dice
        shares = self._roll.throws
        self._show_lines(shares)
        self._show_tiles(shares)
        self._card.refresh(self._key, self._place)
        _set_classes(self._card.view, "column", "line-card", _colour(self._place, self._line))
        show(self._back, self._key != draft.opening)

    def _show_lines(self, shares: Sequence[tuple[Faces, ...]]) -> None:
        roll = self._roll
        for place in range(len(self._rows), len(roll.lines)):
            choose = self._panel.button("", partial(self._go_to, None, place))
            self._rows.append(row(choose, html()))
        for place, (line, throws) in enumerate(zip(roll.lines, shares, strict=True)):
            choose, words = self._rows[place].children
            chosen = place == self._place
            choose.description = f"{_letter(place)}  {line.name}"
            choose.tooltip = line.name + (" (being changed)" if chosen else "")
            words.value = (
                f"<span>{_needs(line, throws)}</span><span>{escape(self._effect(line))}</span>"
                f"<b>{len(throws)}/{6**roll.dice}</b>"
            )
            _set_classes(
                self._rows[place], "line", _colour(place, line), "current" if chosen else ""
            )
        self._lines.children = self._rows[: len(roll.lines)]

    def _effect(self, line: Line) -> str:
        draft = self._draft
        parts = [counted(sum(draft.points[e] for e in line.scores), "point")] if line.scores else []
        if line.miss_turn:
            parts.append(f"miss {draft.turn_word}")
        if names := roll_names(draft, line.then):
            parts.append("roll again" if names == line.name.lower() else f"then {names}")
        return ", ".join(parts)

    def _show_tiles(self, shares: Sequence[tuple[Faces, ...]]) -> None:
        roll = self._roll
        ways = {total: ways_of([total], roll.dice) for total in roll.totals}
        block = _TALLEST / max(6, *ways.values())
        # A total shows the line that has it, unless all its throws are doubles that go elsewhere.
        owners = {sum(throw): place for place, share in enumerate(shares) for throw in share}
        for total, place in owners.items():
            if total not in self._tiles:
                self._tiles[total] = self._panel.button("", partial(self._tap, total))
            tile, line = self._tiles[total], roll.lines[place]
            tile.description = f"{total}\n{_letter(place)}"
            tile.tooltip = f"{total}: {counted(ways[total], 'way')}. {line.name}."
            layout_of(tile).padding = f"{ways[total] * block:.2f}em 0 0"
            self._dress(tile, place, "stack" if roll.dice <= 2 else "")
        holder = next((place for place, line in enumerate(roll.lines) if line.doubles), None)
        self._doubles.description = f"Any double\n{'–' if holder is None else _letter(holder)}"
        self._dress(self._doubles, holder, "doubles")
        tiles = [self._tiles[total] for total in roll.totals]
        self._tile_row.children = [*tiles, self._doubles] if roll.dice == 2 else tiles
        hint = f"Choose a line above. Then tap totals for <b>line {_letter(self._place)}</b>."
        self._hint.value = f"{hint} A block is one way." if roll.dice <= 2 else hint

    def _dress(self, tile: Widget, place: int | None, css: str) -> None:
        colour = "idle" if place is None else _colour(place, self._roll.lines[place])
        _set_classes(tile, "button", "tile", css, colour, "current" if place == self._place else "")

    def _go_to(self, key: str | None, place: int = 0) -> None:
        self._key, self._place = key or self._key, place
        self.refresh()

    def _edit(self, roll: DraftRoll) -> None:
        self._design.edit(self._draft.with_roll(self._key, roll))

    def _tap(self, total: int) -> None:
        roll, place = self._roll, self._place
        if total not in roll.totals:  # a late tap, just after the dice changed
            return
        if before := self._put_back.pop((total, place, roll), None):
            return self._edit(before)
        mine = total in self._line.totals
        changed = roll.without_total(total) if mine else roll.with_total(total, place)
        if changed == roll:
            raise ClassroomError(f"{total} is on this line now. To move it, choose another line.")
        if changed.throws == roll.throws:
            raise ClassroomError(f"{total} is always a double. Tap Any double to move those.")
        self._put_back = {(total, place, changed): roll}
        self._edit(changed)

    def _tap_doubles(self) -> None:
        taking = not self._line.doubles
        changed = self._roll.with_doubles(self._place if taking else None)
        self._place = 0 if taking else self._place
        self._edit(changed)

    def _set_dice(self) -> None:
        self._edit(self._roll.with_dice(self._dice.value))

    def _add(self) -> None:
        lines = list(self._roll.lines)
        if len(lines) >= len(ascii_uppercase):
            raise ClassroomError("This chart is full. Remove a line first.")
        names = [line.name for line in lines]
        if NEW_LINE in names and not self._roll.throws[names.index(NEW_LINE)]:
            return self._go_to(None, names.index(NEW_LINE))  # a double click adds one line
        self._place = len(lines) - 1 if lines[-1].does_nothing else len(lines)
        lines.insert(self._place, Line(NEW_LINE, scores=(self._draft.main,)))
        self._edit(replace(self._roll, lines=tuple(lines)))


def _letter(place: int) -> str:
    return ascii_uppercase[place : place + 1] or str(place + 1)


def _colour(place: int, line: Line) -> str:
    return "idle" if line.does_nothing else f"colour-{place % _COLOURS}"


def _needs(line: Line, throws: tuple[Faces, ...]) -> str:
    """
    >>> _needs(Line("Try", (2, 4, 5, 6, 9, 10)), ((1, 1), (1, 3), (2, 3), (1, 5), (4, 5), (4, 6)))
    '2, 4–6, 9, 10'
    """
    totals = sorted({sum(throw) for throw in throws} & set(line.totals))
    words = [span.replace(" to ", "–") for span in spans(totals)]
    return ", ".join(["doubles", *words] if line.doubles else words) or "no totals yet"
