"""The classes saved on this computer. Only names and levels are stored."""

from typing import Any

from classroom.exercises.sheet import LEVELS
from classroom.school.classlist import ClassList, class_of
from classroom.school.shelf import Shelf

CLASSES = Shelf("class", "classes", version=1)


def saved_classes() -> list[str]:
    """Their names, latest saved first."""
    return CLASSES.names()


def load_class(name: str) -> ClassList:
    return CLASSES.load(name, _class)


def save_class(name: str, register: ClassList, *, replace: bool = False) -> None:
    pupils = [{"name": pupil.name, "level": pupil.level} for pupil in register.pupils]
    CLASSES.save(name, {"pupils": pupils}, replace=replace)


def _class(record: dict[str, Any]) -> ClassList:
    entries = [(pupil["name"].strip(), pupil["level"]) for pupil in record["pupils"]]
    if not entries or not all(name and level in (None, *LEVELS) for name, level in entries):
        raise ValueError
    return class_of(entries)
