"""What the chart editor works on: a draft, the game that it is compared with, and its past."""

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import asdict, replace
from typing import Any

from classroom import files
from classroom.errors import ClassroomError
from classroom.exercises.targets import targets
from classroom.rules import limits
from classroom.rules.draft import Draft, DraftRoll, Line
from classroom.rules.game import Game
from classroom.rules.reader import from_recipe, read_rules
from classroom.rules.writer import write_rules

VERSION = 1
MOST_UNDOS = 200


class Design:
    """`game` is the draft as the reader reads it, or None while nothing can score."""

    def __init__(self, original: Game, owner: str, on_change: Callable[[], object]) -> None:
        self.original, self.draft = original, first_draft(original)
        self.game = _playable(self.draft)
        self.hit: set[str] = set()  # the keys of the targets that it has hit so far
        self._past: list[tuple[Game, Draft]] = []
        self._on_change = on_change
        name = f"{original.fingerprint}_{files.safe_name(owner or 'teacher')}.json"
        self._path = files.home() / "saved" / "designs" / name

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def edit(self, draft: Draft, original: Game | None = None) -> None:
        """An edit that breaks a limit is refused, and the design stays as it was."""
        before = self.original, self.draft
        try:
            if (original or self.original, draft) != before:
                self._become(original or self.original, draft)
                self._past = [*self._past[1 - MOST_UNDOS :], before]
                self.hit |= self._hits(self.game) - self._hits(self.original)
                self._save()
        finally:
            self._on_change()

    def open(self, game: Game) -> None:
        self.edit(Draft.of(game) if game.recipe.text else first_draft(game), game)

    def undo(self) -> None:
        if self._past:
            self._become(*self._past.pop())
            self._on_change()
            self._save()

    def restore(self) -> str:
        """Carry on from last time. Gives a message if there is something to say."""
        if not self._path.exists():
            return ""
        try:
            data = files.read_bytes(self._path, 20 * limits.FILE_BYTES)
            self._load(files.unpack(data, "design", VERSION))
        except files.DamagedFileError:
            return files.set_aside(self._path)
        except ClassroomError as error:
            kept, self._path = self._path, files.unused(self._path)
            return f"{kept.name}: {error}"
        changed = self.draft != first_draft(self.original)
        return (
            "This is your design from last time. To start again, press Save or open."
            if changed
            else ""
        )

    def _hits(self, game: Game | None) -> set[str]:
        return {t.key for t in targets(self.original) if game and t.measure(game) == t.value}

    def _become(self, original: Game, draft: Draft) -> None:
        self.game, self.original, self.draft = _playable(draft), original, draft

    def _save(self) -> None:
        record = {
            "original": self.original.recipe.to_json(),
            "draft": asdict(self.draft),
            "hit": sorted(self.hit),
        }
        files.save(self._path, files.pack("design", VERSION, record), replace=True)

    def _load(self, record: dict[str, Any]) -> None:
        try:
            hit, draft = set(map(str, record["hit"])), _stored_draft(record["draft"])
            self._become(from_recipe(record["original"]), draft)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise files.DamagedFileError("It is damaged.") from None
        self.hit = hit


def first_draft(game: Game) -> Draft:
    """Under a name of its own, so that nobody takes it for the real game."""
    return replace(Draft.of(game), name="My game")


def typed_name(typed: str) -> str:
    """A name as a rules file can hold it."""
    letters = (" " if unicodedata.category(one) in ("Cc", "Cs") else one for one in typed)
    name = " ".join("".join(letters).split())
    if not 0 < len(name) <= limits.TEXT:
        raise ClassroomError(f"A name needs 1 to {limits.TEXT} letters. Type it again.")
    return name


def new_key(name: str, taken: Collection[str]) -> str:
    """
    >>> new_key("Super kick!", []), new_key("Try", ["try", "try_2"]), new_key("?", [])
    ('super_kick', 'try_3', 'bonus')
    """
    stem = "_".join(re.findall(r"\w+", name.lower()))[: limits.TEXT - 5] or "bonus"
    keys = [stem, *(f"{stem}_{number}" for number in range(2, len(taken) + 2))]
    return next(key for key in keys if key not in taken)


def _playable(draft: Draft) -> Game | None:
    return read_rules(write_rules(draft), "Your game") if draft.can_score else None


def _stored_draft(stored: dict[str, Any]) -> Draft:
    def frozen(fields: dict[str, Any]) -> dict[str, Any]:
        return {key: tuple(one) if type(one) is list else one for key, one in fields.items()}

    rolls = {
        key: DraftRoll(**{**roll, "lines": tuple(Line(**frozen(one)) for one in roll["lines"])})
        for key, roll in stored["rolls"].items()
    }
    draft = Draft(**{**frozen(stored), "rolls": rolls})
    # The reader checks all that is in play. These are the parts that it never sees.
    lines = [line for roll in rolls.values() for line in roll.lines]
    names = [draft.name, *(roll.name for roll in rolls.values()), *(line.name for line in lines)]
    if not (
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
    ):
        raise ValueError
    return draft
