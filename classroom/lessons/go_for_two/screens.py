"""Lesson 7: the most points on average is not always the best chance of winning."""

from fractions import Fraction
from functools import partial
from html import escape

from classroom.figures.charts import brief_chart, roll_summary
from classroom.figures.emblems import fork, trophy
from classroom.figures.figures import Picture, Table, table
from classroom.figures.stills import Still
from classroom.figures.tables import table_to_fill
from classroom.lessons.go_for_two import teaching
from classroom.lessons.go_for_two.edition_1 import first_wins
from classroom.odds.distribution import percent
from classroom.odds.paths import turn_points
from classroom.odds.winning import HEAD_START, best_play
from classroom.rules.game import Game
from classroom.rules.wording.words import capital, dice_name, plural
from classroom.school.league.table import signed
from classroom.widgets.elements import html, row
from classroom.widgets.panel import Panel
from classroom.widgets.pool import Pool
from classroom.widgets.reveal import Reveal
from classroom.widgets.slides import WithStills, match, tell
from classroom.widgets.stage import Screens, Stage

_LEADS = range(-HEAD_START, HEAD_START + 1)
_MOST_ROWS = 8


class ChoiceMap(Panel):
    """The choice that wins most often, for each lead and number of turns left."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        game, self._notes = stage.game, stage.notes
        self._game, self._rolls = game, teaching.the_choice(game).then
        self._team = self.dropdown("Team", zip(game.teams, (0, 1), strict=True), self._mark)
        self._lead = self.dropdown("Lead", _LEADS, self._mark)
        self._left = self.dropdown("Still to come", range(game.match_turns), self._mark)
        with self.quietly():
            marked = self._notes.get("marked", (1, -1, 0))
            self._team.value, self._lead.value, self._left.value = marked
        self._map = html(css="map")
        self._reveal = Reveal(self, stage.notes, self._compare, self._draw)
        controls = row(self._team, self._lead, self._left, self._reveal.switch)
        self.lay_out(controls, self.message, self._map, self._reveal.answer)
        self._draw()

    def stills(self, code: str) -> list[Still]:
        def drawn(*, shown: bool) -> Picture:
            lefts = range(self._game.match_turns)[:_MOST_ROWS]
            best = {
                (left, n): self._best(lead, left) if shown else None
                for left in lefts
                for n, lead in enumerate(_LEADS)
            }
            rows = (
                [left, *(self._sign(best[left, n]) * shown for n in range(len(_LEADS)))]
                for left in lefts
            )
            bold = [square for square, choice in best.items() if choice]
            return table_to_fill(["", *map(signed, _LEADS)], rows, lit=bold)

        words = [
            f"You are {self._game.teams[self._team.value]}. Which choice wins more often?",
            self._caption(),
        ]
        return [Still(words, [drawn(shown=False)], solved=[drawn(shown=True)])]

    def _mark(self) -> None:
        self._draw()
        self._notes.put("marked", (self._team.value, self._lead.value, self._left.value))

    def _chances(self, lead: int, left: int) -> list[Fraction]:
        game = self._game
        turns = [n for n in range(2 * game.match_turns) if game.slot(n, 0)[1] == self._team.value]
        return [
            best_play(game).after_choosing(roll, turns[-1 - left], lead) for roll in self._rolls
        ]

    def _compare(self) -> list[str]:
        chances = self._chances(self._lead.value, self._left.value)
        pairs = zip(self._rolls, chances, strict=True)
        return [" ".join(f"{roll.name} wins {percent(chance)}." for roll, chance in pairs)]

    def _cell(self, lead: int, left: int) -> str:
        here = " dc-here" * ((lead, left) == (self._lead.value, self._left.value))
        if not self._reveal.shown:
            return f'<td class="{here}">{"?" if here else ""}</td>'
        best = self._best(lead, left)
        css = "" if best is None else f"dc-choice-{min(best, 1)}"
        return f'<td class="{css}{here}">{escape(self._sign(best))}</td>'

    def _best(self, lead: int, left: int) -> int | None:
        """None if two are as good."""
        chances = self._chances(lead, left)
        return None if chances.count(max(chances)) > 1 else chances.index(max(chances))

    def _sign(self, choice: int | None) -> str:
        if choice is None:
            return "="
        initials = [roll.key[0].upper() for roll in self._rolls]
        return initials[choice] if len(set(initials)) == len(initials) else str(choice + 1)

    def _caption(self) -> str:
        key = "; ".join(f"{self._sign(n)} is {roll.name}" for n, roll in enumerate(self._rolls))
        return (
            f"Across: your lead as you choose. Down: your {plural(self._game.turn_word)} still to "
            f"come. {key}; = is either."
        )

    def _draw(self) -> None:
        first = max(0, self._left.value - _MOST_ROWS + 1)
        rows = "".join(
            f"<tr><th>{left}</th>{''.join(self._cell(lead, left) for lead in _LEADS)}</tr>"
            for left in range(self._game.match_turns)[first : first + _MOST_ROWS]
        )
        leads = "".join(f"<th>{signed(lead)}</th>" for lead in _LEADS)
        self._map.value = (
            f"<table><caption>{escape(self._caption())}</caption>"
            f"<tr><td></td>{leads}</tr>{rows}</table>"
        )
        self._reveal.refresh()


def _options(game: Game) -> Table:
    rolls = teaching.the_choice(game).then
    rows = ((it.name, capital(dice_name(it.dice)), roll_summary(game, it)) for it in rolls)
    return table(("Choice", "Roll", "Result"), rows)


def _choosing(game: Game) -> Picture:
    line = teaching.the_choice(game)
    return fork(line.name, [roll.name for roll in line.then])


def _pool(stage: Stage, *, reveal: bool = True) -> Panel:
    chance = first_wins(turn_points(stage.game).at_least(1))
    return Pool(stage, "first roller wins", "game", teaching.GAMES, chance, reveal=reveal)


def _match(stage: Stage) -> Panel:
    line = teaching.the_choice(stage.game)
    words = ["Play a match in pairs.", f"After each ‘{line.name}’, you choose. Say why."]
    still = Still(words, [brief_chart(stage.game), _options(stage.game)])
    return WithStills(match(stage, chances=True), lambda code: [still])


_ROUND = fork("One round", ("First team wins", "Second team wins", "Both miss"), ["Both miss"])

SCREENS: Screens = {
    "warm-up": tell(teaching.which_choice, teaching.EXPECTED_POINTS, _options),
    "match": _match,
    "last-roll": tell(teaching.on_the_last_roll, teaching.LAST_ROLL, _options),
    "map": ChoiceMap,
    "tally": partial(_pool, reveal=False),
    "overtime": tell(teaching.one_round, teaching.OVERTIME, lambda game: _ROUND),
    "pool": _pool,
    "method": tell(teaching.method, draw=lambda game: trophy()),
    "whole-matches": tell(teaching.which_plan, teaching.WHOLE_MATCHES, _choosing),
}
