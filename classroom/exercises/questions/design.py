"""A game that someone is designing: a draft, the game that it is compared with, and its past."""

import unicodedata
from dataclasses import dataclass, replace
from functools import cached_property

from classroom.common.errors import ClassroomError
from classroom.exercises.questions.targets import targets
from classroom.rules.files import limits
from classroom.rules.files.draft import Draft, DraftRoll, Line
from classroom.rules.files.merging import merge_drafts
from classroom.rules.files.reader import from_source, read_rules
from classroom.rules.files.writer import write_rules
from classroom.rules.game import Game
from classroom.store.formats import Json, Kind
from classroom.store.merging import ClashError

MOST_UNDOS = 30


@dataclass(frozen=True)
class Step:
    """The design at one moment."""

    original: Game
    draft: Draft

    @cached_property
    def game(self) -> Game | None:
        """The draft as the reader reads it, or None while nothing can score."""
        return read_rules(write_rules(self.draft), "Your game") if self.draft.can_score else None


@dataclass(frozen=True)
class Design:
    now: Step
    hit: frozenset[str] = frozenset()  # the keys of the targets that it has hit so far
    past: tuple[Step, ...] = ()
    aim: str = ""  # the target that was chosen

    def become(self, step: Step) -> "Design":
        """Return the design moved on to this step, or refuse a step that breaks a limit."""
        if step == self.now:
            return self
        aims = (one for one in targets(step.original) if one.measure(step.original) != one.value)
        game = step.game
        hit = {one.key for one in aims if game and one.measure(game) == one.value}
        past = (*self.past, self.now)[-MOST_UNDOS:]
        return replace(self, now=step, hit=self.hit | hit, past=past)

    def edited(self, seen: Step, draft: Draft) -> "Design":
        """Merge in the edit of a window that showed `seen` and changed it to `draft`."""
        try:
            if seen.original != self.now.original:
                raise ClashError
            merged = merge_drafts(seen.draft, draft, self.now.draft)
            if merged is not draft and not _is_sound(merged):
                raise ClashError
        except ClashError:
            raise ClassroomError(
                "Another window has just changed that. Here is its chart: make your change again."
            ) from None
        return self.become(Step(seen.original, merged))

    def undone(self) -> "Design":
        return replace(self, now=self.past[-1], past=self.past[:-1]) if self.past else self


def _links(draft: Draft) -> list[tuple[str, str]]:
    rolls = draft.rolls.items()
    return [(key, then) for key, roll in rolls for line in roll.lines for then in line.then]


def first_draft(game: Game) -> Draft:
    """Return a draft of the game under a new name, so that nobody takes it for the real one."""
    return replace(Draft.of(game), name="My game")


def typed_name(typed: str) -> str:
    """Return a typed name, tidied so that a rules file can hold it."""
    letters = (" " if unicodedata.category(one) in ("Cc", "Cs") else one for one in typed)
    name = " ".join("".join(letters).split())
    if not 0 < len(name) <= limits.TEXT:
        raise ClassroomError(f"A name needs 1 to {limits.TEXT} letters. Type it again.")
    return name


def _stored_draft(stored: Json) -> Draft:
    def frozen(fields: Json) -> Json:
        return {key: tuple(one) if type(one) is list else one for key, one in fields.items()}

    rolls = {
        key: DraftRoll(**{**roll, "lines": tuple(Line(**frozen(one)) for one in roll["lines"])})
        for key, roll in stored["rolls"].items()
    }
    if not _is_sound(draft := Draft(**{"swap": stored["toss"], **frozen(stored), "rolls": rolls})):
        raise ValueError
    return draft


def _is_sound(draft: Draft) -> bool:
    """Whether the draft is valid, including unused rolls, which the rules reader never sees."""
    rolls = draft.rolls
    lines = [line for roll in rolls.values() for line in roll.lines]
    names = [draft.name, *(roll.name for roll in rolls.values()), *(line.name for line in lines)]
    return bool(
        rolls
        and draft.points
        and all(map(typed_name, [*names, draft.turn_word, draft.period_word]))
        and draft.periods in range(1, limits.PERIODS + 1)
        and draft.turns in range(1, limits.TURNS + 1)
        and all(points in range(limits.POINTS + 1) for points in draft.points.values())
        and all(set(line.scores) <= set(draft.points) for line in lines)
        and all(set(line.then) <= set(rolls) for line in lines)
        and all(roll.dice in range(1, limits.DICE + 1) for roll in rolls.values())
        and all(roll.filled() == roll for roll in rolls.values())
        and not any(key in draft.reached(then) for key, then in _links(draft))
    )


def _step(record: Json) -> Step:
    return Step(from_source(record["original"]), _stored_draft(record["draft"]))


def _step_json(step: Step) -> Json:
    draft = step.draft
    rolls = {
        key: {
            "name": it.name,
            "dice": it.dice,
            "kicker": it.kicker,
            "lines": [*map(vars, it.lines)],
        }
        for key, it in draft.rolls.items()
    }
    fields = {**vars(draft), "points": dict(draft.points), "rolls": rolls}
    return {"original": step.original.source.to_json(), "draft": fields}


def _design(record: Json) -> Design:
    now, past = _step(record), tuple(map(_step, record.get("past", ())))
    _ = now.game  # one that the reader refuses is damaged
    return Design(now, frozenset(map(str, record["hit"])), past, str(record.get("aim", "")))


def _design_json(design: Design) -> Json:
    past = [*map(_step_json, design.past)]
    return {**_step_json(design.now), "hit": sorted(design.hit), "past": past, "aim": design.aim}


DESIGN: Kind[Design] = Kind("design", "saved/designs", 2, _design, _design_json)
