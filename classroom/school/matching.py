"""Whose work is this? Pupils type "zoe", "Sam L" or "O'Neill Zoë", and the register says more."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache

from classroom.errors import ClassroomError
from classroom.school.handins import HandIn, Pile
from classroom.school.headings import squashed
from classroom.school.register import ClassList, Pupil
from classroom.school.shelf import Shelf

_ALIKE = 0.88  # lets through one slip in a full name, but not Sam Lee for Pam Lee


def candidates(hand_in: HandIn, pupils: Sequence[Pupil]) -> list[Pupil]:
    """The pupils it could be from: one if that is clear, none if nobody fits."""
    work, typed = hand_in.work, _words(hand_in.work.name)
    place = f" {' '.join(_words(hand_in.file.replace(work.file_name.rsplit('.')[0], '')))} "
    numbers = [work.number, *map(int, re.findall(r"(?<!\d)\d{1,4}(?!\d)", work.name))]

    def same(pupil: Pupil) -> bool:
        name = _words(pupil.name)
        return sorted(name) == sorted(typed) or "".join(name) == "".join(typed)

    def in_the_path(pupil: Pupil) -> bool:
        """Teams names a folder after each pupil, and Google Classroom may name the file."""
        name = _words(pupil.name)
        orders = (" ".join(name[cut:] + name[:cut]) for cut in range(len(name)))
        return any(f" {order} " in place for order in orders)

    def numbered(pupil: Pupil) -> bool:
        return pupil.number in numbers or work.sheet.code.endswith(f"-{pupil.number}")

    found = (
        _those(pupils, same)
        or _those(pupils, lambda pupil: _short_for(typed, _words(pupil.name)))
        or _those(pupils, in_the_path)
        or _those(pupils, lambda pupil: _alike(typed, _words(pupil.name)))
    )
    for clue in (in_the_path, numbered):
        found = _those(found, clue) or found
    return found


def likeliest_class(saved: Shelf[ClassList], pile: Pile, chosen: str) -> str:
    """The saved class with the most of these names in it. In a tie, the one chosen."""
    typed = {_words(one.work.name) for one in pile.hand_ins}
    fits = {chosen: 0}
    for name in saved.titles():
        with suppress(ClassroomError):
            fits[name] = sum(_words(pupil.name) in typed for pupil in saved.load(name).pupils)
    return max(fits, key=fits.__getitem__)


def _those(pupils: Sequence[Pupil], fits: Callable[[Pupil], bool]) -> list[Pupil]:
    return list(filter(fits, pupils))


@lru_cache(maxsize=20_000)
def _words(name: str) -> tuple[str, ...]:
    """Without numbers, so that "Sam Lee (no. 4)" and "Sam Lee 7B" are both Sam Lee."""
    name = re.sub(r"(?i)\bno\.? ?(?=\d)|['’`]", "", name)
    words = map(squashed, re.split(r"[\s_,./()-]+", name))
    return tuple(word for word in words if word and not word[0].isdigit())


def _short_for(typed: Sequence[str], name: Sequence[str]) -> bool:
    """The whole first name, then the starts of any of the others, in order."""
    rest = iter(name[1:])
    return (
        bool(typed)
        and typed[:1] == name[:1]
        and all(any(word.startswith(start) for word in rest) for start in typed[1:])
    )


def _alike(typed: Sequence[str], name: Sequence[str]) -> bool:
    pair = SequenceMatcher(None, "".join(typed), "".join(name))
    return bool(typed) and pair.quick_ratio() >= _ALIKE and pair.ratio() >= _ALIKE
