"""Putting together what two windows did to the same thing."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


class ClashError(Exception):
    """Each window gave one thing a different value."""


def merge_value(seen: T, mine: T, stored: T) -> T:
    """Whichever value has changed since `seen`. Raises ClashError if both did, differently."""
    if seen in (mine, stored) or mine == stored:
        return stored if mine == seen else mine
    raise ClashError


def merge_words(seen: str, typed: str, stored: str) -> str:
    """Both windows' edits, word by word. Where they differ about a word, both are kept.

    >>> merge_words("it is rare", "it is very rare", "so it is rare")
    'so it is very rare'
    """
    if seen in (typed, stored):
        return stored if typed == seen else typed
    base, theirs, mine = (text.split(" ") if text else [] for text in (seen, stored, typed))
    (their_cuts, their_new), (my_cuts, my_new) = _edits(base, theirs), _edits(base, mine)
    merged: list[str] = []
    for place in range(len(base) + 1):
        first, second = their_new.get(place, ()), my_new.get(place, ())
        merged += first if first == second else [*first, *second]
        if place not in their_cuts | my_cuts:
            merged += base[place : place + 1]
    return " ".join(merged)


def merge_lines(seen: str, typed: str, stored: str) -> str:
    """Both windows' edits to a list. Lines are counted, not aligned, as many of them are alike.

    >>> merge_lines("3\\n5", "3\\n6\\n4", "3\\n5\\n4").split()
    ['3', '6', '4', '4']
    """
    if seen in (typed, stored):
        return stored if typed == seen else typed
    before, after, lines = ([*filter(None, text.split("\n"))] for text in (seen, typed, stored))
    cut, added = Counter(before) - Counter(after), Counter(after) - Counter(before)
    if cut - Counter(lines):  # both windows changed one line, and the same correction counts once
        added -= Counter(lines) - Counter(before)
    new = added.elements()
    for line in (cut & Counter(lines)).elements():
        place = len(lines) - 1 - lines[::-1].index(line)
        lines[place : place + 1] = islice(new, 1)
    return "\n".join([*lines, *new])


def _edits(base: Sequence[str], edited: Sequence[str]) -> tuple[set[int], dict[int, Sequence[str]]]:
    """The places that were cut, and what was put in before each place."""
    cuts: set[int] = set()
    new = {}
    for kind, start, end, first, last in SequenceMatcher(None, base, edited, False).get_opcodes():
        if kind != "equal":
            cuts.update(range(start, end))
            new[start] = edited[first:last]
    return cuts, new
