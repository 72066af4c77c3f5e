"""Teams, fixtures and seasons, forwards for support and core, and backwards for stretch."""

from classroom.exercises.course import Edition
from classroom.exercises.questions.boxes import aimed_at, number, why_with_help
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.figures import table
from classroom.lessons.mini_league import tables
from classroom.lessons.mini_league.tables import difference, points_box, points_sum, why_luck
from classroom.rules.wording.words import counted
from classroom.school.league.fixtures import every_fixture
from classroom.school.league.table import DRAW, WIN, Record
from classroom.school.league.teams import TEAM_NAMES

_WORTH = f"A win earns {WIN} league points, a draw {DRAW} and a loss 0."


@aimed_at("5C7")
def fair_teams(s: QuestionContext) -> Question:
    teams = s.rng.pick((3, 4, 5) if s.level == 1 else (6, 7, 8))
    size, over = s.rng.pick((3, 4, 5, 6)), s.rng.pick(range(1, teams))
    return share_pupils(teams, size, over)


def share_pupils(teams: int, size: int, over: int) -> Question:
    pupils = teams * size + over
    return Question(
        "fair-teams",
        (pupils, teams),
        f"{pupils} pupils make {teams} teams, as equal in size as they can be. Nobody sits out.",
        (
            number("Pupils in the smallest team:", size),
            number("How many teams have one more than that?", over),
        ),
        (f"{pupils} ÷ {teams} = {size}, remainder {over}. Add those to different teams.",),
        hint="Deal the pupils out, one to each team in turn. How many are left over?",
    )


@aimed_at("6A5")
def fixtures(s: QuestionContext) -> Question:
    teams = s.rng.pick({1: (4, 5, 6), 2: range(5, 10), 3: range(10, 16)}[s.level])
    question = count_fixtures(teams, with_table=s.level == 1)
    if s.level < 3:
        return question
    matches = len(every_fixture(teams))
    return Question(
        "teams-from-matches",
        (matches,),
        f"In a league, each team plays every other team once. There are {matches} matches.",
        (number("How many teams?", teams),),
        question.working,
        hint="Try a number of teams. Too many matches, or too few?",
    )


def count_fixtures(teams: int, *, with_table: bool) -> Question:
    matches, hint = len(every_fixture(teams)), "A against B is the same match as B against A."
    twice = Mistake(2 * matches, "Counted each match twice", hint)
    itself = Mistake(teams, "Had a team play itself", "A team does not play itself.")
    text, figure = f"A league has {teams} teams. Each plays every other team once.", None
    if with_table:
        text, names = f"{text} Each ○ is one match.", "ABCDEF"[:teams]
        rows = ((it, *("○" if it < other else "" for other in names[1:])) for it in names[:-1])
        figure = table(("Team", *names[1:]), rows)
    return Question(
        "fixtures",
        (teams,),
        text,
        (
            number("Matches for each team:", teams - 1, itself),
            number("Matches in all:", matches, twice),
        ),
        (f"Each team meets {teams - 1} others. {teams} × {teams - 1} ÷ 2 = {matches}.",),
        figure,
        "List the first team's matches. Then list the new ones for the next team.",
    )


def _record(s: QuestionContext, wins: range) -> Record:
    won, (drawn, bonus) = s.rng.pick(wins), s.rng.shuffled((1, 2, 3, 4))[:2]
    return Record(won, drawn, s.rng.pick((1, 2, 3)), bonus)


def _season(its: Record) -> str:
    return (
        f"The {TEAM_NAMES[0]} win {its.won} matches, draw {its.drawn} and lose {its.lost}. "
        f"They get {counted(its.bonus, 'bonus point')}."
    )


@aimed_at("4C8")
def season(s: QuestionContext) -> Question:
    its = _record(s, range(6, 10) if s.level == 1 else range(7, 13))
    steps = (
        number("Points from wins:", WIN * its.won),
        number("Points from draws:", DRAW * its.drawn),
    )
    return Question(
        "a-teams-season",
        (its.won, its.drawn, its.lost, its.bonus, s.level),
        f"{_WORTH} {_season(its)}",
        (*(steps if s.level == 1 else ()), points_box("League points in all:", its)),
        (points_sum(its),),
    )


@aimed_at("6A4")
def backwards(s: QuestionContext) -> Question:
    its = _record(s, range(4, 10))
    unbeaten, earned = its.won + its.drawn, its.points - its.bonus
    return Question(
        "wins-from-points",
        (its.played, its.lost, its.points, its.bonus),
        f"{_WORTH} A team plays {its.played} matches and loses {its.lost}. It has {its.points} "
        f"league points, with {its.bonus} from bonuses.",
        (number("Wins:", its.won), number("Draws:", its.drawn)),
        (
            f"{its.points} − {its.bonus} = {earned} points came from {unbeaten} matches.",
            f"All draws would earn {DRAW * unbeaten}. "
            f"Each win in place of a draw adds {WIN - DRAW}. "
            f"That makes {its.won} wins and {counted(its.drawn, 'draw')}.",
        ),
        hint="Take off the bonus first. What if they were all draws?",
    )


@aimed_at("5C7")
def titles(s: QuestionContext) -> Question:
    teams, each = s.rng.pick((4, 5, 6)), s.rng.pick(range(11, 26))
    return Question(
        "share-the-titles",
        (teams, teams * each),
        f"{teams} teams use the same dice and chart. They play {teams * each} leagues, "
        "and each league has one winner.",
        (number("About how many should each team win?", each),),
        (f"No team is better than another. {teams * each} ÷ {teams} = {each}.",),
        hint="Share the leagues out equally.",
    )


@aimed_at("4S2")
def reason(s: QuestionContext) -> Question:
    if s.level > 1:
        return why_luck(s)
    return why_with_help(
        "why-not-the-best",
        "The Hawks win the dice league. Mo says that they are the best at rolling. Is Mo right?",
        "No. All the teams have the same dice and chart. Someone has to come top by luck.",
        "Says that it was luck, without saying that the teams have the same chances.",
        "Every team has",
        *("same dice", "luck", "next time"),
    )


@aimed_at("4C8", "4S2")
def exit_question(s: QuestionContext) -> Question:
    its = _record(s, range(2, 6))
    top = its.points + s.rng.pick(range(3, 12))
    return Question(
        "behind-the-leaders",
        (its.won, its.drawn, its.lost, its.bonus, top),
        f"{_WORTH} {_season(its)} The top team has {top} points.",
        (
            points_box(f"League points for the {TEAM_NAMES[0]}:", its),
            number("How far behind are they?", top - its.points),
        ),
        (points_sum(its), f"{top} − {its.points} = {top - its.points}."),
    )


DIFFERENCE = aimed_at("5N5", "4S2")(difference)
EDITION_2 = Edition(
    support={
        "teams": fair_teams,
        "fixtures": fixtures,
        "match": tables.match_points,
        "season": season,
        "table": tables.complete_the_table,
        "why": reason,
    },
    core={
        "teams": fair_teams,
        "fixtures": fixtures,
        "table": tables.complete_the_table,
        "season": season,
        "titles": titles,
        "why": reason,
    },
    stretch={
        "table": tables.complete_the_table,
        "difference": DIFFERENCE,
        "fixtures": fixtures,
        "backwards": backwards,
        "titles": titles,
        "why": reason,
    },
    exit=exit_question,
    chart_for=(),
    example=tables.example,
)
