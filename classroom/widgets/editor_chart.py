"""The editor's chart: choose a line, tap its totals, and say what it does."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from html import escape
from string import ascii_uppercase
from typing import Any

from classroom.errors import ClassroomError
from classroom.exercises.totals import ways_of
from classroom.rules import limits
from classroom.rules.draft import NO_SCORE, Draft, DraftRoll, Line
from classroom.rules.game import Faces
from classroom.rules.reader import SETTINGS_AT_TOP
from classroom.rules.words import capital, counted, dice_name, listed, spoken
from classroom.widgets.editor_design import Design, new_key, typed_name
from classroom.widgets.kit import Panel, Widget, column, html, row, show

_NEW = ("",)  # a menu's last choice. No event or roll has an empty key.
_NEW_LINE = "New line"
_COLOURS = 8  # in the style sheet
_TALLEST = 3.3  # em, for the likeliest total's stack of ways


def offer(menu: Widget, options: Iterable[tuple[str, object]], value: object) -> None:
    """Set a menu, leaving its options alone if they are the same, so that it does not flicker."""
    with menu.hold_sync():
        if menu.options != (wanted := tuple(options)):
            menu.options = wanted
        menu.value = value


def _looks(widget: Widget, *classes: str) -> None:
    widget._dom_classes = tuple(f"dc-{name}" for name in classes if name)  # all in one message


class ChartPane:
    def __init__(self, panel: Panel, design: Design) -> None:
        self._panel, self._design = panel, design
        self._key, self._place = design.draft.opening, 0
        self._rolls = panel.dropdown("Chart", [], lambda: self._go_to(self._rolls.value))
        dice = [(capital(dice_name(n)), n) for n in range(1, limits.DICE + 1)]
        self._dice = panel.dropdown("Roll", dice, self._set_dice)
        self._hint = html(look="hint")
        self._tiles: dict[int, Widget] = {}
        self._put_back: dict[object, DraftRoll] = {}  # a second tap undoes the first
        self._doubles = panel.button("Doubles", self._tap_doubles)
        self._tile_row = row(look="tiles")
        self._rows: list[Widget] = []
        self._lines = column(look="lines")
        self._name = panel.watch(panel.entry("Name"), self._rename)
        self._scores = panel.dropdown("Scores", [], self._set_scores)
        self._worth = panel.dropdown("worth", range(limits.POINTS + 1), self._set_worth)
        self._then = panel.dropdown("Then roll", [], self._set_then)
        self._visit = panel.button("See it ›", lambda: self._go_to(self._line.then[0]))
        self._miss = panel.checkbox("", lambda: self._change(miss_turn=self._miss.value))
        self._card = column(
            row(self._name, self._miss, panel.button("Remove", self._remove, "last")),
            row(self._scores, self._worth, self._then, self._visit),
        )
        top = row(self._rolls, self._dice, panel.button("Add a line", self._add, "last"))
        self.view = column(top, self._lines, self._hint, self._tile_row, self._card, look="chart")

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
        shares = self._roll.throws()
        self._show_lines(shares)
        self._show_tiles(shares)
        self._show_card()

    def _show_lines(self, shares: list[tuple[Faces, ...]]) -> None:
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
            _looks(self._rows[place], "line", _colour(place, line), "current" * chosen)
        self._lines.children = self._rows[: len(roll.lines)]

    def _effect(self, line: Line) -> str:
        draft = self._draft
        parts = [counted(sum(draft.points[e] for e in line.scores), "point")] * bool(line.scores)
        parts += [f"miss {draft.turn_word}"] * line.miss_turn
        names = self._roll_names(line.then)
        then = "roll again" if names == line.name.lower() else f"then {names}"
        return ", ".join(parts + [then] * bool(line.then))

    def _roll_names(self, keys: Iterable[str]) -> str:
        return listed((self._draft.rolls[key].name.lower() for key in keys), "or")

    def _show_tiles(self, shares: list[tuple[Faces, ...]]) -> None:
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
            tile.layout.padding = f"{ways[total] * block:.2f}em 0 0"
            self._dress(tile, place, "stack" * (roll.dice <= 2))
        holder = next((place for place, line in enumerate(roll.lines) if line.doubles), None)
        self._doubles.description = f"Any double\n{'–' if holder is None else _letter(holder)}"
        self._dress(self._doubles, holder, "doubles")
        tiles = [self._tiles[total] for total in roll.totals]
        self._tile_row.children = tiles + [self._doubles] * (roll.dice == 2)
        self._hint.value = (
            f"Choose a line above. Then tap totals for <b>line {_letter(self._place)}</b>."
            + " A block is one way." * (roll.dice <= 2)
        )

    def _dress(self, tile: Widget, place: int | None, look: str) -> None:
        colour = "idle" if place is None else _colour(place, self._roll.lines[place])
        _looks(tile, "button", "tile", look, colour, "current" * (place == self._place))

    def _show_card(self) -> None:
        draft, line = self._draft, self._line
        lines = [one for roll in draft.rolls.values() for one in roll.lines]
        _looks(self._card, "column", "line-card", _colour(self._place, line))
        self._name.value = line.name
        self._miss.description, self._miss.value = f"Miss next {draft.turn_word}", line.miss_turn
        events = [*((event,) for event in draft.points), *(one.scores for one in lines)]
        scores = [(listed(map(spoken, some)), some) for some in dict.fromkeys(events) if some]
        offer(self._scores, [("nothing", ()), *scores, ("a new score…", _NEW)], line.scores)
        show(self._worth, len(line.scores) == 1)
        self._worth.value = draft.points[line.scores[0]] if line.scores else 0
        rolls = [*((key,) for key in draft.rolls), *(one.then for one in lines)]
        onward = [
            (self._roll_names(keys), keys)
            for keys in dict.fromkeys(rolls)
            if keys and not any(self._key in draft.reached(key) for key in keys)
            if draft.opening not in keys
        ]
        offer(self._then, [("nothing", ()), *onward, ("a new roll…", _NEW)], line.then)
        show(self._visit, line.then)

    def _go_to(self, key: str | None, place: int = 0) -> None:
        self._key, self._place = key or self._key, place
        self.refresh()

    def _edit(self, roll: DraftRoll, draft: Draft | None = None) -> None:
        self._design.edit((draft or self._draft).with_roll(self._key, roll))

    def _change(self, draft: Draft | None = None, **changes: Any) -> None:
        self._edit(self._roll.with_line(self._place, **changes), draft)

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
        if changed.throws() == roll.throws():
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
        if _NEW_LINE in names and not self._roll.throws()[names.index(_NEW_LINE)]:
            return self._go_to(None, names.index(_NEW_LINE))  # a double click adds one line
        self._place = len(lines) - lines[-1].does_nothing
        lines.insert(self._place, Line(_NEW_LINE, scores=(self._draft.main,)))
        self._edit(replace(self._roll, lines=tuple(lines)))

    def _remove(self) -> None:
        lines = self._roll.lines
        if self._line.does_nothing and self._line.totals and sum(n.does_nothing for n in lines) < 2:
            raise ClassroomError(
                "This line holds the totals that do nothing. Give them away first."
            )
        changed = self._roll.without_line(self._place)
        # Move to the line that took its totals, so that a double click removes no more.
        self._place = max((n for n, one in enumerate(changed.lines) if one.does_nothing), default=0)
        self._edit(changed)

    def _rename(self) -> None:
        try:
            self._change(name=typed_name(self._name.value), says="")
        finally:
            self._name.value = self._line.name

    def _set_scores(self) -> None:
        if self._scores.value != _NEW:
            return self._change(scores=self._scores.value, says="")
        event = new_key(self._own_name, [*self._draft.points, *SETTINGS_AT_TOP])
        self._change(self._draft.with_points(event, 1), scores=(event,), says="")

    def _set_worth(self) -> None:
        for event in self._line.scores[:1]:
            self._design.edit(self._draft.with_points(event, self._worth.value))

    def _set_then(self) -> None:
        draft, line = self._draft, self._line
        if self._then.value != _NEW:
            return self._change(then=self._then.value, says="")
        # After a score the new roll adds a bonus. Otherwise it decides the main score.
        event = "bonus" if line.scores else draft.main
        key = new_key("extra roll", draft.rolls)
        lines = Line(capital(spoken(event)), (4, 5, 6), scores=(event,)), NO_SCORE
        draft = draft.with_roll(key, DraftRoll(capital(spoken(key)), 1, lines).filled())
        self._change(draft.with_points(event, draft.points.get(event, 1)), then=(key,), says="")
        self._go_to(key)

    @property
    def _own_name(self) -> str:
        return "bonus" if self._line.name in (_NEW_LINE, NO_SCORE.name) else self._line.name


def _letter(place: int) -> str:
    return ascii_uppercase[place : place + 1] or str(place + 1)


def _colour(place: int, line: Line) -> str:
    return "idle" if line.does_nothing else f"colour-{place % _COLOURS}"


def _needs(line: Line, throws: tuple[Faces, ...]) -> str:
    """
    >>> _needs(Line("Try", (2, 4, 5, 6, 9, 10)), ((1, 1), (1, 3), (2, 3), (1, 5), (4, 5), (4, 6)))
    '2, 4–6, 9, 10'
    """
    runs: list[list[int]] = []
    for total in sorted({sum(throw) for throw in throws} & set(line.totals)):
        runs += [] if runs and runs[-1][-1] == total - 1 else [[]]
        runs[-1].append(total)
    words = [f"{run[0]}–{run[-1]}" if run[2:] else ", ".join(map(str, run)) for run in runs]
    return ", ".join(["doubles"] * line.doubles + words) or "no totals yet"
