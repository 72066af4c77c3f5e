"""Screens that have a view of their own on the projector. Paper shows their `slides` instead.

Most work on something that the class saves, such as a match, its tallies or its league.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from classroom.exercises.questions.chart_chances import no_surprise_for_pairs
from classroom.exercises.questions.hunt import Hunt
from classroom.exercises.questions.question import Question
from classroom.exercises.questions.sample_turns import turn_dice
from classroom.figures.charts import brief_chart, chart_for, roll_summary, whole_chart
from classroom.figures.emblems import squares
from classroom.figures.figures import Table, table
from classroom.odds.distribution import percent
from classroom.odds.paths import chance_of
from classroom.odds.procedures import Procedure, scoring
from classroom.odds.spread import ordinary
from classroom.odds.ways import scoring_values
from classroom.rules.game import Game
from classroom.rules.match import Match
from classroom.rules.wording.words import capital, how_to_play, listed, plural, spoken
from classroom.school.league.boards import Play
from classroom.school.league.fixtures import round_robin
from classroom.school.league.table import fair_bonus, how_to_score
from classroom.school.league.teams import USUAL_TEAMS
from classroom.script.screens import InOrder, Slide

_CLASS_SIZES = (1, 8, 10, 12, 15)  # in pairs
_TURNS_ON_A_SLIDE = 5
_MOST_PERIODS = 6  # in a box score
_MOST_TRIES = 40  # at finding a match that is worth showing
FIRST_SCORES = range(1, 31)


class Rules(InOrder):
    def __init__(self, game: Game) -> None:
        self.game = game
        opening, *follow_ups = whole_chart(game, pictures=True)
        first = Slide(
            figures=[opening],
            legend=[game.title, *how_to_play(game)],
            for_plan=["Read the rules card together."],
        )
        super().__init__(first, *([Slide(figures=follow_ups)] if follow_ups else []))


class Pool(InOrder):
    """Each pair counts `what` in `each` trials, and the teacher types in their tallies.

    In a live class, devices follow the `procedure`. `game` is for tallies that depend on one.
    Without `reveal`, the chance is kept for later. `name` keeps its tallies apart from those of
    another experiment in the lesson.
    """

    def __init__(
        self,
        what: str,
        trial: str,
        each: int,
        chance: Fraction,
        procedure: Procedure,
        *,
        game: Game | None = None,
        reveal: bool = True,
        name: str = "",
    ) -> None:
        self.what, self.trial, self.each, self.chance = what, trial, each, chance
        self.procedure, self.game, self.reveal, self.name = procedure, game, reveal, name
        super().__init__(self._judging() if reveal else self._adding_up())

    def exact_chance(self) -> str:
        exactly = f"{self.chance}, or " if self.chance.denominator < 10_000 else ""
        return f"The probability is {exactly}{percent(self.chance)}."

    def ranges(self, *, shown: bool) -> Table:
        """The counts that would be no surprise, for classes of several sizes."""

        def usual(pairs: int) -> str:
            return "{} to {}".format(*ordinary(self.chance, pairs * self.each)) if shown else "?"

        rows = ((pairs, pairs * self.each, usual(pairs)) for pairs in _CLASS_SIZES)
        return table(("Pairs", capital(plural(self.trial)), "No surprise"), rows)

    def _adding_up(self) -> Slide:
        header = "Who", capital(self.what), capital(plural(self.trial))
        rows = ("Your pair", "", self.each), ("The whole class", "", "")
        return Slide(figures=[table(header, rows)], legend=["Then we add up the whole class."])

    def _judging(self) -> Slide:
        return Slide(
            ["Is our count a surprise?"],
            [self.ranges(shown=False)],
            answer=[self.exact_chance()],
            solved=[self.ranges(shown=True)],
            for_plan=[no_surprise_for_pairs(self.chance, self.each)],
        )


def main_pool(game: Game, *, reveal: bool = True) -> Pool:
    """The game's main score, in 36 turns for each pair."""
    chance = chance_of(game, game.main)
    return Pool(
        plural(game.main), game.turn_word, 36, chance, scoring(game), game=game, reveal=reveal
    )


