"""The reason that each level is asked for, the exit question, and the order of the rest."""

from classroom.exercises.course import Edition
from classroom.exercises.questions.boxes import aimed_at, why, why_with_help
from classroom.exercises.questions.lists import Ways
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.lessons.impossible_scores import club_questions as clubs
from classroom.lessons.impossible_scores.gaps import claim_and_reason, kinds
from classroom.odds.ways import count_ways


@aimed_at(*clubs.PROVING)
def reason(s: QuestionContext) -> Question:
    if s.level == 1:
        evens = s.rng.pick(((2, 4), (2, 6), (4, 6), (4, 10)))
        return why_with_help(
            "why-never-odd",
            f"A club scores only in {kinds(evens)}. How can you be sure that it never makes 99?",
            "Both scores are even, and adding even numbers always gives an even total. 99 is odd.",
            "Says that 99 is odd, or tries some sums, with no reason for every total.",
            "It can never make 99 because",
            *("even", "odd", "add"),
        )
    name, points = clubs.club(s, 7)
    claim, full = claim_and_reason(points)
    task = "How can they be sure, without trying every one?" if s.level == 2 else "Prove it."
    text = f"{clubs.scores_in(name, points)} They say that {claim}. {task}"
    return why(
        "why-for-ever", text, full, "Gives examples, but no reason for every total.", *points
    )


@aimed_at(*clubs.SYSTEMATIC, *clubs.PROVING)
def exit_question(s: QuestionContext) -> Question:
    points = clubs.last_points(s.code)
    counts = count_ways(points, 23)
    score = s.rng.pick(n for n in range(13, 24) if counts[n] and all(n % it for it in points))
    return Question(
        "possible-and-not",
        (*points, score),
        f"A club scores only in {kinds(points)}, as often as it likes.",
        (
            Ways(f"One way to make {score}:", score, points, just_one=True),
            clubs.gaps_box(points, 10),
        ),
        (clubs.what_is_made(points, 10),),
    )


EDITION_2 = Edition(
    support={
        "one way": clubs.one_way,
        "gaps": clubs.cannot_make,
        "all ways": clubs.all_ways,
        "never seen": clubs.never_seen,
        "run": clubs.a_run,
        "why": reason,
    },
    core={
        "gaps": clubs.cannot_make,
        "all ways": clubs.all_ways,
        "never seen": clubs.never_seen,
        "highest": clubs.highest_gap,
        "short": clubs.short_match,
        "why": reason,
    },
    stretch={
        "all ways": clubs.all_ways,
        "never seen": clubs.never_seen,
        "highest": clubs.highest_gap,
        "short": clubs.short_match,
        "find": clubs.find_the_points,
        "why": reason,
    },
    exit=exit_question,
    chart_for=(),
    example=clubs.example,
)
