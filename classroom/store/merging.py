"""Putting together what two windows did to the same thing."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import TypeVar

T = TypeVar("T")


class ClashError(Exception):
    """Each window gave one thing a different value."""


def merge_value(seen: T, mine: T, stored: T) -> T:
    """Whichever of the two has changed since it was seen."""
    if seen in (mine, stored) or mine == stored:
        return stored if mine == seen else mine
    raise ClashError


def merge_text(seen: str, typed: str, stored: str, between: str) -> str:
    """Both windows' edits, piece by piece. Where they differ about a piece, both are kept.

    >>> merge_text("3 5", "3 5 4", "2 5 6", " ")
    '2 5 6 4'
    """
    if seen in (typed, stored):
        return stored if typed == seen else typed
    base, theirs, mine = (text.split(between) if text else [] for text in (seen, stored, typed))
    (their_cuts, their_new), (my_cuts, my_new) = _edits(base, theirs), _edits(base, mine)
    merged: list[str] = []
    for place in range(len(base) + 1):
        first, second = their_new.get(place, ()), my_new.get(place, ())
        # Two pairs may well have the same tally, so only the same correction counts once.
        corrected = place in their_cuts & my_cuts and base[place].strip()
        merged += first if corrected and first == second else [*first, *second]
        merged += base[place : place + 1] * (place not in their_cuts | my_cuts)
    return between.join(merged)


def _edits(base: Sequence[str], edited: Sequence[str]) -> tuple[set[int], dict[int, Sequence[str]]]:
    """The places that were cut, and what was put in before each place."""
    cuts: set[int] = set()
    new = {}
    for kind, start, end, first, last in SequenceMatcher(None, base, edited, False).get_opcodes():
        if kind != "equal":
            cuts.update(range(start, end))
            new[start] = edited[first:last]
    return cuts, new
