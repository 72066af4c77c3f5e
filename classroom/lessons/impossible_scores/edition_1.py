"""Superseded by edition 2. It is kept only because stored work is marked from it."""

from collections import Counter
from functools import partial
from itertools import islice

from classroom.exercises.editions import Edition
from classroom.exercises.questions.boxes import number, why, yes_or_no
from classroom.exercises.questions.lists import NumberSet, Ways
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.working import plus
from classroom.figures.figures import table
from classroom.lessons.impossible_scores.gaps import (
    MOST_TERMS,
    claim_and_reason,
    class_targets,
    gaps_up_to,
    kinds,
)
from classroom.odds.ways import (
    can_make,
    count_ways,
    fits_in_match,
    impossible_scores,
    last_gap,
    possible_scores,
    scoring_values,
    ways_to,
)
from classroom.rules.game import Game
from classroom.rules.wording.words import a, capital, counted, listed


def _checked_up_to(level: int) -> int:
    return 8 + 2 * level


def _exit_score(game: Game) -> int:
    """Return the possible final score nearest to four of the biggest scores and a smallest."""
    values = scoring_values(game)
    wanted = 4 * values[-1] + values[0]
    return min(filter(None, possible_scores(game)), key=lambda score: abs(score - wanted))


def alone(s: QuestionContext) -> Question:
    """Ask whether a follow-up score, such as a conversion's 2, can ever come alone."""
    game, values = s.game, scoring_values(s.game)
    scored = {event for roll in game.rolls for line in roll.outcomes for event in line.scores}
    events = [event for event, worth in game.points.items() if worth and event in scored]
    event = min(events, key=lambda one: game.points[one] in values)
    worth, turn = game.points[event], game.turn_word
    hint = f"Find {a(event)} on the chart. Does it always come with other points?"
    whole = ", with any follow-up rolls," if len(game.rolls) > 1 else ""
    label = f"Can one whole {turn}{whole} score exactly {counted(worth, 'point')}?"
    mistake = "" if worth in values else "Took a follow-up score alone"
    part = yes_or_no(label, worth in values, hint, mistake)
    working = (f"Follow each row of the chart to its end. A score is {listed(values, 'or')}.",)
    text = f"{capital(a(event))} is worth {counted(worth, 'point')}."
    return Question("alone", givens=(event,), text=text, parts=(part,), working=working)


def one_way(s: QuestionContext) -> Question:
    values = scoring_values(s.game)
    made = can_make(values, 3 * values[-1])
    pool = [score for score in range(values[-1] + 1, len(made)) if made[score]]
    scores = sorted(s.rng.shuffled(pool[:12])[:2])
    parts = tuple(
        Ways(f"One way to make {score}:", score, values, just_one=True) for score in scores
    )
    text = f"Use {kinds(values)}, as many as you like."
    working = ("Any sum of these scores that makes the total is right.",)
    return Question("one-way", givens=tuple(scores), text=text, parts=parts, working=working)


def cannot_make(s: QuestionContext) -> Question:
    values, up_to = scoring_values(s.game), _checked_up_to(s.level)
    gaps = gaps_up_to(values, up_to)
    made = [score for score in range(1, up_to + 1) if score not in (*gaps, *values)]
    checklist = table(("Score", *range(1, up_to + 1)), [("Made?", *[""] * up_to)])
    sums = [f"{score} = {plus(next(ways_to(score, values)))}" for score in made]
    working = [f"One score makes {listed(values, 'or')}."]
    if sums:
        working.append("Adding 1s makes the rest." if values[0] == 1 else "; ".join(sums) + ".")
    return Question(
        "cannot-make",
        givens=(up_to,),
        text=f"Try to make each score from {kinds(values)}.",
        parts=(NumberSet(f"Which scores from 1 to {up_to} cannot be made?", frozenset(gaps)),),
        working=(*working, f"That leaves {listed(gaps) or 'none'}."),
        figure=checklist if s.level == 1 else None,
    )


def all_ways(s: QuestionContext, wanted: int) -> Question:
    values = scoring_values(s.game)
    counts = count_ways(values, MOST_TERMS * values[0])
    distance = {score: abs(ways - wanted) for score, ways in enumerate(counts) if 2 <= ways <= 6}
    if not distance:
        raise UnsuitedError("No small score can be made in a few different ways, so none is asked.")
    done = (*values, *class_targets(s.game), _exit_score(s.game))  # too easy, or met elsewhere
    distance = {score: far for score, far in distance.items() if score not in done} or distance
    score = s.rng.pick(one for one in distance if distance[one] == min(distance.values()))
    ways = tuple(ways_to(score, values))
    how_many = f"There are {len(ways)}. " if s.level == 1 else ""
    text = (
        f"Find all the ways to make {score} from {kinds(values)}. {how_many}Order does not matter."
    )
    part = Ways(f"Ways to make {score}:", score, values)
    method = "Start with as many of the biggest score as will fit, then use one fewer each time."
    return Question("all-ways", givens=(score,), text=text, parts=(part,), working=(method,))


def _how_it_is_made(game: Game, score: int) -> str:
    ways = islice(ways_to(score, scoring_values(game)), 200)
    way = next((one for one in ways if fits_in_match(game, one)), None)
    if not way:
        return f"{score} can be made within one match."
    lots = plus(f"{count} × {value}" for value, count in Counter(way).items())
    return (
        f"{score} = {lots}, which fits in a match of {counted(game.match_turns, game.turn_word)}."
    )


