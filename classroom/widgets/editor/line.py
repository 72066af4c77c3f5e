"""What the chosen line of the editor's chart is called, scores and leads to."""

from collections.abc import Callable, Iterable
from typing import Any

from classroom.common.errors import ClassroomError
from classroom.exercises.questions.design import typed_name
from classroom.rules.files import limits
from classroom.rules.files.draft import NO_SCORE, Draft, DraftRoll, Line
from classroom.rules.files.reader import SETTINGS_AT_TOP
from classroom.rules.wording.words import capital, listed, spoken
from classroom.widgets.editor.design import OpenDesign, new_key
from classroom.widgets.elements import column, offer, row, show
from classroom.widgets.panel import Panel

NEW_LINE = "New line"
_NEW_SCORE, _DECIDER, _BONUS = "a new score", "a new roll, to score", "a new roll, for a bonus"


def roll_names(draft: Draft, keys: Iterable[str]) -> str:
    return listed((draft.rolls[key].name.lower() for key in keys), "or")


class LineCard:
    """The controls for the chosen line. `go_to` shows a roll with one of its lines chosen."""

    def __init__(self, panel: Panel, design: OpenDesign, go_to: Callable[[str, int], None]) -> None:
        self._design, self._go_to = design, go_to
        self._key, self._place = design.draft.opening, 0
        self._name = panel.watch(panel.entry("Name"), self._rename)
        self._scores = panel.dropdown("Scores", [], self._set_scores)
        self._worth = panel.dropdown("worth", range(limits.POINTS + 1), self._set_worth)
        self._then = panel.dropdown("Then roll", [], self._set_then)
        self._visit = panel.button("See it ›", self._follow)
        self._miss = panel.checkbox("Miss a go", lambda: self._change(miss_turn=self._miss.value))
        self.view = column(
            row(self._name, self._scores, self._worth),
            row(self._then, self._visit, self._miss, panel.button("Remove", self._remove, "last")),
        )

    @property
    def _roll(self) -> DraftRoll:
        return self._design.draft.rolls[self._key]

    @property
    def _line(self) -> Line:
        return self._roll.lines[self._place]

    def refresh(self, key: str, place: int) -> None:
        self._key, self._place = key, place
        draft, line = self._design.draft, self._line
        self._name.value, self._miss.value = line.name, line.miss_turn
        lines = [one for roll in draft.rolls.values() for one in roll.lines]
        events = [*((event,) for event in draft.points), *(one.scores for one in lines)]
        scores = [(listed(map(spoken, some)), some) for some in dict.fromkeys(events) if some]
        offer(self._scores, [("nothing", ()), *scores, (_NEW_SCORE,) * 2], line.scores)
        show(self._worth, len(line.scores) == 1)
        self._worth.value = draft.points[line.scores[0]] if line.scores else 0
        # No roll is offered that would lead back here, or to the start of the turn.
        safe = {one for one in draft.rolls if not {key, draft.opening} & set(draft.reached(one))}
        rolls = dict.fromkeys([*((one,) for one in draft.rolls), *(one.then for one in lines)])
        onward = [(roll_names(draft, keys), keys) for keys in rolls if keys and safe >= set(keys)]
        new = [(choice, choice) for choice in (_DECIDER, _BONUS)]
        offer(self._then, [("nothing", ()), *onward, *new], line.then)
        show(self._visit, line.then)

    def _change(self, draft: Draft | None = None, **changes: Any) -> None:
        roll = self._roll.with_line(self._place, says="", **changes)  # its commentary may not fit
        self._design.edit((draft or self._design.draft).with_roll(self._key, roll))

    def _follow(self) -> None:
        for key in self._line.then[:1]:
            self._go_to(key, 0)

    def _remove(self) -> None:
        idle = [line for line in self._roll.lines if line.does_nothing]
        if idle == [self._line] and self._line.totals:
            raise ClassroomError("This line holds the spare totals. Give them to others first.")
        roll = self._roll.without_line(self._place)
        self._design.edit(self._design.draft.with_roll(self._key, roll))
        # Move to the line that took its totals, so that a double click removes no more.
        spare = [place for place, line in enumerate(roll.lines) if line.does_nothing]
        self._go_to(self._key, max(spare, default=0))

    def _rename(self) -> None:
        try:
            self._change(name=typed_name(self._name.value))
        finally:
            self._name.value = self._line.name

    def _set_scores(self) -> None:
        draft, name = self._design.draft, self._line.name
        if self._scores.value != _NEW_SCORE:
            return self._change(scores=self._scores.value)
        name = "bonus" if name in (NEW_LINE, NO_SCORE.name) else name
        event = new_key(name, [*draft.points, *SETTINGS_AT_TOP])
        self._change(draft.with_points(event, 1), scores=(event,))

    def _set_worth(self) -> None:
        for event in self._line.scores[:1]:
            self._design.edit(self._design.draft.with_points(event, self._worth.value))

    def _set_then(self) -> None:
        draft, line, choice = self._design.draft, self._line, self._then.value
        if choice not in (_DECIDER, _BONUS):
            return self._change(then=choice)
        key, kept = new_key("extra roll", draft.rolls), {}
        if choice == _BONUS:
            draft = draft.with_points("bonus", draft.points.get("bonus", 1))
            success = Line("Bonus", (4, 5, 6), scores=("bonus",), then=line.then)
        else:  # the line's score must now be earned, so it moves to the new roll
            scores = line.scores or (draft.main,)
            success = Line(capital(spoken(scores[0])), (4, 5, 6), scores=scores, then=line.then)
            renamed = line.name in (success.name, NEW_LINE, NO_SCORE.name)
            kept = {"scores": (), "name": "A chance" if renamed else line.name}
        roll = DraftRoll(capital(spoken(key)), 1, (success, NO_SCORE)).filled()
        self._change(draft.with_roll(key, roll), then=(key,), **kept)
        self._go_to(key, 0)
