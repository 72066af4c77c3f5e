"""Codes that a child can copy from the board."""

import secrets

from classroom.common.errors import ClassroomError, quoted
from classroom.rules.seeded_random import plain_code

LONGEST_CODE = 40
_ANIMALS = (
    "badger camel crab deer duck eagle finch fox frog gecko hare hawk heron horse koala lamb "
    "lemur lion mole moth mouse newt otter panda puffin raven robin seal shark swan tiger zebra"
)


def fresh_code() -> str:
    """An animal and three digits, with no 0 or 1 to mistake for a letter."""
    return secrets.choice(_ANIMALS.split()) + "".join(secrets.choice("23456789") for _ in range(3))


def read_code(typed: object) -> str:
    """The typed code, checked, and with capitals and spaces removed.

    >>> read_code(" Otter 27 – 3")
    'otter27-3'
    """
    code = plain_code(str(typed))
    if not 0 < len(code) <= LONGEST_CODE or not code.isprintable():
        raise ClassroomError(
            f"{quoted(typed)} cannot be a code. Use 1 to {LONGEST_CODE} letters or digits, "
            "such as otter."
        )
    return code
