"""Sets made from A and B, in symbols, in words and as regions of a Venn diagram."""

from typing import NamedTuple

from classroom.figures.venn import BOTH, FIRST_ONLY, REGIONS, SECOND_ONLY

_INSIDE = {"A": {FIRST_ONLY, BOTH}, "B": {BOTH, SECOND_ONLY}}


class SetName(NamedTuple):
    terms: tuple[str, ...]  # one or two of A, B, A′ and B′
    sign: str = ""
    negated: bool = False

    def __str__(self) -> str:
        joined = f" {self.sign} ".join(self.terms)
        return f"({joined})′" if self.negated else joined

    @property
    def regions(self) -> tuple[int, ...]:
        first, *rest = ({*REGIONS} - _INSIDE[it[0]] if it[1:] else _INSIDE[it] for it in self.terms)
        found = first.union(*rest) if self.sign == "∪" else first.intersection(*rest)
        return tuple(it for it in REGIONS if (it in found) != self.negated)

    @property
    def meaning(self) -> str:
        if not self.sign and not self.terms[0][1:]:
            return f"{self} is the whole of its circle."
        each = [f"outside {it[0]}" if it[1:] else f"inside {it}" for it in self.terms]
        joined = " or ".join(each) + ", or both" if self.sign == "∪" else " and also ".join(each)
        return f"{self} means {'everything except what is ' if self.negated else ''}{joined}."

    @property
    def misread(self) -> dict[tuple[str, str], "SetName"]:
        """What it may be taken for, by the name of that mistake and its hint."""
        found = {}
        if self.sign:
            swapped = self._replace(sign="∪" if self.sign == "∩" else "∩")
            found["Swapped ∩ and ∪", "∩ needs both at once. For ∪, either will do."] = swapped
        if "′" in str(self):
            plain = SetName(tuple(it[0] for it in self.terms), self.sign)
            found["Ignored the dash", "The dash means ‘not’."] = plain
        return found


_SIMPLE = [SetName((it,)) for it in ("A", "B", "A′", "B′")] + [
    SetName(("A", "B"), it) for it in "∩∪"
]
_MIXED = [SetName(it, "∩") for it in (("A", "B′"), ("A′", "B"))] + [SetName(("A", "B"), "∪", True)]
_HARD = [SetName(it, "∪") for it in (("A", "B′"), ("A′", "B"))] + [SetName(("A", "B"), "∩", True)]


def names_for(level: int) -> list[SetName]:
    return (_SIMPLE, _SIMPLE[2:] + _MIXED, _MIXED + _HARD)[level - 1]
