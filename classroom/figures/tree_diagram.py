"""Tree diagrams as exams draw them.

A probability tree has a number on each branch, and plain words at its end. A frequency tree has the
words on the branch, and a count in an oval at its end.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate, pairwise
from string import ascii_lowercase
from typing import Literal, NamedTuple

from classroom.figures.figures import Picture, blank, line, stacked, text, text_width
from classroom.figures.tree import Branch
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import capital, counted, plural

Labels = Literal["counts", "fractions", "decimals", "blank counts", "blank fractions"]
_PAGE = 640
_LENGTH, _BEND = 104, 36  # of a branch, and of its sloping part if it levels off
_THREE_BOXES = 176  # the length of three branches, so that a box fits between them
_BOX, _OVAL = (48, 34), (58, 28)
_LINE = 17  # the height of a line of words
_CROWDED = 6  # ends, beyond which a fraction is written on one line
_HEADING = 24


def draw_tree(root: Branch, labels: Labels, room: int = _PAGE, *, lit: bool = False) -> Picture:
    """The tree as a picture. `lit` picks out the routes that score, which only an answer may do.

    If it would be wider than `room`, names are set on two lines.
    """
    total = root.whole_count if "counts" in labels else 0
    return _Diagram(root, total, "blank" in labels, labels == "decimals", lit=lit).fitted(room)


def label_tree(
    root: Branch,
    asked: Sequence[Branch] = (),
    total: int = 0,
    room: int = _PAGE,
    *,
    decimals: bool = False,
    lit: bool = False,
    all_blank: bool = False,
) -> Picture:
    """The tree with an answer box for each `asked` branch. With a `total`, it shows counts."""
    return _Diagram(root, total, all_blank, decimals, tuple(asked), lit).fitted(room)


class _Placed(NamedTuple):
    """A branch, with the room that it and all after it need above and below its end."""

    branch: Branch
    above: float
    below: float
    onward: tuple[tuple[float, "_Placed"], ...]  # each with how far down from this end it is


@dataclass(frozen=True)
class _Diagram:
    root: Branch
    total: int  # to share out along the branches, or 0 for their probabilities
    all_blank: bool = False
    decimals: bool = False
    asked: tuple[Branch, ...] = ()
    lit: bool = False
    wrapped: bool = False

    def fitted(self, room: int) -> Picture:
        wide = self._picture()
        return wide if wide.width <= room else replace(self, wrapped=True)._picture()

    def _picture(self) -> Picture:
        tree, columns = self._place(self.root), self._columns()
        edges = [*accumulate(map(sum, columns), initial=_OVAL[0] + 2.0 if self.total else 3.0)]
        strokes, blanks, middle = [], {}, _HEADING + tree.above

        def draw(parent: _Placed, depth: int, x: float, y: float) -> None:
            among, right = len(parent.onward), edges[depth] + columns[depth][0]
            for place, (down, child) in enumerate(parent.onward):
                branch, side, end = child.branch, _side(place, among), y + down
                weight = 3.5 if self.lit and any(it.scores for _, it in branch.walk()) else 1.2
                bend = x + _BEND if self._bent(among) else right
                strokes.append(line(x, y, bend, end, weight) + line(bend, end, right, end, weight))
                if self.total:
                    at, onward = (right + _OVAL[0] / 2, end), right + _OVAL[0]
                    rise = side * (_LINE * len(self._name(branch)) / 2 + 3)
                    strokes.append(self._words(branch, right - 4, end + rise, "end"))
                    strokes.append(self._oval(branch, *at))
                else:
                    origin = (bend, end) if self._bent(among) else (x, y)
                    at = self._label_at(branch, origin, (right, end), side, among)
                    onward = right + self._width(branch)
                    strokes.append(self._words(branch, right + 6, end, "start"))
                    strokes.append(self._probability(branch, *at))
                if letter := self._letter(branch):
                    blanks[letter] = at
                if branch.branches:
                    draw(child, depth + 1, onward, end)

        draw(tree, 0, edges[0], middle)
        for left, right, heading in zip(edges, edges[1:], self.root.stages, strict=False):
            strokes.append(text((left + right) / 2 + 10, 10, heading, bold=True))
        if self.total:
            name = capital(plural(self.root.name))
            strokes += [text(1, 10, name, anchor="start", bold=True)]
            strokes += [_ellipse(_OVAL[0] / 2 + 2, middle), text(31, middle, f"{self.total:,}")]
        return Picture(
            "".join(strokes),
            edges[-1] + (20 if self.total and self.asked else 2),
            middle + tree.below,
            f"Tree. {self._describe(self.root)}",
            tuple(blanks[letter] for letter in sorted(blanks)),
            (_OVAL[0] - 12, _OVAL[1] - 4) if self.total else self._box,
        )

    def _columns(self) -> list[tuple[float, float]]:
        """For each stage, the length of its branches, and the width of what is at their ends."""
        columns = []
        forks = [(depth, it.branches) for depth, it in self.root.walk() if it.branches]
        for stage in range(1 + max(depth for depth, _ in forks)):
            its = [branches for depth, branches in forks if depth == stage]
            names = max(self._width(it) for branches in its for it in branches)
            if self.total:
                bent = any(self._bent(len(branches)) for branches in its)
                columns.append((max(names + (_BEND if bent else 8), 84), float(_OVAL[0])))
            elif self.wrapped:
                columns.append((_LENGTH - 14, names))
            else:
                boxed = self.asked and any(len(branches) == 3 for branches in its)
                columns.append((_THREE_BOXES if boxed else _LENGTH, names))
        return columns

    def _width(self, branch: Branch) -> float:
        return 0.92 * max(map(text_width, self._name(branch))) + 12

    def _bent(self, among: int) -> bool:
        """Whether so many branches must level off, so that none runs through another's label."""
        return among > (2 if self.total else 3)

    def _place(self, branch: Branch, side: int = 0) -> _Placed:
        name = _LINE * len(self._name(branch))
        end = _OVAL[1] / 2 + 2 if self.total else name / 2 + 5
        label = name + 5 if self.total else self._label_size(branch)[1] + 4
        above, below = (max(end, label) if side == it else end for it in (-1, 1))
        if not (count := len(branch.branches)):
            return _Placed(branch, above, below, ())
        onward = [self._place(it, _side(n, count)) for n, it in enumerate(branch.branches)]
        ends = [*accumulate((self._gap(*pair, onward) for pair in pairwise(onward)), initial=0.0)]
        middle = (ends[(count - 1) // 2] + ends[count // 2]) / 2
        placed = tuple((y - middle, it) for y, it in zip(ends, onward, strict=True))
        return _Placed(
            branch,
            max(above, *(it.above - down for down, it in placed)),
            max(below, *(it.below + down for down, it in placed)),
            placed,
        )

    def _gap(self, upper: _Placed, lower: _Placed, fork: Sequence[_Placed]) -> float:
        """The distance between the ends of two branches that are next to each other."""
        if len(fork) != 3 or self.total:
            return max(upper.below + lower.above, 34)
        # The middle label is between branches that are not yet fully apart.
        label = self._label_size(fork[1].branch)[1] + (46 if self.asked and self.wrapped else 30)
        outer = upper if upper is fork[0] else lower
        return max(label, upper.below + lower.above) if outer.onward else label

    @property
    def _box(self) -> tuple[float, float]:
        return (_BOX[0], 26) if self.decimals else _BOX

    @property
    def _on_one_line(self) -> bool:
        return self.decimals or len(self.root.leaves) > _CROWDED

    def _label_size(self, branch: Branch) -> tuple[float, float]:
        if self._letter(branch):
            return self._box[0] + 16, self._box[1]
        if self._on_one_line:
            return text_width(self._number(branch).replace(" in ", "/")), _LINE
        return max(map(text_width, _fraction(branch))), _BOX[1]

    def _label_at(
        self,
        branch: Branch,
        start: tuple[float, float],
        end: tuple[float, float],
        side: int,
        among: int,
    ) -> tuple[float, float]:
        """The middle of a branch's label, which clears the line all along its own width."""
        (width, height), length, down = (
            self._label_size(branch),
            end[0] - start[0],
            end[1] - start[1],
        )
        along = min(length * (0.5 if among < 3 else 0.75), length - width / 2 - 2)
        clear = abs(down) * (along + width / 2) / length + height / 2 + 3
        lettered = 8 if self._letter(branch) else 0
        return round(start[0] + along + lettered, 1), round(start[1] + side * clear, 1)

    def _probability(self, branch: Branch, x: float, y: float) -> str:
        if letter := self._letter(branch):
            return blank(x, y, letter, self._box)
        if self.all_blank:
            return text(x, y + (0 if self._on_one_line else 6), "……")
        if self._on_one_line:
            return text(x, y, self._number(branch).replace(" in ", "/"))
        return stacked(x, y, *_fraction(branch))

    def _oval(self, branch: Branch, x: float, y: float) -> str:
        if letter := self._letter(branch):
            return _ellipse(x, y) + text(x + _OVAL[0] / 2 + 5, y - 14, letter, bold=True)
        heavy = self.lit and branch.scores
        count = "" if self.all_blank else text(x, y, self._number(branch), bold=heavy)
        return _ellipse(x, y, 3 if heavy else 1.2) + count

    def _words(self, branch: Branch, x: float, y: float, anchor: str) -> str:
        lines, heavy = self._name(branch), self.lit and branch.scores
        return "".join(
            text(x, y + _LINE * (n - (len(lines) - 1) / 2), words, anchor=anchor, bold=heavy)
            for n, words in enumerate(lines)
        )

    def _name(self, branch: Branch) -> list[str]:
        name = branch.name if len(branch.name) <= 22 else f"{branch.name[:16]}…{branch.name[-5:]}"
        splits = [[name[:n], name[n + 1 :]] for n, letter in enumerate(name) if letter == " "]
        if not self.wrapped or len(name) < 10 or not splits:
            return [name]
        return min(splits, key=lambda lines: max(map(len, lines)))

    def _number(self, branch: Branch) -> str:
        if self.decimals:
            return decimal(Fraction(branch.ways, branch.out_of))
        return str(branch.chance * self.total) if self.total else " in ".join(_fraction(branch))

    def _letter(self, branch: Branch) -> str:
        """The letter of this branch's box, or "". It is found by identity, as two may be equal."""
        return next((ascii_lowercase[n] for n, it in enumerate(self.asked) if it is branch), "")

    def _describe(self, branch: Branch) -> str:
        if branch is self.root:
            own = counted(self.total, branch.name) if self.total else capital(branch.name)
        else:
            label = f"box {letter}" if (letter := self._letter(branch)) else self._number(branch)
            own = " ".join(self._name(branch)) + ("" if self.all_blank else f": {label}")
        onward = "; ".join(map(self._describe, branch.branches))
        return f"{own} ({onward})" if onward else own


def _side(place: int, among: int) -> int:
    """Where a branch's label goes: −1 is above its line, and 1 is below."""
    return -1 if 2 * place < among else 1


def _fraction(branch: Branch) -> tuple[str, str]:
    return branch.algebra or (str(branch.ways), str(branch.out_of))


def _ellipse(x: float, y: float, width: float = 1.2) -> str:
    return (
        f'<ellipse cx="{x:g}" cy="{y:g}" rx="{_OVAL[0] / 2:g}" ry="{_OVAL[1] / 2:g}" fill="none" '
        f'stroke="currentColor" stroke-width="{width:g}"/>'
    )
