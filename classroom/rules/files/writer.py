"""From a draft to a rules file that stands alone, and that a teacher can go on editing by hand."""

import json
import re
from collections.abc import Iterator, Sequence

from classroom.rules.files.draft import Draft, DraftRoll, Line
from classroom.rules.game import Faces
from classroom.rules.wording.words import capital, spoken


def write_rules(draft: Draft) -> str:
    """The draft as a rules file, without the lines, rolls and points that play no part."""
    keys = draft.reached(draft.opening, live=True)
    scored = {event for key in keys for line in draft.live_lines(key) for event in line.scores}
    sections = [
        _pairs(
            name=draft.name,
            periods=draft.periods,
            turns=draft.turns,
            order=draft.in_a_row and "in-a-row",
            toss=draft.toss,
            overtime=draft.overtime,
            teams=draft.teams,
        )
        + ([] if draft.swap == draft.toss else [f"swap = {_value(draft.swap)}"]),
        ["[words]", *_pairs(turn=draft.turn_word, period=draft.period_word)],
        ["[points]", *(f"{_key(e)} = {n}" for e, n in draft.points.items() if e in scored)],
        *(_roll(key, draft.rolls[key]) for key in keys),
    ]
    return "\n\n".join("\n".join(section) for section in sections) + "\n"


def _roll(key: str, roll: DraftRoll) -> list[str]:
    shares = zip(roll.lines, roll.throws, strict=True)
    written = [(on, line) for line, throws in shares for on in _ons(line, throws)]
    if written[-1][1].does_nothing:
        written[-1] = "otherwise", written[-1][1]
    name = roll.name != capital(spoken(key)) and roll.name
    return [
        f"[roll.{_key(key)}]",
        *_pairs(name=name, dice=roll.dice, kicker=roll.kicker),
        "outcomes = [",
        *(f"  {{ {', '.join(_line(on, line))} }}," for on, line in written),
        "]",
    ]


def _ons(line: Line, throws: Sequence[Faces]) -> Iterator[object]:
    """What `on` says, once for each line of the file that this line needs."""
    if line.doubles and any(len(set(throw)) == 1 for throw in throws):
        yield "doubles"
        throws = [throw for throw in throws if len(set(throw)) > 1]
    if throws:
        yield sorted({sum(throw) for throw in throws})


def _line(on: object, line: Line) -> list[str]:
    scores, then = (some[0] if len(some) == 1 else some for some in (line.scores, line.then))
    return _pairs(
        on=on, name=line.name, scores=scores, then=then, miss_turn=line.miss_turn, says=line.says
    )


def _pairs(**values: object) -> list[str]:
    return [f"{key} = {_value(value)}" for key, value in values.items() if value]


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _value(key)


def _value(value: object) -> str:
    # JSON's text, numbers and lists are TOML's too, but for one control character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")