def never_seen(s: QuestionContext) -> Question:
    game, possible, gaps = s.game, possible_scores(s.game), impossible_scores(s.game)
    start = len(possible) // 3 + 1 if len(possible) > 1 else 0
    rare = s.rng.pick(possible[start:][:20])
    small = [gap for gap in gaps[:4] if gap <= _checked_up_to(s.level)]
    scores = s.rng.shuffled([rare, *s.rng.shuffled(small)[:1]])
    hint, mistake = "Forget the 100 matches. Can you build it?", "Took not seen as impossible"
    parts = tuple(
        yes_or_no(f"Is {n} impossible?", n in gaps, hint, "" if n in gaps else mistake)
        for n in scores
    )
    working = tuple(
        f"No match adds up to {n}, so it is impossible." if n in gaps else _how_it_is_made(game, n)
        for n in scores
    )
    when = ", before any overtime" if game.overtime else ""
    text = f"A class plays 100 matches. No team ends on {listed(scores, 'or')}{when}."
    return Question("never-seen", givens=tuple(scores), text=text, parts=parts, working=working)


def highest(s: QuestionContext) -> Question:
    game, best, top = s.game, scoring_values(s.game)[-1], possible_scores(s.game)[-1]
    if top != best * game.match_turns:
        raise UnsuitedError("The best score costs a turn, so the highest total is left out.")
    text = f"In a whole match a team has {counted(game.match_turns, game.turn_word)}."
    one_period = Mistake(best * game.turns, "Counted one period", "Count the whole match.")
    label = "What is the highest score it could get" + (
        ", before overtime?" if game.overtime else "?"
    )
    working = (f"The most at one go is {best}, and {game.match_turns} × {best} = {top}.",)
    hint = f"What is the most that one {game.turn_word} can score?"
    return Question(
        "highest", text=text, parts=(number(label, top, one_period),), working=working, hint=hint
    )


def near_the_top(s: QuestionContext) -> Question:
    game, values, top = s.game, scoring_values(s.game), possible_scores(s.game)[-1]
    if top < 12 or top != values[-1] * game.match_turns:
        raise UnsuitedError("These rules do not suit the question on scores near the highest.")
    gaps = [score for score in impossible_scores(game) if score >= top - 6]
    label = "Which of the six scores just below the highest are impossible?"
    part = NumberSet(label, frozenset(gaps))
    text = (
        f"A team has only {counted(game.match_turns, game.turn_word)}"
        + (" before overtime" if game.overtime else "")
        + ". Start from a perfect match, and swap in smaller scores."
    )
    losses = [loss for loss in range(1, 7) if top - loss not in gaps]
    working = (
        f"Swaps can take {listed(losses, 'or')} off {top}."
        if losses
        else f"Any swap takes more than 6 off {top}.",
        f"From {top - 6} to {top - 1}, that leaves {listed(gaps) or 'none'}.",
    )
    return Question("near-the-top", givens=(top - 6,), text=text, parts=(part,), working=working)


def other_scores(s: QuestionContext) -> Question:
    values = s.rng.pick(
        [(3, 4), (3, 5), (2, 7)] if s.level < 3 else [(3, 7), (4, 5), (3, 8), (4, 7)]
    )
    gap = last_gap(values) or 0
    run = range(gap + 1, gap + 1 + values[0])
    working = (
        f"These cannot be made: {listed(gaps_up_to(values, gap))}.",
        f"{listed(run)} can, and adding {values[0]}s to those gives every later score.",
    )
    text = f"In a different game the only scores are {listed(values)}. A match can be any length."
    part = number("What is the highest impossible score?", gap)
    hint = f"Make the scores in order. When can you stop? Think about adding {values[0]}."
    return Question(
        "other-scores", givens=values, text=text, parts=(part,), working=working, hint=hint
    )


def why_sure(s: QuestionContext) -> Question:
    values = scoring_values(s.game)
    claim, reason = claim_and_reason(values, _checked_up_to(s.level))
    return why(
        "why-sure",
        text=f"Go back to {kinds(values)}, in a match of any length. Ali says that {claim}. "
        "How can Ali be sure, without trying every score?",
        full=reason,
        partial="Gives examples, but no reason that covers every score.",
    )


def why_too_small(s: QuestionContext) -> Question:
    values = scoring_values(s.game)
    gaps = gaps_up_to(values, min(2 * values[0], _checked_up_to(s.level)))
    if not gaps:
        return why_sure(s)
    score = gaps[-1]
    return why(
        "why-too-small",
        text="Pick a score that you could not make. How can you be sure that nobody can make it?",
        full=f"Rules out every way. For {score}: one score alone gives {listed(values, 'or')}. "
        f"Two or more give at least {2 * values[0]}.",
        partial="Tries some sums, but does not rule out the rest.",
    )


def exit_question(s: QuestionContext) -> Question:
    values = scoring_values(s.game)
    score = _exit_score(s.game)
    part = Ways(f"One way to make {score}:", score, values, just_one=True)
    text = f"A class has never seen a score of {score}. Show that {kinds(values)} can make it."
    working = ("One way is enough to show that a score can be made.",)
    return Question("show-it-can", givens=(score,), text=text, parts=(part,), working=working)


_TWO, _THREE, _FOUR = (partial(all_ways, wanted=ways) for ways in (2, 3, 4))
EDITION_1 = Edition(
    support=(alone, one_way, cannot_make, _TWO, never_seen, why_too_small),
    core=(alone, cannot_make, _TWO, _THREE, never_seen, highest, other_scores, why_sure),
    stretch=(
        alone,
        cannot_make,
        _FOUR,
        never_seen,
        highest,
        near_the_top,
        other_scores,
        why_sure,
    ),
    exit=exit_question,
)
