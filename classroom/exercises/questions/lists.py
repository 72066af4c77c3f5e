"""Answer boxes that take several numbers, in any order, for part credit."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice

from classroom.exercises.marking.reading import LONGEST_ANSWER, tidy
from classroom.exercises.marking.verdict import BLANK, RIGHT, Mark
from classroom.exercises.questions.parts import Part
from classroom.odds.ways import Way, ways_to
from classroom.rules.wording.words import listed

_LONGEST_SUM = 12  # terms that a hint repeats


@dataclass(frozen=True)
class NumberSet(Part):
    """A set of whole numbers, in any order."""

    values: frozenset[int]

    @property
    def answer(self) -> str:
        return listed(sorted(self.values)) or "none"

    @property
    def format(self) -> str:
        return 'a list, or "none"'

    def mark(self, typed: str) -> Mark:
        if not tidy(typed):
            return BLANK
        given = whole_numbers(typed)
        if given is None:
            return Mark("unreadable", 'Type numbers with commas between them, or the word "none".')
        if given == [0] and 0 not in self.values:  # "0 of them"
            given = []
        found, extra = self.values.intersection(given), sorted(set(given) - self.values)
        if found == self.values and not extra:
            return RIGHT
        credit = Fraction(max(0, len(found) - len(extra)), len(self.values) or 1)
        if extra:
            return Mark("wrong", f"Look again at {extra[0]}. It does not belong.", credit)
        so_far = f"You have {len(found)} of the {len(self.values)}. " if found else ""
        return Mark("wrong", f"{so_far}Keep looking.", credit, "Missed some from a list")


def whole_numbers(typed: str) -> list[int] | None:
    """Return the numbers in a list such as "1, 2 and 4", or None if it is not one."""
    text = tidy(typed).strip(".!{}[]() ")
    if re.fullmatch(r"(there (are|is) )?(none|nothing|no|nil)( of them)?( are)?", text):
        return []
    items = [item for item in re.split(r"[\s,;&、،]+|\. |and|or", text) if item]
    if items and all(re.fullmatch(r"\d{1,9}", item) for item in items):
        return [int(item) for item in items]
    return None


@dataclass(frozen=True)
class Ways(Part):
    """Ways to make a score, each in any order: all of them, or just one."""

    score: int
    values: tuple[int, ...]
    just_one: bool = False

    @property
    def ways(self) -> list[Way]:
        """The ways that the pupil must give."""
        return list(islice(ways_to(self.score, self.values), 1 if self.just_one else None))

    @property
    def answer(self) -> str:
        return ", ".join(" + ".join(map(str, way)) for way in self.ways)

    @property
    def format(self) -> str:
        return "a sum, with + signs" if self.just_one else "sums, with a comma between ways"

    def mark(self, typed: str) -> Mark:
        if not tidy(typed):
            return BLANK
        marks = [self._mark(given) for given in self._readings(typed)]
        hint = "Type each way as a sum, with + signs. Put commas between ways."
        return max(marks, key=lambda mark: mark.credit, default=Mark("unreadable", hint))

    def _mark(self, given: list[Way]) -> Mark:
        found = {way for way in given if sum(way) == self.score and set(way) <= set(self.values)}
        needed = len(self.ways)
        faulty = [way for way in given if way not in found]
        credit = Fraction(max(0, min(needed, len(found)) - len(faulty)), needed)
        for way in faulty:
            if strange := [value for value in way if value not in self.values]:
                hint = f"You cannot score {strange[0]} in one go. Use {listed(self.values, 'or')}."
                return Mark("wrong", hint, credit, "Used a score that is not on the chart")
            written = "+".join(map(str, way)) if len(way) <= _LONGEST_SUM else "One of your sums"
            hint = f"{written} makes {sum(way)}, not {self.score}."
            return Mark("wrong", hint, credit, "Slipped in adding")
        if len(found) >= needed:
            return RIGHT
        mark = Mark("wrong", f"You have {len(found)} of the {needed}.", credit, "Missed a way")
        if len(given) > len(found):
            hint = f"{mark.message} The same scores in a new order are the same way."
            return replace(mark, message=hint, mistake="Counted a new order as a new way")
        return mark

    def _readings(self, typed: str) -> list[list[Way]]:
        """Return each way to read the text. With no + signs, commas may separate ways or scores."""
        if len(typed) > LONGEST_ANSWER:
            return []
        text = tidy(re.sub(r"[\r\n]+", ";", typed)).strip(".")
        text = re.sub(r" ?([+x×*=]) ?", r"\1", text.replace("plus", "+"))
        text = re.sub(rf"={self.score}\b|\b{self.score}=", "", text).replace("=", ";")
        if re.search("[+x×*]", text):
            separators = [r"[;,/&\s]|and|or", r"[;,/]|or"]
        else:
            separators = [r"[;/]|or|\)[ ,]*(?:and )?\(", r"[;,/]|or", r"[;/\s]|and|or"]
        found = (self._read(re.split(separator, text)) for separator in separators)
        return [ways for ways in found if ways]

    def _read(self, written: list[str]) -> list[Way]:
        ways = []
        for one in written:
            lots = [self._lots(term) for term in re.split(r"[+,&\s()]|and", one) if term]
            if not all(lots):
                return []
            if scores := sorted((value for lot in lots for value in lot if value), reverse=True):
                ways.append(tuple(scores))
        return ways

    def _lots(self, term: str) -> Way:
        """Return the scores in a term. 3×5 is three fives or five threes, whichever is allowed."""
        if re.fullmatch(r"\d{1,5}", term):
            return (int(term),)
        if found := re.fullmatch(r"(\d{1,2})[x×*](\d{1,3})", term):
            times, value = int(found[1]), int(found[2])
            swap = value not in self.values and times in self.values
            return ((times,) * value if swap else (value,) * times) or (0,)
        return ()
