"""A tree diagram of one turn, labelled with expected counts or with fractions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import lcm
from string import ascii_lowercase
from typing import Literal

from classroom.figures.figures import (
    BLANK_WIDTH,
    Picture,
    blank,
    box,
    line,
    stacked,
    text,
    text_width,
)
from classroom.odds.distribution import decimal
from classroom.odds.paths import routes
from classroom.rules.game import Game, Roll
from classroom.rules.wording.words import capital, counted, spoken

Labels = Literal["counts", "fractions", "decimals", "blank counts", "blank fractions"]
MOST_LEAVES = 12
_ROW, _GAP, _NUMBER, _PAGE = 42, 30, 46, 640


@dataclass(frozen=True)
class Branch:
    name: str
    ways: int
    out_of: int
    chance: Fraction  # of getting this far
    scores: bool
    branches: tuple["Branch", ...] = ()

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "Branch"]]:
        yield depth, self
        for branch in self.branches:
            yield from branch.walk(depth + 1)

    @property
    def leaves(self) -> list["Branch"]:
        return [branch for _, branch in self.walk() if not branch.branches]

    @property
    def whole_count(self) -> int:
        """The fewest turns that put a whole number on every branch, in whole sets of throws."""
        return lcm(self.branches[0].out_of, *(b.chance.denominator for _, b in self.walk()))


def twig(name: str, ways: int, out_of: int, *onward: Branch, scores: bool = False) -> Branch:
    """A branch, with the branches that follow it, for building a tree by hand."""

    def after(branch: Branch) -> Branch:
        further = tuple(map(after, branch.branches))
        return replace(branch, chance=share * branch.chance, branches=further)

    share = Fraction(ways, out_of)
    return Branch(name, ways, out_of, share, scores, tuple(map(after, onward)))


def turn_tree(game: Game, *, whole: bool = False) -> Branch:
    """The tree for whether a turn has the main score or, with `whole`, for all its endings."""

    def grow(roll: Roll, chance: Fraction, points: int) -> tuple[Branch, ...]:
        branches, ways_left = [], roll.ways
        for outcome in roll.outcomes:
            ways, total = len(outcome.faces), points + game.worth(outcome)
            here = chance * Fraction(ways, roll.ways)
            reached = not whole and game.main in outcome.scores
            if outcome.then and not reached and (whole or routes(outcome.then[0], game.main)):
                onward = grow(outcome.then[0], here, total)
                branches.append(Branch(outcome.name, ways, roll.ways, here, False, onward))
            elif reached or whole:
                name = outcome.name if reached else f"{outcome.name} ({total})"
                branches.append(Branch(name, ways, roll.ways, here, reached or total > 0))
            else:
                continue
            ways_left -= ways
        if ways_left:
            rest = chance * Fraction(ways_left, roll.ways)
            branches.append(Branch(f"No {spoken(game.main)}", ways_left, roll.ways, rest, False))
        return tuple(branches)

    return Branch(game.turn_word, 1, 1, Fraction(1), False, grow(game.opening, Fraction(1), 0))


def can_draw(root: Branch) -> bool:
    deepest = max(depth for depth, _ in root.walk())
    return len(root.leaves) <= MOST_LEAVES and deepest <= 3 and root.whole_count < 10_000


def draw_tree(root: Branch, labels: Labels, room: int = _PAGE) -> Picture:
    """The tree as a picture. If it would be wider than `room`, names are set on two lines."""
    turns = root.whole_count if "counts" in labels else 0
    return _fitted(root, _Labelling(turns, "blank" in labels, decimals=labels == "decimals"), room)


def tree_to_label(
    root: Branch,
    asked: Sequence[Branch],
    turns: int = 0,
    room: int = _PAGE,
    *,
    decimals: bool = False,
) -> Picture:
    """The tree with an answer box on each `asked` branch. With `turns`, it shows counts."""
    return _fitted(root, _Labelling(turns, asked=tuple(asked), decimals=decimals), room)


@dataclass(frozen=True)
class _Labelling:
    turns: int  # to share out along the branches, or 0 for their probabilities
    all_blank: bool = False
    asked: tuple[Branch, ...] = ()
    decimals: bool = False

    def number(self, branch: Branch) -> object:
        if self.decimals:
            return decimal(Fraction(branch.ways, branch.out_of))
        return branch.chance * self.turns if self.turns else f"{branch.ways} in {branch.out_of}"

    def letter(self, branch: Branch) -> str:
        """The letter of this branch's box, or "". It is found by identity, as two may be equal."""
        return next((ascii_lowercase[n] for n, it in enumerate(self.asked) if it is branch), "")


