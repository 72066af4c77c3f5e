"""Dice from a code: the same on every machine and every version of Python."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import TypeVar

from classroom.errors import ClassroomError, quoted
from classroom.rules.game import Faces

T = TypeVar("T")
LONGEST_CODE = 40
_ANIMALS = (
    "badger camel crab deer duck eagle finch fox frog gecko hare hawk heron horse koala lamb "
    "lemur lion mole moth mouse newt otter panda puffin raven robin seal shark swan tiger zebra"
)


def fresh_code() -> str:
    """An animal and three digits, with no 0 or 1 to mistake for a letter."""
    return secrets.choice(_ANIMALS.split()) + "".join(secrets.choice("23456789") for _ in range(3))


def read_code(typed: object) -> str:
    """A code as a child copies it: capitals and spaces make no difference.

    >>> read_code(" Otter 27 – 3")
    'otter27-3'
    """
    text = unicodedata.normalize("NFKC", str(typed)).casefold()
    code = "".join("-" if unicodedata.category(c) == "Pd" else c for c in text if not c.isspace())
    if not 0 < len(code) <= LONGEST_CODE or not code.isprintable():
        raise ClassroomError(
            f"{quoted(typed)} cannot be a code. Use 1 to {LONGEST_CODE} letters or digits, "
            "such as otter."
        )
    return code


class Luck:
    """A repeatable stream of fair picks. Printed sheets depend on it, so it must never change."""

    def __init__(self, code: str, *purpose: object) -> None:
        self._seed = "|".join(map(str, (read_code(code), *purpose)))
        self._draws = count()

    def below(self, limit: int) -> int:
        fair = 2**64 - 2**64 % limit  # beyond this, low remainders would come once too often
        while True:
            digest = hashlib.sha256(f"{self._seed}|{next(self._draws)}".encode()).digest()
            if (number := int.from_bytes(digest[:8])) < fair:
                return number % limit

    def dice(self, how_many: int) -> Faces:
        return tuple(1 + self.below(6) for _ in range(how_many))

    def pick(self, items: Iterable[T]) -> T:
        pool = list(items)
        return pool[self.below(len(pool))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pool = list(items)
        return [pool.pop(self.below(len(pool))) for _ in range(len(pool))]
