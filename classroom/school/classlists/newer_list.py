"""Loading a newer list over a class, so that everyone who stays keeps their id and level."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from classroom.common.errors import ClassroomError
from classroom.school.classlists.likeness import Likeness, likeness
from classroom.school.classlists.register import ClassList, Pupil, fresh_id

NEW = ""  # in place of an old pupil's id


@dataclass(frozen=True)
class Comparison:
    """Who is who. Pupils of the newer list are keyed by id, and each value is an old id or NEW."""

    same: Mapping[str, str]  # by id, or by a name that one pupil has in each list
    guesses: Mapping[str, str | None]  # for the rest. None means that the teacher must say.
    unmatched: tuple[Pupil, ...]  # in the old list, with former pupils last


def compare(old: ClassList, newer: ClassList) -> Comparison:
    known = old.by_id
    same = {it.id: it.id for it in newer.pupils if it.id in known}
    before, after = (_by_name(it for it in one.pupils if it.id not in same) for one in (old, newer))
    guesses: dict[str, str | None] = {}
    for name, pupils in after.items():
        if len(pupils) == len(before[name]):  # those who share a name are taken in order
            pairs = {new.id: was.id for new, was in zip(pupils, before[name], strict=True)}
            (guesses if pupils[1:] else same).update(pairs)
    taken = {*same.values(), *guesses.values()}
    free = [it for it in known.values() if it.id not in taken]
    rest = [it for it in newer.pupils if it.id not in same and it.id not in guesses]
    for pupil in rest:
        alike = [it for it in free if likeness(pupil.name, it.name)]
        respelt = len(alike) == 1 and likeness(pupil.name, alike[0].name) >= Likeness.SAME
        if respelt and sum(bool(likeness(it.name, alike[0].name)) for it in rest) == 1:
            guesses[pupil.id] = alike[0].id
        else:
            guesses[pupil.id] = None if alike else NEW
    matched = set(same.values())
    return Comparison(same, guesses, tuple(it for it in known.values() if it.id not in matched))


def updated(old: ClassList, newer: ClassList, who: Mapping[str, str | None]) -> ClassList:
    """Return the class with the newer list's names and order. `who` is as in a Comparison.

    A pupil keeps their level unless the newer list gives one.
    """
    known, taken, pupils = old.by_id, set(), []
    for pupil in newer.pupils:
        if (old_id := who[pupil.id]) is None:
            raise ClassroomError(f"Say whether {pupil.label} is new, or was on the list before.")
        if not (was := known.get(old_id)):
            pupils.append(replace(pupil, id=fresh_id()))
            continue
        if old_id in taken:
            raise ClassroomError(f"Two pupils cannot both be {was.label}. Change one of them.")
        taken.add(old_id)
        pupils.append(replace(pupil, id=old_id, level=pupil.level or was.level))
    return old.with_roll(pupils)


def _by_name(pupils: Iterable[Pupil]) -> dict[str, list[Pupil]]:
    found = defaultdict(list)
    for pupil in pupils:
        found[pupil.name].append(pupil)
    return found