def _fitted(root: Branch, labelling: _Labelling, room: int) -> Picture:
    wide = _draw(root, labelling, lambda name: [name], _GAP)
    return wide if wide.width <= room else _draw(root, labelling, _on_two_lines, _GAP // 2)


def _on_two_lines(name: str) -> list[str]:
    splits = [[name[:n], name[n + 1 :]] for n, letter in enumerate(name) if letter == " "]
    if len(name) <= 10 or not splits:
        return [name]
    return min(splits, key=lambda lines: max(map(len, lines)))


def _draw(root: Branch, how: _Labelling, wrap: Callable[[str], list[str]], gap: int) -> Picture:
    turns, blanks = how.turns, {}
    room = BLANK_WIDTH + 24 if how.asked else _NUMBER  # for a branch's label

    def name(branch: Branch) -> str:
        if branch is root:
            return counted(turns, root.name) if turns else capital(root.name)
        return branch.name if len(branch.name) <= 22 else f"{branch.name[:16]}…{branch.name[-5:]}"

    widths: dict[int, float] = {}
    for depth, branch in root.walk():
        longest = max(map(text_width, wrap(name(branch))))
        widths[depth] = max(widths.get(depth, 0), longest + 14)
    strokes: list[str] = []
    rows = iter(range(len(root.leaves)))

    def place(branch: Branch, depth: int, x: float) -> float:
        right = x + widths[depth]
        heights = [place(child, depth + 1, right + gap + room) for child in branch.branches]
        y = (heights[0] + heights[-1]) / 2 if heights else (next(rows) + 0.5) * _ROW
        strokes.extend(line(right, y, right + gap, height) for height in heights)
        lines = wrap(name(branch))
        tall = 22 + 8 * len(lines)
        strokes.append(box(x, y - tall / 2, widths[depth], tall, lit=branch.scores))
        for number, words in enumerate(lines):
            strokes.append(text(x + widths[depth] / 2, y + 16 * number - 8 * len(lines) + 8, words))
        if branch is root:
            return y
        if letter := how.letter(branch):
            blanks[letter] = x - BLANK_WIDTH / 2 - 4, y
            strokes.append(blank(*blanks[letter], letter))
        elif how.all_blank:
            strokes.append(box(x - room + 2, y - 18, room - 6, 36))
        elif turns or how.decimals:
            strokes.append(text(x - room / 2, y, how.number(branch), bold=True))
        else:
            strokes.append(stacked(x - room / 2, y, branch.ways, branch.out_of))
        return y

    def describe(branch: Branch) -> str:
        label = f"box {letter}" if (letter := how.letter(branch)) else how.number(branch)
        own = name(branch) if how.all_blank or branch is root else f"{name(branch)}: {label}"
        return own + (f" ({'; '.join(map(describe, branch.branches))})" if branch.branches else "")

    place(root, 0, 2)
    width = sum(widths.values()) + (len(widths) - 1) * (gap + room) + 4
    in_order = tuple(blanks[letter] for letter in sorted(blanks))
    height, alt = len(root.leaves) * _ROW, f"Tree. {describe(root)}"
    return Picture("".join(strokes), width, height, alt, in_order)
