"""Superseded by edition 2. It is kept only because stored work is marked from it."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import chance, number, yes_or_no
from classroom.exercises.questions.parts import Choose, Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.figures.figures import table
from classroom.lessons.mini_league.edition_2 import count_fixtures, share_pupils
from classroom.lessons.mini_league.tables import (
    difference,
    points_box,
    points_sum,
    result_givens,
    rolled_result,
    why_luck,
)
from classroom.odds.scores import times_scored
from classroom.rules.game import Game
from classroom.rules.wording.words import capital, plural
from classroom.school.league.fixtures import every_fixture
from classroom.school.league.table import (
    BONUS,
    BONUS_FROM,
    DRAW,
    WIN,
    Record,
    Result,
    how_to_score,
    record_of,
    standings,
)
from classroom.school.league.teams import TEAM_NAMES

_NAMES = TEAM_NAMES[:4]


def _record(game: Game, won: int, drawn: int, lost: int, bonuses: int) -> Record:
    """Return the record that is as near to these counts as the rules allow."""
    mains, played = times_scored(game, game.main), won + drawn + lost
    bonuses = 0 if max(mains) < BONUS_FROM else played if min(mains) >= BONUS_FROM else bonuses
    drawn = 0 if game.overtime else drawn
    return Record(won, drawn, played - won - drawn, bonuses * BONUS)


def fair_teams(s: QuestionContext) -> Question:
    teams = s.rng.pick((4, 5) if s.level == 1 else (6, 7, 8))
    size, over = s.rng.pick((3, 4) if s.level > 1 else (4, 5)), 1 + s.rng.below(teams - 1)
    return share_pupils(teams, size, over)


def fixtures(s: QuestionContext) -> Question:
    teams = s.rng.pick({1: (4,), 2: (5, 6, 7), 3: (9, 11, 13)}[s.level])
    question = count_fixtures(teams, with_table=s.level == 1)
    if s.level < 3:
        return question
    resting = Mistake(teams - 1, "Forgot the byes", "Each team also has a round of rest.")
    each, matches = teams // 2, len(every_fixture(teams))
    return replace(
        question,
        text=f"{question.text} In each round, one team rests and all the others play one match.",
        parts=(*question.parts, number("Rounds:", teams, resting)),
        working=(*question.working, f"A round has {each} matches. {matches} ÷ {each} = {teams}."),
    )


def _one_match(s: QuestionContext, kind: str, result: Result) -> Question:
    names = s.rng.shuffled(_NAMES)[:2]
    rows = ((name, *side) for name, side in zip(names, result, strict=True))
    records = dict(zip(names, (record_of([result]), record_of([result[::-1]])), strict=True))
    return Question(
        kind,
        givens=result_givens([result]),
        text=how_to_score(s.game),
        parts=tuple(
            points_box(f"League points for the {name}:", its) for name, its in records.items()
        ),
        working=tuple(f"{name}: {points_sum(its)}" for name, its in records.items()),
        figure=table(("Team", "Score", capital(plural(s.game.main))), rows),
        hint="Who won? Who gets a bonus?",
    )


def plain_match(s: QuestionContext) -> Question:
    return _one_match(
        s, "plain-match", rolled_result(s, lambda r: not r[0].bonus() and not r[1].bonus())
    )


def bonus_match(s: QuestionContext) -> Question:
    return _one_match(s, "bonus-match", rolled_result(s, lambda r: r[0].bonus() or r[1].bonus()))


def _season(game: Game, record: Record, *, steps: bool = False) -> Question:
    cells = {"Won": record.won, "Drawn": record.drawn, "Lost": record.lost, "Bonus": record.bonus}
    parts = [points_box("League points in all:", record)]
    if steps:
        parts.insert(0, number("League points from the wins alone:", WIN * record.won))
    draw = "" if game.overtime else f" and a draw {DRAW}"
    return Question(
        "season",
        givens=tuple(cells.values()),
        text=f"Here is a team's season. A win earns {WIN}{draw}. Add the bonus.",
        parts=tuple(parts),
        working=(points_sum(record),),
        figure=table(cells, [cells.values()]),
    )


def season(s: QuestionContext) -> Question:
    won, drawn = s.rng.pick((2, 4) if s.level == 1 else (5, 6, 7)), s.rng.pick((1, s.level))
    record = _record(s.game, won, drawn, s.rng.pick((1, 2)), s.rng.pick((1, 3)))
    return _season(s.game, record, steps=s.level == 1)


def whole_table(s: QuestionContext) -> Question:
    names = _NAMES[: s.level + 1]
    results = {pair: rolled_result(s) for pair in combinations(range(len(names)), 2)}
    mains = capital(plural(s.game.main))
    rows = (
        (f"{names[one]} v {names[other]}", f"{x.score} – {y.score}", f"{x.mains} – {y.mains}")
        for (one, other), (x, y) in results.items()
    )
    records = {row.team: row.record for row in standings(len(names), results)}
    return Question(
        "whole-table",
        givens=result_givens(results.values()),
        text=f"Find each team's league points. {how_to_score(s.game)}",
        parts=tuple(points_box(f"{name}:", records[team]) for team, name in enumerate(names)),
        working=tuple(f"{name}: {points_sum(records[team])}" for team, name in enumerate(names)),
        figure=table(("Match", "Score", mains), rows),
        hint="Take that team's matches one by one.",
    )


def backwards(s: QuestionContext) -> Question:
    won, drawn, lost = s.rng.pick((3, 4, 5)), s.rng.pick((2, 3)), s.rng.pick((1, 2))
    its = _record(s.game, won, drawn, lost, s.rng.pick((2, 3)))
    unbeaten, earned = its.won + its.drawn, its.points - its.bonus
    if s.game.overtime:  # with no draws, the losses would give the wins away
        text = f"It has {its.points} league points, and {its.bonus} of them came from bonuses."
        parts = (number("Wins:", its.won), number("Losses:", its.lost))
        working = f"{earned} ÷ {WIN} = {its.won} wins, which leaves {its.lost} losses."
    else:
        text = (
            f"It lost {its.lost}. It has {its.points} league points, and {its.bonus} of them came "
            "from bonuses."
        )
        parts = (number("Wins:", its.won), number("Draws:", its.drawn))
        working = (
            f"{unbeaten} draws would earn {DRAW * unbeaten}. Each win in place of a draw adds "
            f"{WIN - DRAW}. That makes {its.won} wins and {its.drawn} draws."
        )
    text = f"A team has played {its.played} matches. {text}"
    return Question(
        "backwards",
        givens=(its.played, its.lost, its.points, its.bonus),
        text=text,
        parts=parts,
        working=(f"{its.points} − {its.bonus} = {earned} points came from results.", working),
        hint="Take off the bonus first.",
    )


def clean_sweep(s: QuestionContext) -> Question:
    teams = s.rng.pick((4, 5, 6))
    one = Fraction(1, 2) ** (teams - 1)
    text = (
        f"{teams} equal teams each play the others once. Suppose there are no draws, so a team "
        "wins each match with chance 1/2."
    )
    hint = "It must win one match and then the next. Multiply."
    per_team = Mistake(Fraction(1, teams), "Gave the chance of coming top", hint)
    named = Mistake(one, "Took 'some team' as one named team", "Any of the teams could do it.")
    parts = (
        chance("Chance that the Otters win all their matches:", one, per_team),
        chance("Chance that some team wins all its matches:", teams * one, named),
    )
    working = (
        f"{' × '.join(['1/2'] * (teams - 1))} = {one}.",
        f"Two teams cannot both do it, as they play each other. So add: {teams} × {one} = "
        f"{teams * one}.",
    )
    return Question("clean-sweep", givens=(teams,), text=text, parts=parts, working=working)


def titles(s: QuestionContext) -> Question:
    teams, each = s.rng.pick((4, 5)), s.rng.pick((5, 10) if s.level == 1 else (12, 15, 25))
    text = (
        f"{teams} teams use the same dice and chart. They play {teams * each} leagues. "
        "If teams tie for top place, luck picks the winner."
    )
    hint, mistake = "The dice do not remember the last league.", "Expected luck to last, or to turn"
    options = ("More likely than the others", "Just as likely", "Less likely than the others")
    parts = (
        number("About how many leagues should each team win?", each),
        Choose(
            "The Foxes won the last league. To win the next, they are:", options, 1, hint, mistake
        ),
    )
    working = (f"Each team has the same chance every time. {teams * each} ÷ {teams} = {each}.",)
    hint = "Share the leagues out equally."
    return Question(
        "titles", givens=(teams, teams * each), text=text, parts=parts, working=working, hint=hint
    )


def exit_question(s: QuestionContext) -> Question:
    question = _season(s.game, _record(s.game, won=3, drawn=1, lost=2, bonuses=3))
    hint, mistake = "Think of the leagues of equal teams.", "Took a lucky result as skill"
    proof = yes_or_no(
        "It comes top. Does that prove it is the best team?", yes=False, hint=hint, mistake=mistake
    )
    working = (*question.working, "One team comes top even when all the teams are equal.")
    return replace(question, parts=(*question.parts, proof), working=working)


EDITION_1 = Edition(
    support=(fair_teams, fixtures, plain_match, bonus_match, season, titles, why_luck),
    core=(fair_teams, fixtures, bonus_match, season, whole_table, difference, titles, why_luck),
    stretch=(fixtures, whole_table, difference, backwards, titles, clean_sweep, why_luck),
    exit=exit_question,
    chart_for=(),
)
