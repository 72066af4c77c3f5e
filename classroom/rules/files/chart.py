"""From the rolls of a rules file to a checked chart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from classroom.common.errors import nearest, quoted
from classroom.rules.files import limits
from classroom.rules.files.section import Section
from classroom.rules.game import Faces, Outcome, Roll, every_throw
from classroom.rules.wording.words import capital, dice_name, listed, spoken

_ROLL_KEYS = ("dice", "outcomes", "name", "kicker")
_LINE_KEYS = ("on", "name", "scores", "then", "miss_turn", "says")
_ON_WORDS = ("doubles", "even", "odd", "otherwise")


@dataclass(frozen=True)
class _Size:
    """The most that one turn can take from a roll onwards."""

    depth: int = 0
    dice: int = 0
    paths: int = 0


@dataclass
class Chart:
    """The rolls as written, with the lines and choices that variations add and remove."""

    rolls: dict[str, Section]
    points: Mapping[str, int]
    added: dict[str, list[Section]] = field(default_factory=dict)
    removed: set[str] = field(default_factory=set)
    _built: dict[str, tuple[Roll, _Size]] = field(default_factory=dict)

    def opening(self) -> Roll:
        return self._roll(next(iter(self.rolls)), ())[0]

    def _roll(self, key: str, trail: tuple[str, ...]) -> tuple[Roll, _Size]:
        if key not in self._built:
            section = self.rolls[key]
            section.allow(_ROLL_KEYS)
            dice = section.number("dice", 1, limits.DICE)
            outcomes = []
            size = _Size()
            for line, faces in self._share_out(key, dice):
                follow_ups = self._follow_ups(line, (*trail, key))
                outcomes.append(self._outcome(line, faces, [roll for roll, _ in follow_ups]))
                for rest in [rest for _, rest in follow_ups] or [_Size(paths=1)]:
                    size = _Size(
                        max(size.depth, 1 + rest.depth),
                        max(size.dice, dice + rest.dice),
                        size.paths + rest.paths,
                    )
            _check_size(section, size)
            name = section.text("name", capital(spoken(key)))
            self._built[key] = Roll(key, name, dice, tuple(outcomes), section.flag("kicker")), size
        return self._built[key]

    def _share_out(self, key: str, dice: int) -> list[tuple[Section, tuple[Faces, ...]]]:
        """Give each throw to the first line that fits it."""
        section, added = self.rolls[key], self.added.get(key, [])
        left = every_throw(dice)
        shares = []
        for line in [*added, *section.lines("outcomes")]:
            line.allow(_LINE_KEYS)
            fits = _throws_that_fit(line, dice)
            if faces := tuple(throw for throw in left if throw in fits):
                shares.append((line, faces))
            elif not added:  # a variation may take over a line's throws
                raise line.fault(
                    "This line can never be reached: earlier lines take all its throws. "
                    "Move it up, change its totals or take it out."
                )
            left = tuple(throw for throw in left if throw not in fits)
        if left:
            totals = sorted({sum(throw) for throw in left})
            raise section.fault(
                f"A total of {listed(totals, 'or')} has no outcome. "
                'Add it to a line, or end with { on = "otherwise", name = "No score" }.'
            )
        return shares

    def _follow_ups(self, line: Section, trail: tuple[str, ...]) -> list[tuple[Roll, _Size]]:
        keys = [key for key in dict.fromkeys(line.texts("then")) if key not in self.removed]
        for key in keys:
            if key not in self.rolls:
                others = [one for one in self.rolls if one not in trail]
                raise line.fault(
                    f"There is no roll {quoted(key)}. Add it as [roll.{key}], or use another. "
                    + nearest(key, others)
                )
            if key in trail:
                loop = " → ".join([*trail[trail.index(key) :], key])
                raise line.fault(
                    f"This roll leads back to itself ({loop}), so a turn might never end. "
                    'Take out "then", or lead to a new roll.'
                )
            _check_size(line, _Size(depth=len(trail) + 1))
        return [self._roll(key, trail) for key in keys]

    def _outcome(self, line: Section, faces: tuple[Faces, ...], then: Sequence[Roll]) -> Outcome:
        scores = line.texts("scores")
        if len(scores) > limits.SCORES:
            raise line.fault(
                f"The limit is {limits.SCORES} scores on one line. Use one that is worth more."
            )
        for event in scores:
            if event not in self.points:
                raise line.fault(
                    f"{quoted(event)} is not under [points]. Add it there, or use another. "
                    + nearest(event, self.points)
                )
        name, says = line.text("name"), line.text("says", "")
        return Outcome(name, faces, scores, tuple(then), line.flag("miss_turn"), says)


def _throws_that_fit(line: Section, dice: int) -> set[Faces]:
    on, throws = line.entries.get("on"), every_throw(dice)
    if on == "otherwise":
        return set(throws)
    if on in ("even", "odd"):
        return {throw for throw in throws if sum(throw) % 2 == (on == "odd")}
    if on == "doubles":
        if dice != 2:
            raise line.fault('"doubles" needs two dice. Write dice = 2, or list totals instead.')
        return {throw for throw in throws if throw[0] == throw[1]}
    totals: list[Any] = on if type(on) is list else [on]
    if not totals or any(type(total) is not int for total in totals):
        found = "on is missing. " if on is None else ""
        raise line.fault(
            f"{found}Write on = [7, 8] to list totals, with no quotes, or use one word, such as "
            f'on = "doubles". {nearest(str(on or ""), _ON_WORDS)}'
        )
    for total in totals:
        if not dice <= total <= 6 * dice:
            raise line.fault(
                f"{capital(dice_name(dice))} cannot make {total}. "
                f"Use totals from {dice} to {6 * dice}."
            )
    return {throw for throw in throws if sum(throw) in totals}


def _check_size(section: Section, size: _Size) -> None:
    for found, most, what in (
        (size.depth, limits.DEPTH, "rolls in one turn"),
        (size.dice, limits.DICE_IN_A_TURN, "dice in one turn"),
        (size.paths, limits.PATHS, "paths through the chart"),
    ):
        if found > most:
            raise section.fault(f"The limit is {most} {what}. Use fewer follow-up rolls.")
