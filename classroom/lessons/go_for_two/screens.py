"""Go for two: the most points on average is not always the best chance of winning."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial

from classroom.exercises.questions.polls import Vote
from classroom.exercises.questions.question import UnsuitedError
from classroom.figures.charts import brief_chart, roll_summary
from classroom.figures.emblems import fork, trophy
from classroom.figures.figures import Table, table
from classroom.figures.tables import table_to_fill
from classroom.lessons.go_for_two.own_game import (
    choice_line,
    first_wins,
    if_level,
    last_roll_wins,
    mean_working,
    sudden_death_working,
)
from classroom.odds.distribution import percent
from classroom.odds.paths import turn_points
from classroom.odds.procedures import first_to_score
from classroom.odds.winning import BEST, HEAD_START, best_play, can_look_ahead, chance_with_plans
from classroom.rules.game import Game, Outcome
from classroom.rules.match import Match
from classroom.rules.wording.words import (
    capital,
    dice_name,
    listed,
    plural,
)
from classroom.school.league.boards import Play
from classroom.school.league.table import signed
from classroom.script.blanks import Blanks
from classroom.script.screens import (
    Activity,
    Menu,
    Move,
    Position,
    Screens,
    Slide,
    latest,
    picture,
)
from classroom.script.tools import (
    ClassMatch,
    Pool,
)

_GAMES = 10  # of overtime, for each pair
_LEADS = range(-HEAD_START, HEAD_START + 1)
_MOST_ROWS = 8  # of the map
_CLOSE = 8  # points between the teams


def the_choice(game: Game) -> Outcome:
    if not (line := choice_line(game)):
        raise UnsuitedError(
            f"{game.title} gives a team no choice to make, and this part needs one."
        )
    return line


def _short_enough(game: Game) -> Game:
    if not can_look_ahead(game):
        raise UnsuitedError("This match is too long to work out the chance of winning.")
    return game


def _options(game: Game) -> Table:
    rolls = the_choice(game).then
    rows = ((it.name, capital(dice_name(it.dice)), roll_summary(game, it)) for it in rolls)
    return table(("Choice", "Roll", "Result"), rows)


def _expected_points(game: Game, _code: str) -> Slide:
    rolls = the_choice(game).then
    answer = [f"{it.name}: {mean_working(turn_points(game, it))} on average." for it in rolls]
    vote = Vote((*(it.name for it in rolls[:5]), "The same"))
    return Slide(figures=[_options(game)], answer=answer, for_plan=[_options(game)], poll=vote)


class CloseFinish(ClassMatch):
    """The clicker skips to the last period of a close match, in which there is a choice to make."""

    chances = True

    def worth_showing(self, match: Match) -> bool:
        first, second = self._before_the_last(match)
        last = (it for it in match.turns if it.period == self.game.periods - 1)
        choice = any(throw.outcome.then[1:] for turn in last for throw in turn.throws)
        return choice and abs(first - second) <= _CLOSE

    def next_press(self, match: Match) -> Callable[[Play], Play] | None:
        if match.finished or match.period == self.game.periods:
            return None
        return Play.to_break if match.period < self.game.periods - 1 else Play.rolled

    def on_paper(self, match: Match) -> Iterator[Slide]:
        game = self.game
        score = listed(map("{} {}".format, game.teams, self._before_the_last(match)))
        start = f"The last {game.period_word} starts with {score}."
        yield Slide([start], [brief_chart(game), _options(game)])

    def _before_the_last(self, match: Match) -> tuple[int, int]:
        earlier = match.periods[: self.game.periods - 1]
        return sum(it[0] for it in earlier), sum(it[1] for it in earlier)


def _last_roll(game: Game, _code: str) -> Slide:
    points = [(roll.name, turn_points(game, roll)) for roll in the_choice(game).then]
    answer = [
        f"{f'{behind} behind' if behind else 'Level'} on the last roll. "
        + " ".join(f"{name} wins {last_roll_wins(game, one, behind)[0]}." for name, one in points)
        for behind in range(3)
    ]
    return Slide(figures=[_options(game)], answer=answer)


class ChoiceMap(Activity):
    """The choice that wins most often, for each lead and number of turns left."""

    css = "map"

    def __init__(self, game: Game, _code: str) -> None:
        self._rolls, self._game = the_choice(game).then, _short_enough(game)
        initials = [roll.key[0].upper() for roll in self._rolls]
        numbers = [str(n + 1) for n in range(len(initials))]
        self._signs = initials if len(set(initials)) == len(initials) else numbers

    def after(self, moves: Sequence[Move]) -> Position:
        game = self._game
        menus = [
            Menu(label, options, latest(label, moves, default))
            for label, options, default in (
                ("Team", game.teams, 1),
                ("Lead", [*map(signed, _LEADS)], _LEADS.index(-1)),
                ("Still to come", [*map(str, range(game.match_turns))], 0),
            )
        ]
        team, across, left = (menu.chosen for menu in menus)
        first = max(0, left - _MOST_ROWS + 1)
        lefts, header = range(game.match_turns)[first:][:_MOST_ROWS], ["", *menus[1].options]
        best = [[self._best(team, lead, it) for lead in _LEADS] for it in lefts]
        bold = [
            (down, n)
            for down, row in enumerate(best)
            for n, sign in enumerate(row)
            if sign in self._signs[1:]
        ]
        blank = [
            ["?" if (it, n) == (left, across) else "" for n in range(len(_LEADS))] for it in lefts
        ]
        hidden, solved = (
            table_to_fill(
                header, ([it, *row] for it, row in zip(lefts, rows, strict=True)), lit=lit
            )
            for rows, lit in ((blank, [(left - first, across)]), (best, bold))
        )
        slide = Slide(
            [f"You are {game.teams[team]}. {self._key()}"],
            [hidden],
            answer=[self._compare(team, _LEADS[across], left)],
            solved=[solved],
            for_plan=self._in_words(team, min(1, game.match_turns - 1)),
        )
        return Position(slide, controls=[menus])

    def _chances(self, team: int, lead: int, left: int) -> list[Fraction]:
        game = self._game
        turns = [n for n in range(2 * game.match_turns) if game.slot(n, 0)[1] == team]
        return [best_play(game).after_choosing(it, turns[-1 - left], lead) for it in self._rolls]

    def _best(self, team: int, lead: int, left: int) -> str:
        chances = self._chances(team, lead, left)
        return "=" if chances.count(max(chances)) > 1 else self._signs[chances.index(max(chances))]

    def _compare(self, team: int, lead: int, left: int) -> str:
        pairs = zip(self._rolls, self._chances(team, lead, left), strict=True)
        wins = " ".join(f"{roll.name} wins {percent(chance)}." for roll, chance in pairs)
        return f"A lead of {signed(lead)}, with {left} to come. {wins}"

    def _in_words(self, team: int, left: int) -> list[str]:
        """One row of the map."""
        names = dict(zip(self._signs, (roll.name for roll in self._rolls), strict=True))
        leads: dict[str, list[str]] = {}
        for lead in _LEADS:
            best = names.get(self._best(team, lead, left), "Either")
            leads.setdefault(best, []).append(signed(lead))
        each = (f"{name}: a lead of {listed(its, 'or')}." for name, its in leads.items())
        return [f"With {left} to come, these choices win most often.", *each]

    def _key(self) -> str:
        pairs = zip(self._signs, self._rolls, strict=True)
        return (
            f"Across: your lead as you choose. Down: your {plural(self._game.turn_word)} still to "
            f"come. {'; '.join(f'{sign} is {roll.name}' for sign, roll in pairs)}; = is either."
        )


def _chance_to_score(game: Game) -> Fraction:
    return turn_points(game).at_least(1)


def _pool(game: Game, _code: str, *, reveal: bool = True) -> Pool:
    chance = first_wins(_chance_to_score(game))
    return Pool(
        "first roller wins", "game", _GAMES, chance, first_to_score(game), game=game, reveal=reveal
    )


def _overtime(game: Game, _code: str) -> Slide:
    ends = fork("One round", ("First team wins", "Second team wins", "Both miss"), ["Both miss"])
    return Slide(figures=[ends], answer=sudden_death_working(_chance_to_score(game)))


def _whole_matches(game: Game, _code: str) -> Slide:
    line = the_choice(_short_enough(game))
    usual, plans = line.then[0], {f"Always ‘{roll.name}’": roll.key for roll in line.then}
    answer = [
        f"How often {game.teams[1]} wins, if {game.teams[0]} always takes ‘{usual.name}’:",
        *(
            f"{name}: {percent(chance_with_plans(game, (usual.key, plan)))}."
            for name, plan in {**plans, "The best choice each time": BEST}.items()
        ),
    ]
    return Slide(figures=[fork(line.name, [roll.name for roll in line.then])], answer=answer)


SCREENS: Screens = {
    "warm-up": _expected_points,
    "match": CloseFinish,
    "last-roll": _last_roll,
    "map": ChoiceMap,
    "tally": partial(_pool, reveal=False),
    "overtime": _overtime,
    "pool": _pool,
    "method": picture(trophy()),
    "whole-matches": _whole_matches,
}
BLANKS: Blanks = {
    "score with a choice": lambda game: the_choice(game).name.lower(),
    "choices": lambda game: listed((it.name.lower() for it in the_choice(game).then), "or"),
    "first choice": lambda game: the_choice(game).then[0].name.lower(),
    "if it ends level": if_level,
    "chance to score": _chance_to_score,
    "games": lambda game: _GAMES,
}
