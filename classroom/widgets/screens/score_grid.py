"""A number grid to explore: build a score, collect its ways, or see why there is none."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

from classroom.exercises.questions.hunt import Hunt
from classroom.figures.markup import paragraphs
from classroom.odds.ways import Way, possible_scores, scoring_values
from classroom.rules.game import Game
from classroom.rules.wording.words import counted
from classroom.store.tab_state import TabState
from classroom.widgets.elements import again, column, highlight, html, row
from classroom.widgets.panel import Panel
from classroom.widgets.screens.reveal import Reveal

_PAGE = 30
_MOST_LISTED = 6


class ScoreGrid(Panel):
    """With an `answer`, Reveal gives it and marks every score."""

    def __init__(self, game: Game, tab: TabState, answer: Sequence[str] = ()) -> None:
        super().__init__()
        self._game, self._tab, self._answer = game, tab, answer
        values = scoring_values(game)
        self._score = tab.get("score", min(_PAGE, sum(values[:2])))
        self._sum: list[int] = [*tab.get("sum", ())]
        self._reveal = Reveal(self, tab, self._draw)
        self._found: dict[int, list[Way]] = defaultdict(list)
        for way in tab.get("ways", list[Way]()):
            self._found[sum(way)].append(tuple(way))
        self._ruled_out = set(tab.get("ruled out", list[int]()))
        starts = range(1, possible_scores(game)[-1] + 2, _PAGE)
        pages = [(f"{start} to {start + _PAGE - 1}", start) for start in starts]
        self._start = self.dropdown("Scores", pages, lambda: self._pick(0))
        turns = counted(game.match_turns, game.turn_word)
        self._one_match = self.checkbox(
            f"Only one match: {turns}", self._draw, tab.get("one match", False)
        )
        self._cells = [self.button("", partial(self._pick, place)) for place in range(_PAGE)]
        self._blocks, self._ways = html(), html()
        adders = [again(self.button(f"+ {it}", partial(self._add, it), "main")) for it in values]
        fill = self.button(f"Fill with {values[-1]}s", partial(self._fill, values[-1]))
        builder = column(
            self._blocks,
            row(*adders, again(self.button("Take one off", self._take_off)), fill),
            row(
                self.button("Is that all the ways?", self._is_that_all),
                self.button("It cannot be made", self._claim_none),
                self._reveal.buttons,
            ),
            self.message,
            self._ways,
            self._reveal.answer,
        )
        key = html('<p class="dc-faint">✓ You have made it. ✗ You have shown it is impossible.</p>')
        grid = column(row(self._start, self._one_match), row(*self._cells, css="numbers"), key)
        self.lay_out(row(grid, builder, css="split"))
        with self.quietly():
            self._start.value = self._score - (self._score - 1) % _PAGE
        self._draw()

    def _hunt(self, score: int | None = None) -> Hunt:
        return Hunt(self._game, score or self._score, self._one_match.value)

    def _ways_found(self, score: int) -> list[Way]:
        return list(filter(self._hunt(score).allows, self._found[score]))

    def _pick(self, place: int) -> None:
        self._score, self._sum = self._start.value + place, []
        self._draw()

    def _fill(self, value: int) -> None:
        left = self._score - sum(self._sum) or self._score
        self._add(*[value] * max(1, left // value))

    def _add(self, *values: int) -> None:
        if sum(self._sum) == self._score:
            self._sum = []
        if (total := sum(self._sum) + sum(values)) > self._score:
            return self.say(f"That makes {total}, which is too many. Take one off, or try another.")
        self._sum += values
        if total == self._score:
            self._collect(tuple(sorted(self._sum, reverse=True)))
        self._draw()

    def _collect(self, way: Way) -> None:
        if not self._hunt().allows(way):
            self.say(f"That makes {self._score}, but it does not fit into one match.", "bad")
        elif way in self._found[self._score]:
            self.say("You have that way already. A new order is not a new way.")
        else:
            self._found[self._score].append(way)
            self._tab.put("ways", [one for ways in self._found.values() for one in ways])
            self.say(f"That makes {self._score}! Is there another way?", "good")

    def _take_off(self) -> None:
        del self._sum[-1:]
        self._draw()

    def _is_that_all(self) -> None:
        found = len(self._ways_found(self._score))
        if not found:
            self.say("Find one way first, or decide that it cannot be made.")
        elif found == self._hunt().count():
            self.say(f"Yes. {self._score} has just {counted(found, 'way')}.", "good")
        else:
            self.say("There are more. Start with the biggest scores, then use one fewer.")

    def _claim_none(self) -> None:
        if self._hunt().possible:
            return self.say(f"{self._score} can be made. Keep trying.", "bad")
        self._ruled_out.add(self._score)
        self._tab.put("ruled out", sorted(self._ruled_out))
        self.say(f"Right. {self._hunt().why_not()}", "good")
        self._draw()

    def _sign(self, score: int) -> str:
        if self._reveal.shown or score in self._ruled_out:
            if not self._hunt(score).possible:
                return "✗"
            if self._reveal.shown:
                return "✓"
        return "✓" if self._ways_found(score) else ""

    def _draw(self) -> None:
        now = {"score": self._score, "sum": [*self._sum], "one match": self._one_match.value}
        for name, value in now.items():
            if self._tab.get(name, None) != value:
                self._tab.put(name, value)
        self._reveal.draw(self._answer, offered=bool(self._answer))
        for score, cell in enumerate(self._cells, self._start.value):
            cell.description = f"{score} {self._sign(score)}".strip()
            highlight(cell, score == self._score)
        blocks = "".join(
            f'<span style="width:{value / self._score:.3%}">{value}</span>' for value in self._sum
        )
        adding = f"{_written(self._sum)} = " if len(self._sum) > 1 else ""
        so_far = f"So far: {adding}{sum(self._sum)}"
        self._blocks.value = (
            f'<h3>Make {self._score}</h3><div class="dc-blocks" aria-hidden="true">{blocks}</div>'
            + paragraphs(so_far)
        )
        ways = self._ways_found(self._score)
        heading = f"<h3>{counted(len(ways), 'way')} found</h3>" if ways else ""
        self._ways.value = heading + paragraphs(*map(_written, ways[-_MOST_LISTED:]))


def _written(way: Way | list[int]) -> str:
    if len(way) <= 9:
        return " + ".join(map(str, way))
    return " + ".join(f"{times} × {value}" for value, times in Counter(way).items())
