"""Whose work is this? The name typed exactly counts first, then the register number and the
folder, and only then likeness. Where the evidence leaves a doubt, nobody gets the marks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from classroom.school.classlists.register import ClassList, Pupil
from classroom.school.markbook.handins import HandIn, Pile
from classroom.school.markbook.likeness import Likeness, likeness, spellings
from classroom.store.named import NamedRecords

Evidence = Literal["", "teacher", "name", "number or folder", "likeness"]
_PARTNERS = re.compile(r"\s*&\s*|\s+(?:and|\+)\s+", re.IGNORECASE)
_NUMBER = re.compile(r"(?:\(|\bno\.? ?)(?:no\.? ?)?(\d{1,4})\)?$", re.IGNORECASE)
_NOBODY = ""  # the teacher's answer for work from outside the class


@dataclass(frozen=True)
class Owner:
    """One of the names on a piece of work, and the pupil whose it is, if that is sure."""

    hand_in: HandIn
    typed: str
    number: int | None = None
    partners: tuple[str, ...] = ()
    pupil: Pupil | None = None
    evidence: Evidence = ""
    could_be: tuple[Pupil, ...] = ()

    @property
    def in_doubt(self) -> bool:
        return not self.evidence

    @property
    def work_key(self) -> str:
        return f"work {self.hand_in.work.id} {self.typed.casefold()}"

    @property
    def name_key(self) -> str:
        return f"name {self.typed.casefold()}"


def owners(hand_ins: Sequence[HandIn], register: ClassList) -> list[Owner]:
    """Return an owner for each name on one lesson's work."""
    named = [owner for one in hand_ins for owner in _named(one, register.pupils)]
    own_codes = _own_codes(named, register.pupils)
    found = [_decide(owner, register, own_codes) for owner in named]
    # A pupil who has handed in under another name is less likely to be this one as well.
    return [
        replace(one, pupil=None, evidence="")
        if one.evidence == "likeness"
        and any(it.pupil == one.pupil and it.name_key != one.name_key for it in found)
        else one
        for one in found
    ]


def settle(register: ClassList, owner: Owner, pupil: Pupil | None) -> ClassList:
    """Remember the teacher's answer. It holds for later work too, if the name fits nobody else."""
    answer = pupil.id if pupil else _NOBODY
    settled = {key: it for key, it in register.settled.items() if key != owner.name_key}
    others = [it for it in register.pupils if it.id != answer and likeness(owner.typed, it.name)]
    keys = [owner.work_key] if others else [owner.work_key, owner.name_key]
    return replace(register, settled=settled | dict.fromkeys(keys, answer))


def likeliest_class(saved: NamedRecords[ClassList], pile: Pile, chosen: str) -> str:
    """Return the saved class that has the most of these names. `chosen` wins a tie."""
    names = (*(it.work.name for it in pile.hand_ins), *(it.name for it in pile.grid_rows))
    typed = {words for name in names for words in spellings(name)}
    fits = {chosen: 0}
    for title in saved.titles():
        fits[title] = sum(bool(spellings(it.name) & typed) for it in saved.load(title).pupils)
    return max(fits, key=fits.__getitem__)


def _named(hand_in: HandIn, pupils: Sequence[Pupil]) -> Iterator[Owner]:
    """Yield an owner for each name, as two may share a device. The number is the first's."""
    work = hand_in.work
    whole = any(likeness(work.name, pupil.name) == Likeness.EXACT for pupil in pupils)
    names = _PARTNERS.split(work.name)
    names = names if all(map(str.strip, names)) and not whole else [work.name]
    for place, name in enumerate(names):
        found = _NUMBER.search(name)
        typed = (name[: found.start()].strip() if found else "") or name
        number = int(found[1]) if found else None if place else work.number
        yield Owner(hand_in, typed, number, (*names[:place], *names[place + 1 :]))


def _own_codes(named: Sequence[Owner], pupils: Sequence[Pupil]) -> set[str]:
    """Return the codes that pupils' register numbers were added to: otter-7, but not week-2."""
    agreeing: dict[str, set[int]] = {}
    for owner in named:
        stem, _, end = owner.hand_in.work.sheet.code.rpartition("-")
        exact = [it for it in pupils if likeness(owner.typed, it.name) == Likeness.EXACT]
        if len(exact) == 1:
            number = exact[0].number
            agreeing.setdefault(stem, set()).add(number if end == str(number) else 0)
    return {stem for stem, numbers in agreeing.items() if len(numbers) > 1 and 0 not in numbers}


def _decide(owner: Owner, register: ClassList, own_codes: set[str]) -> Owner:
    by_id = {pupil.id: pupil for pupil in register.pupils}
    alike = {pupil: likeness(owner.typed, pupil.name) for pupil in register.pupils}
    best = max(alike.values(), default=Likeness.NONE)
    fitting = {pupil for pupil, like in alike.items() if like}
    likeliest = {pupil for pupil in fitting if alike[pupil] == best}

    stem, _, end = owner.hand_in.work.sheet.code.rpartition("-")
    numbers = {str(owner.number), end if stem in own_codes and not owner.partners else ""}
    numbered = {pupil for pupil in register.pupils if str(pupil.number) in numbers}
    # Only one of a pair hands the file in, so its folder may be the other's.
    filed = set() if owner.partners else _in_the_path(owner.hand_in, register.pupils)
    clues = [found for found in (numbered & (fitting | filed), filed & fitting or filed) if found]
    pointed = set.intersection(*clues) if clues else set()

    def answer(pupil: Pupil | None, evidence: Evidence) -> Owner:
        could_be = sorted(
            fitting | filed, key=lambda it: (it not in pointed, -alike[it], it.number)
        )
        shown = [it for it in could_be if best < Likeness.SAME or it in likeliest.union(*clues)]
        return replace(owner, pupil=pupil, evidence=evidence, could_be=tuple(shown))

    nobody = answer(pupil=None, evidence="")
    if (said := register.settled.get(owner.work_key)) in (*by_id, _NOBODY):
        return answer(by_id.get(said or ""), "teacher")
    rivals = any(clue & fitting and not clue & likeliest for clue in clues)
    if best == Likeness.EXACT and len(likeliest) == 1:
        return nobody if rivals else answer(next(iter(likeliest)), "name")
    if clues:
        pointed &= likeliest if best >= Likeness.SAME else pointed
        sure = len(pointed) == 1
        return answer(next(iter(pointed)), "number or folder") if sure else nobody
    if (said := register.settled.get(owner.name_key)) in by_id and fitting <= {by_id[said]}:
        return answer(by_id[said], "likeness")
    only = likeliest if best == Likeness.SAME else fitting
    sure = best >= Likeness.CLOSE and len(only) == 1 and not numbered - only
    return answer(next(iter(only)), "likeness") if sure else nobody


def _in_the_path(hand_in: HandIn, pupils: Sequence[Pupil]) -> set[Pupil]:
    """Return the pupils that a file's path names: Teams by a folder, or Canvas as "leesam"."""
    paths = [f" {' '.join(it)} " for it in spellings(hand_in.file.replace(hand_in.work.key, "/"))]
    found: dict[Pupil, str] = {}
    for pupil in pupils:
        for name in spellings(pupil.name):
            orders = [name[cut:] + name[:cut] for cut in range(len(name))]
            for words in (gap.join(order) for order in orders for gap in (" ", "")):
                if any(f" {words} " in path for path in paths):
                    found[pupil] = words
    # The folder of Sam Lee Jones is not Sam Lee's.
    return {
        pupil
        for pupil, words in found.items()
        if not any(f" {words} " in f" {longer} " and words != longer for longer in found.values())
    }
