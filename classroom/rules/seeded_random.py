"""Dice from a code: the same on every machine and every version of Python."""

import hashlib
import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import TypeVar

from classroom.rules.game import Faces

T = TypeVar("T")


def plain_code(code: str) -> str:
    """The code in lower case, with no spaces and with every kind of dash as a hyphen."""
    text = unicodedata.normalize("NFKC", code).casefold()
    return "".join("-" if unicodedata.category(c) == "Pd" else c for c in text if not c.isspace())


class SeededRandom:
    """A repeatable stream of fair picks. Printed sheets depend on it, so it must never change."""

    def __init__(self, code: str, *purpose: object) -> None:
        self._seed = "|".join(map(str, (plain_code(code), *purpose)))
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