class ClassMatch(InOrder):
    """A match on the scoreboard. The clicker rolls its first `turns`, and paper shows its start.

    With `adding`, the totals are hidden after every roll. `name` tells it from the lesson's own.
    """

    chances = False  # whether the scoreboard shows each team's chance of winning

    def __init__(
        self,
        game: Game,
        code: str,
        *,
        turns: int = _TURNS_ON_A_SLIDE,
        adding: bool = False,
        name: str = "",
    ) -> None:
        self.game, self.turns, self.adding, self.name = game, turns, adding, name
        for attempt in range(1, _MOST_TRIES + 1):
            self.code = f"{code[:36]}-{attempt}"
            if self.worth_showing(match := self._played()):
                break
        super().__init__(*self.on_paper(match))

    def worth_showing(self, match: Match) -> bool:
        """Whether its first turns have something to add up, and any follow-up roll to explain."""
        turns = match.turns[:_TURNS_ON_A_SLIDE]
        followed_up = any(turn.throws[1:] for turn in turns) or not self.game.rolls[1:]
        return followed_up and sum(turn.points > 0 for turn in turns) >= 2

    def next_press(self, match: Match) -> Callable[[Play], Play] | None:
        """What the clicker does to the match, if it has anything left to do."""
        more = len(match.turns) < self.turns or match.mid_turn
        return Play.rolled if more and not match.finished else None

    def on_paper(self, match: Match) -> Iterator[Slide]:
        yield self._first_turns(match)
        if self.game.in_a_row and 1 < self.game.periods <= _MOST_PERIODS:
            yield self._box_score(match)

    def _played(self) -> Match:
        """As far as overtime, which may have no end."""
        match = Match.start(self.game)
        while not match.finished and match.period < self.game.periods:
            match = match.rolled(self.code)
        return match

    def _first_turns(self, match: Match) -> Slide:
        game, turns, totals = self.game, match.turns[:_TURNS_ON_A_SLIDE], [0, 0]
        asked, scored = [], []
        for turn in turns:
            totals[turn.team] += turn.points
            rolled = game.teams[turn.team], turn_dice(turn) or "Missed"
            asked.append((*rolled, "?", "?"))
            scored.append((*rolled, turn.points, totals[turn.team]))
        header, chart = ("Team", "Dice", "Points", "Total"), brief_chart(game)
        follow_ups = dict.fromkeys(throw.roll for turn in turns for throw in turn.throws[1:])
        return Slide(
            figures=[chart, table(header, asked)],
            solved=[chart, table(header, scored)],
            legend=[
                f"Score each {game.turn_word}, and keep each team’s total.",
                *(f"{roll.name}. {roll_summary(game, roll)}" for roll in follow_ups),
            ],
            for_plan=[
                f"The first {plural(game.turn_word)} score {listed(it.points for it in turns)}."
            ],
        )

    def _box_score(self, match: Match) -> Slide:
        header = (capital(self.game.period_word), *range(1, len(match.periods) + 1), "Total")
        rows = dict(zip(self.game.teams, zip(*match.periods, strict=True), strict=True))
        return Slide(
            figures=[table(header, ((team, *its, "?") for team, its in rows.items()))],
            solved=[table(header, ((team, *its, sum(its)) for team, its in rows.items()))],
            legend=["Here is the box score of the whole match. Find each total."],
            for_plan=["The box score comes to {} and {}.".format(*match.score)],
        )


class ScoreHunt(InOrder):
    """A number grid, on which the class builds each score or shows that it cannot be made."""

    def __init__(self, game: Game) -> None:
        self.game = game
        made = [score for score in FIRST_SCORES if Hunt(game, score, one_match=False).possible]
        values = listed(f"{it}s" for it in scoring_values(game))
        gaps = listed(it for it in FIRST_SCORES if it not in made) or "none"
        slide = Slide(
            [f"Build each score from {values}.", "Which cannot be made?"],
            [squares(FIRST_SCORES, across=6)],
            answer=[f"Up to {FIRST_SCORES[-1]}, these cannot be made: {gaps}."],
            solved=[squares(FIRST_SCORES, made, 6)],
        )
        super().__init__(slide)


class FillTogether(InOrder):
    """A question whose picture has boxes, which the class fills in at the board."""

    def __init__(self, question: Question) -> None:
        assert question.figure and question.solved
        self.question = question
        others: Sequence[str] = [part.label for part in question.parts[question.in_figure :]]
        slide = Slide(
            [question.text, *others],
            [question.figure],
            answer=question.working,
            solved=[question.solved],
            for_plan=[question.solved],
        )
        super().__init__(slide)


class ClassLeague(InOrder):
    """The league desk. Paper has the fixtures."""

    def __init__(self, game: Game) -> None:
        self.game = game
        rounds = (
            (number, ", ".join(f"{one + 1} v {other + 1}" for one, other in it.fixtures))
            for number, it in enumerate(round_robin(USUAL_TEAMS), 1)
        )
        words = ["Play every other team once.", how_to_score(game, fair_bonus(game))]
        super().__init__(
            Slide(words, [table(("Round", f"Fixtures for {USUAL_TEAMS} teams"), rounds)])
        )


class EditChart(InOrder):
    """The chart editor. Paper has the chart that it starts from."""

    def __init__(self, game: Game) -> None:
        self.game, event = game, f"P({spoken(game.main)})"
        slide = Slide(
            [f"First, what is {event} with this chart?"],
            [chart_for(game, game.main)],
            answer=[f"With this chart, {event} = {chance_of(game, game.main)}."],
        )
        super().__init__(slide)
