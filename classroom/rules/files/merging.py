"""Two windows' edits to one draft."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from typing import Any

from classroom.rules.files.draft import Draft, DraftRoll
from classroom.store.merging import ClashError, merge_value

Merge = Callable[[Any, Any, Any], Any]


def merge_drafts(seen: Draft, mine: Draft, stored: Draft) -> Draft:
    """The draft with both windows' edits. Raises ClashError if the edits conflict."""
    if seen == stored:
        return mine
    merged: Draft = _by_field(
        (seen, mine, stored),
        points=lambda *three: _by_key(three, merge_value),
        rolls=lambda *three: _by_key(three, _merge_rolls),
    )
    return merged


def _merge_rolls(seen: DraftRoll | None, mine: DraftRoll | None, stored: DraftRoll | None) -> Any:
    if seen in (mine, stored) or not (seen and mine and stored):
        return merge_value(seen, mine, stored)
    if not (_same_shape(seen, mine) and _same_shape(seen, stored)):
        raise ClashError
    rolls = (seen, mine, stored)
    owners = _by_key(
        tuple({t: n for n, line in enumerate(it.lines) for t in line.totals} for it in rolls),
        merge_value,
    )
    lines = [
        replace(
            _by_field(three, totals=lambda *_: ()),
            totals=tuple(total for total in sorted(owners) if owners[total] == place),
        )
        for place, three in enumerate(zip(*(roll.lines for roll in rolls), strict=True))
    ]
    return _by_field(rolls, lines=lambda *_: tuple(lines))


def _same_shape(before: DraftRoll, after: DraftRoll) -> bool:
    """Whether each place still holds the same line, though one may have a new name."""
    if (before.dice, len(before.lines)) != (after.dice, len(after.lines)):
        return False
    return sum(old.name != new.name for old, new in zip(before.lines, after.lines, strict=True)) < 2


def _by_field(three: tuple[Any, ...], **special: Merge) -> Any:
    merged = {
        one.name: special.get(one.name, merge_value)(*(getattr(it, one.name) for it in three))
        for one in fields(three[0])
    }
    return replace(three[0], **merged)


def _by_key(three: tuple[Mapping[Any, Any], ...], merge: Merge) -> dict[Any, Any]:
    keys = dict.fromkeys((*three[2], *three[1]))
    merged = {key: merge(*(side.get(key) for side in three)) for key in keys}
    return {key: value for key, value in merged.items() if value is not None}
