"""Lesson 7: the most points on average is not always the best chance of winning."""

from fractions import Fraction
from functools import partial
from html import escape

from classroom.lessons.go_for_two import teaching
from classroom.lessons.go_for_two.questions import first_wins
from classroom.odds.distribution import percent
from classroom.odds.paths import turn_points
from classroom.odds.winning import HEAD_START, best_play
from classroom.pictures.charts import roll_chart
from classroom.pictures.markup import figure
from classroom.rules.game import Game
from classroom.widgets.kit import Panel, html, row
from classroom.widgets.pool import Pool
from classroom.widgets.reveal import Reveal, posed, tell
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.stage import Screens, Stage
from classroom.wording.words import plural

_LEADS = range(-HEAD_START, HEAD_START + 1)
_MOST_ROWS = 8


class ChoiceMap(Panel):
    """The choice that wins most often, for each lead and number of turns left."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._rolls = game, teaching.the_choice(game).then
        self._team = self.dropdown("Team", zip(game.teams, (0, 1), strict=True), self._draw)
        self._lead = self.dropdown("Lead", _LEADS, self._draw)
        self._left = self.dropdown("Still to come", range(game.match_turns), self._draw)
        with self.quietly():
            self._team.value, self._lead.value = 1, -1
        self._map = html(look="map")
        self._reveal = Reveal(self._compare, on_change=self._draw)
        controls = row(self._team, self._lead, self._left, self._reveal.switch)
        self.lay_out(controls, self._reveal.message, self._map, self._reveal.answer)
        self._draw()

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
        chances = self._chances(lead, left)
        if chances.count(max(chances)) > 1:
            return f'<td class="{here}">=</td>'
        best = chances.index(max(chances))
        return f'<td class="dc-choice-{min(best, 1)}{here}">{self._sign(best)}</td>'

    def _sign(self, choice: int) -> str:
        initials = [roll.key[0].upper() for roll in self._rolls]
        return escape(initials[choice]) if len(set(initials)) == len(initials) else str(choice + 1)

    def _draw(self) -> None:
        first = max(0, self._left.value - _MOST_ROWS + 1)
        rows = "".join(
            f"<tr><th>{left}</th>{''.join(self._cell(lead, left) for lead in _LEADS)}</tr>"
            for left in range(self._game.match_turns)[first : first + _MOST_ROWS]
        )
        leads = "".join(
            f"<th>{f'{lead:+}'.replace('-', '−') if lead else 0}</th>" for lead in _LEADS
        )
        key = "; ".join(f"{self._sign(n)} is {escape(r.name)}" for n, r in enumerate(self._rolls))
        turns = escape(plural(self._game.turn_word))
        self._map.value = (
            f"<table><caption>Across: your lead as you choose. Down: your {turns} still to come. "
            f"{key}; = is either.</caption><tr><td></td>{leads}</tr>{rows}</table>"
        )
        self._reveal.refresh()


def _warm_up(stage: Stage) -> Panel:
    game = stage.game
    line = teaching.the_choice(game)
    charts = row(*(html(figure(roll_chart(game, r)), "charts") for r in line.then), look="split")
    answer = partial(teaching.EXPECTED_POINTS.lines, game)
    return Reveal(answer, posed(teaching.which_choice, game), charts)


def _pool(stage: Stage) -> Panel:
    game = stage.game
    chance = first_wins(turn_points(game).at_least(1))
    return Pool(stage, "first roller wins", "game", 10, chance)


SCREENS: Screens = {
    "warm-up": _warm_up,
    "match": lambda stage: Scoreboard(stage.store, stage.game, stage.place, chances=True),
    "last-roll": tell(teaching.on_the_last_roll, teaching.LAST_ROLL),
    "map": lambda stage: ChoiceMap(stage.game),
    "whole-matches": tell(teaching.which_plan, teaching.WHOLE_MATCHES),
    "pool": _pool,
    "overtime": tell(teaching.one_round, teaching.OVERTIME),
}
