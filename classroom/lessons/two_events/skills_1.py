"""The skills of release 1.1. Those that practice.py does not replace still make follow-ups."""

from fractions import Fraction

from classroom.exercises.questions.boxes import aimed_at, in_decimals, number
from classroom.exercises.questions.parts import Mistake
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists, at_level
from classroom.exercises.questions.skills import Skill, in_writing
from classroom.figures.venn import BOTH
from classroom.lessons.shared.clubs import NAMES
from classroom.lessons.two_events import edition_1
from classroom.lessons.two_events.events import EITHER, share, sort
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import listed


@aimed_at("P4", "7.SP.C.8")
def either_result(s: QuestionContext) -> Question:
    whole = 10 if s.level == 1 else 100
    win, draw = (Fraction(s.rng.pick(range(1, whole * most // 10)), whole) for most in (7, 3))
    hint = "They cannot both happen, so either one will do. That is likelier than each alone."
    return Question(
        "win-or-draw",
        givens=(win, draw),
        text="In their next match, "
        f"the {s.rng.pick(NAMES)} have P(win) = {decimal(win)} and P(draw) = {decimal(draw)}.",
        parts=(
            in_decimals(
                "P(win or draw) =", win + draw, Mistake(win * draw, "Read ‘or’ as ‘and’", hint)
            ),
        ),
        working=(
            f"They are mutually exclusive, so add: {decimal(win)} + {decimal(draw)} = "
            f"{decimal(win + draw)}.",
        ),
        hint="Can both happen in one match?",
    )


@aimed_at("P7", *edition_1.SETS)
def numbered_cards(s: QuestionContext) -> Question:
    size = s.rng.pick(range(12, 10 + 7 * s.level))
    one, other = s.rng.pick(((2, 3), (2, 5), (3, 4), (4, 6)))
    regions = sort(range(1, size + 1), lambda it: it % one == 0, lambda it: it % other == 0)
    box, working = share(f"P(multiple of {one} or of {other})", [*map(len, regions)], *EITHER)
    return Question(
        "numbered-cards",
        givens=(size, one, other),
        text=f"Cards are numbered from 1 to {size}. Take one at random.",
        parts=(box,),
        working=(f"Count these just once: {listed(regions[BOTH])}.", working),
        hint="List the numbers in each event. Is any in both lists?",
    )


def _survey(s: QuestionContext) -> tuple[int, int, int, int]:
    """Return the sizes of the whole group, the two circles and the overlap."""
    first, both, second, neither = s.rng.shuffled(range(2, 7 + 4 * s.level))[:4]
    return first + both + second + neither, first + both, second + both, both


@aimed_at("P1", *edition_1.SETS)
def neither(s: QuestionContext) -> Question:
    total, tea, milk, both = _survey(s)
    inside = tea + milk - both
    slip = Mistake(
        total - tea - milk, "Counted the overlap twice", "Some are in both. Count them once."
    )
    return Question(
        "like-neither",
        givens=(total, tea, milk, both),
        text=f"Of {total} people, {tea} like tea, {milk} like coffee and {both} like both.",
        parts=(number("How many like neither?", total - inside, slip),),
        working=(
            f"{tea} + {milk} − {both} = {inside} like at least one. "
            f"{total} − {inside} = {total - inside}.",
        ),
        hint="Draw a Venn diagram, and start with the overlap.",
    )


@aimed_at("P1", *edition_1.SETS)
def overlap(s: QuestionContext) -> Question:
    total, home, won, both = _survey(s)
    inside = home + won - both
    return Question(
        "find-the-overlap",
        givens=(total, home, won, both),
        text=f"A team plays {total} matches, with no draws. {home} are at home. It wins {won}. "
        f"It loses {total - inside} away matches.",
        parts=(number("How many home matches does it win?", both),),
        working=(
            f"{total} − {total - inside} = {inside} are at home, or won, or both. "
            f"{home} + {won} − {inside} = {both}.",
        ),
        hint="Draw a two-way table, and fill in what you know.",
    )


SKILLS_1 = SkillLists(
    place=8,
    skills={
        "exclusive": Skill(
            "Mutually exclusive events",
            either_result,
            letter="a",
            demand=1,
            pitch=True,
            follows="exclusive",
        ),
        "read venn": Skill(
            "Read a Venn diagram",
            edition_1.read_a_venn,
            letter="b",
            demand=2,
            follows="read-a-venn",
            tall=True,
        ),
        "neither": Skill(
            "Count the overlap once",
            neither,
            letter="c",
            demand=2,
            method=("Takes off the overlap, or draws a Venn diagram with it in.",),
        ),
        "or": Skill(
            "The probability of ‘or’",
            edition_1.exit_question,
            letter="d",
            demand=2,
            method=("Counts those in both just once.",),
            pitch=True,
            follows="pass-or-catch",
        ),
        "cards": Skill(
            "Events that overlap",
            numbered_cards,
            letter="e",
            demand=3,
            method=("Lists both sets of multiples.",),
        ),
        "overlap": Skill(
            "Find the overlap",
            overlap,
            letter="f",
            demand=3,
            method=("Draws a table or a diagram, with one more count right.",),
            pitch=True,
        ),
        "fill venn": Skill(
            "Complete a Venn diagram",
            at_level(2, edition_1.survey_venn),
            letter="g",
            demand=2,
            follows="survey-venn dice-venn",
        ),
        "table": Skill(
            "Complete a two-way table",
            at_level(1, edition_1.complete_two_way),
            letter="h",
            demand=2,
            pitch=True,
            follows="two-way-table",
        ),
        "why": in_writing(edition_1.reason),
    },
    examples=("neither", "neither", "neither"),
    homework=(
        ("exclusive", "fill venn", "neither", "or", "cards"),
        ("exclusive", "fill venn", "neither", "or", "cards", "overlap"),
        ("exclusive", "read venn", "neither", "or", "cards", "overlap"),
    ),
    starter=("exclusive", "neither", "or", "cards"),
    test=("fill venn", "or", "cards", "table", "neither", "exclusive", "overlap", "read venn"),
)
