"""Teams, fixtures and seasons, forwards for support and core, and backwards for stretch."""

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import aimed_at, number, why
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
        givens=(pupils, teams),
        text=f"{pupils} pupils make {teams} teams, as equal in size as they can be. "
        "Nobody sits out.",
        parts=(
            number("How many pupils are in the smallest team?", size),
            number("How many teams have one more than that?", over),
        ),
        working=(f"{pupils} ÷ {teams} = {size}, remainder {over}. Add those to different teams.",),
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
        givens=(matches,),
        text=f"In a league, each team plays every other team once. There are {matches} matches.",
        parts=(number("How many teams are there?", teams),),
        working=question.working,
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
        givens=(teams,),
        text=text,
        parts=(
            number("How many matches does each team play?", teams - 1, itself),
            number("How many matches are there in all?", matches, twice),
        ),
        working=(f"Each team meets {teams - 1} others. {teams} × {teams - 1} ÷ 2 = {matches}.",),
        figure=figure,
        hint="List the first team's matches. Then list the new ones for the next team.",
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
        number("How many points do their wins earn?", WIN * its.won),
        number("How many points do their draws earn?", DRAW * its.drawn),
    )
    return Question(
        "a-teams-season",
        givens=(its.won, its.drawn, its.lost, its.bonus, s.level),
        text=f"{_WORTH} {_season(its)}",
        parts=(
            *(steps if s.level == 1 else ()),
            points_box("How many league points do they have in all?", its),
        ),
        working=(points_sum(its),),
    )


@aimed_at("6A4")
def backwards(s: QuestionContext) -> Question:
    its = _record(s, range(4, 10))
    unbeaten, earned = its.won + its.drawn, its.points - its.bonus
    return Question(
        "wins-from-points",
        givens=(its.played, its.lost, its.points, its.bonus),
        text=f"{_WORTH} A team plays {its.played} matches and loses {its.lost}. "
        f"It has {its.points} league points, with {its.bonus} from bonuses.",
        parts=(
            number("How many does it win?", its.won),
            number("How many does it draw?", its.drawn),
        ),
        working=(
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
        givens=(teams, teams * each),
        text=f"{teams} teams use the same dice and chart. They play {teams * each} leagues, "
        "and each league has one winner.",
        parts=(number("About how many should each team win?", each),),
        working=(f"No team is better than another. {teams * each} ÷ {teams} = {each}.",),
        hint="Share the leagues out equally.",
    )


@aimed_at("4S2")
def reason(s: QuestionContext) -> Question:
    if s.level > 1:
        return why_luck(s)
    return why(
        "why-not-the-best",
        text="The Hawks win the dice league. Mo says that they are the best at rolling. "
        "Is Mo right?",
        full="No. All the teams have the same dice and chart. Someone has to come top by luck.",
        partial="Says that it was luck, without saying that the teams have the same chances.",
        starter="Every team has",
        bank=("same dice", "luck", "next time"),
    )


@aimed_at("4C8", "4S2")
def exit_question(s: QuestionContext) -> Question:
    its = _record(s, range(2, 6))
    top = its.points + s.rng.pick(range(3, 12))
    return Question(
        "behind-the-leaders",
        givens=(its.won, its.drawn, its.lost, its.bonus, top),
        text=f"{_WORTH} {_season(its)} The top team has {top} points.",
        parts=(
            points_box(f"League points for the {TEAM_NAMES[0]}:", its),
            number("How far behind are they?", top - its.points),
        ),
        working=(points_sum(its), f"{top} − {its.points} = {top - its.points}."),
    )


DIFFERENCE = aimed_at("5N5", "4S2")(difference)
EDITION_2 = Edition(
    support=(fair_teams, fixtures, tables.match_points, season, tables.complete_the_table, reason),
    core=(fair_teams, fixtures, tables.complete_the_table, season, titles, reason),
    stretch=(tables.complete_the_table, DIFFERENCE, fixtures, backwards, titles, reason),
    exit=exit_question,
    chart_for=(),
    example=tables.example,
    seeds={
        fair_teams: "teams",
        fixtures: "fixtures",
        tables.match_points: "match",
        season: "season",
        tables.complete_the_table: "table",
        reason: "why",
        titles: "titles",
        DIFFERENCE: "difference",
        backwards: "backwards",
    },
)
