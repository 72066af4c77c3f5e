"""Mini league: the class's own league, then leagues of equal teams by the thousand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from classroom.exercises.questions.polls import YES_OR_NO
from classroom.figures.emblems import counters, trophy
from classroom.figures.figures import Picture, box, table
from classroom.lessons.mini_league import LESSON
from classroom.lessons.mini_league.tables import shortest
from classroom.odds.distribution import Distribution, percent
from classroom.odds.scores import times_scored
from classroom.rules.game import Game
from classroom.rules.wording.words import (
    a,
    counted,
    listed,
)
from classroom.school.league.saved import LEAGUE, chosen_league, leagues
from classroom.school.league.season import League
from classroom.school.league.simulation import extra_turns, play_leagues
from classroom.school.league.table import (
    BONUS,
    DRAW,
    WIN,
    Standing,
    fair_bonus,
    gap,
    league_table,
)
from classroom.school.league.teams import TEAM_NAMES, USUAL_TEAMS, Team
from classroom.school.week import WEEK
from classroom.script.blanks import Blanks
from classroom.script.common import worked_example
from classroom.script.screens import (
    START_AGAIN,
    Activity,
    Button,
    Move,
    Position,
    Screens,
    Slide,
    adapted,
    next_stop,
    picture,
)
from classroom.script.tools import (
    ClassLeague,
    Rules,
)
from classroom.script.trials import press_code
from classroom.store.store import Store

_ENOUGH = 20  # leagues, before a range means anything
_CLICKED = (1, 2, 1000)  # leagues that the clicker stops at
_Outcomes = list[list[Standing]]


@dataclass
class ManyLeagues(Activity):
    """The league that the teacher has chosen, played again and again by the computer's dice."""

    league: League
    code: str
    title: str = ""
    _played: dict[tuple[int, int, bool], _Outcomes] = field(default_factory=dict, compare=False)
    css, folders = "leagues", (LEAGUE.folder, WEEK.folder)

    def __post_init__(self) -> None:
        self.shared = f"leagues {self.league.id} {self.league.game.source.digest}"

    def for_class(self, store: Store, class_title: str) -> "ManyLeagues":
        title = chosen_league(store, class_title)
        return ManyLeagues(leagues(store).load(title), self.code, title) if title else self

    def after(self, moves: Sequence[Move]) -> Position:
        favourite, tables = False, {False: _Outcomes(), True: _Outcomes()}
        for press, (name, value) in enumerate(moves):
            if name == "favourite":
                favourite = bool(value)
            elif name == "clear":
                tables[favourite] = []
            else:
                tables[favourite] += self._play(value, press, favourite=favourite)
        finals = tables[favourite]
        buttons = [
            Button(f"Play {counted(n, 'league')}", Move("play", n), main=n == 1, repeats=True)
            for n in (1, 100, 1000)
        ]
        better = Move("favourite", 0 if favourite else 1)
        stop = next_stop(_CLICKED, len(finals))
        return Position(
            self._slide(finals, favourite=favourite),
            controls=[
                [
                    *buttons,
                    START_AGAIN,
                    Button("One team is truly better", better, chosen=favourite),
                ]
            ],
            next_move=Move("play", stop - len(finals)) if stop else None,
        )

    def _play(self, how_many: int, press: int, *, favourite: bool) -> _Outcomes:
        league, key = self.league, (how_many, press, favourite)
        if key not in self._played:
            self._played[key] = [
                *play_leagues(
                    league.game,
                    len(league.teams),
                    how_many,
                    press_code(self.code, press),
                    favourite=favourite,
                    bonus_from=league.bonus_from,
                )
            ]
        return self._played[key]

    def _slide(self, finals: _Outcomes, *, favourite: bool) -> Slide:
        league, names = self.league, [*self.league.names, "Shared"]
        tops = Counter(-1 if it[0].shared else it[0].team for it in finals)
        counts = [tops[team] for team in (*range(len(league.teams)), -1)]
        replay = f"replay {len(finals):,}" if finals else "no replays yet"
        rows = finals[-1] if finals else League(league.game, league.teams).table
        latest_table = league_table(
            league.names, rows, f"{self.title or league.game.title}: {replay}"
        )
        winners = table(
            ("Team", "Top", ""),
            ((name, f"{n:,}", _bar(n, max(counts))) for name, n in zip(names, counts, strict=True)),
            f"Who came top, in {counted(len(finals), 'league')}",
        )
        won = listed(f"{name} {n}" for name, n in zip(names, counts, strict=True) if n)
        return Slide(
            self._findings(finals, favourite=favourite),
            [latest_table, winners],
            for_plan=[f"{winners.caption}: {won}."] if finals else [],
        )

    def _findings(self, finals: _Outcomes, *, favourite: bool) -> list[str]:
        league, game = self.league, self.league.game
        if favourite:
            extra = counted(extra_turns(game), f"extra {game.turn_word}")
            return [f"{league.names[0]} now get {extra} in every match. Do they always come top?"]
        if len(finals) < _ENOUGH:
            return []
        low, high = Distribution(Counter(map(gap, finals))).middle()
        usual = (
            f"In at least 8 in 10 of these leagues, the gap from top to bottom was {low} to {high} "
            "league points."
        )
        return [usual] if league.to_play else [f"{usual} In ours, it was {gap(league.table)}."]


def _bar(count: int, most: int) -> Picture:
    strokes = box(2, 2, 110 * count / most, 14, lit=True) if count else ""
    return Picture(strokes, 114, 18, f"A bar for {count}")


def _equal_teams(game: Game, code: str) -> ManyLeagues:
    teams = tuple(map(Team, TEAM_NAMES[:USUAL_TEAMS]))
    return ManyLeagues(League(game, teams, id="usual", bonus_from=fair_bonus(game)), code)


def _verdict(game: Game, _code: str) -> Slide:
    answer = [
        "Luckier. Every team has the same dice and the same chart.",
        f"On every {game.turn_word}, each has the same chance of {a(game.main)}.",
        "Luck alone spreads a table out. It takes many matches to spot a better team.",
    ]
    return Slide(figures=[trophy()], answer=answer)


def _bonus(game: Game) -> str:
    short = shortest(game)
    chance = times_scored(short, short.main).at_least(needed := fair_bonus(short))
    return (
        f"{counted(needed, short.main)}, which a team gets in {percent(chance, 0)} of its matches"
    )


SCREENS: Screens = {
    "rules": lambda game, code: Rules(shortest(game)),
    "guess": picture(trophy(), YES_OR_NO),
    "league": lambda game, code: ClassLeague(shortest(game)),
    "luck": adapted(shortest, _equal_teams),
    "verdict": _verdict,
    "method": picture(counters((WIN, DRAW, BONUS), "++")),
    "points": lambda game, code: worked_example(LESSON, game),  # its name in release 1.0's notebook
}
BLANKS: Blanks = {
    "short game": lambda game: shortest(game).title,
    "turns in a period": lambda game: counted(shortest(game).turns, game.turn_word),
    "bonus": _bonus,
}
