"""What to do next, from marks on paper or on screen. Each table is a pivot of `boxes_frame`."""

from fractions import Fraction

from pandas import DataFrame

from classroom.exercises.questions.objectives import MEANINGS, in_order
from classroom.exercises.questions.skills import WHY
from classroom.exercises.sheets.sheet import Topic
from classroom.school.markbook.pivots import share

SECURE = 70  # per cent of the marks. Under this, a lesson is worth teaching again.


def _marked(frame: DataFrame) -> DataFrame:
    """Return the boxes that have a mark. The rest count neither for a pupil nor against."""
    return frame[(frame["out_of"] > 0) & frame["marks"].notna()]


def _shares(boxes: DataFrame, by: list[str]) -> DataFrame:
    sums = boxes.groupby(by, sort=False)[["credit", "out_of"]].sum()
    pairs = zip(sums["credit"], sums["out_of"], strict=True)
    return sums.assign(
        share=[share(Fraction(marks), most) or 0 for marks, most in pairs]
    ).reset_index()


def _by_objective(frame: DataFrame) -> DataFrame:
    return _marked(frame).explode("objectives").dropna(subset="objectives")


def class_objectives(frame: DataFrame) -> DataFrame:
    """Return the objectives, weakest first. A question counts in full towards each of its own."""
    boxes = _by_objective(frame)
    table, each = _shares(boxes, ["objectives"]), _shares(boxes, ["objectives", "work"])
    under = each[each["share"] < SECURE]["objectives"].value_counts()
    return DataFrame(
        {
            "Objective": table["objectives"],
            "Pupils can": [MEANINGS.get(code, "") for code in table["objectives"]],
            "Per cent": table["share"],
            f"Pupils under {SECURE}%": [under.get(code, 0) for code in table["objectives"]],
        }
    ).sort_values("Per cent", kind="stable")


def pupils_objectives(frame: DataFrame) -> DataFrame:
    """Return a row for each piece of work, with the per cent for each objective."""
    each = _shares(_by_objective(frame), ["work", "objectives"])
    table = each.pivot(index="work", columns="objectives", values="share")
    names = frame.drop_duplicates("work").set_index("work")[["pupil"]]
    return names.rename(columns=str.capitalize).join(table[in_order(table.columns)])


def lessons_to_teach(frame: DataFrame) -> DataFrame:
    """Return the lessons, weakest first, each with the topic in it that went worst."""
    boxes = _marked(frame).dropna(subset="topic")
    boxes = boxes.assign(
        taught=[it.lesson.title for it in boxes["topic"]],
        skill=[it.skill.title for it in boxes["topic"]],
    )
    topics = _shares(boxes, ["taught", "skill"]).sort_values("share", kind="stable")
    worst = topics.drop_duplicates("taught").set_index("taught")
    table = _shares(boxes, ["taught"]).sort_values("share", kind="stable")
    weakest = (f"{worst['skill'][it]} ({worst['share'][it]}%)" for it in table["taught"])
    return DataFrame(
        {"Lesson": [*table["taught"]], "Per cent": [*table["share"]], "Weakest topic": [*weakest]}
    )


def advice(frame: DataFrame) -> str:
    lessons = lessons_to_teach(frame)
    if lessons.empty:
        return "There are no marks yet."
    lesson, percent, topic = lessons.iloc[0]
    if percent >= SECURE:
        return f"No lesson needs teaching again: each has {SECURE}% or more. Go over: {topic}."
    return f"Teach again: {lesson}. The class got {percent}% of its marks. Start with: {topic}."


def weak_topics(frame: DataFrame) -> list[Topic]:
    """Return the topics with marks lost: the greatest share first, and then the most basic.

    A box left empty on screen counts half, as the pupil may have run out of time.
    """
    boxes = _marked(frame).dropna(subset="topic")
    lost = boxes["out_of"] - boxes["marks"]
    lost = lost.mask(boxes["status"] == "blank", lost / 2)
    sums = boxes.assign(lost=lost).groupby("topic", sort=False)[["lost", "out_of"]].sum()
    shares = dict(zip(sums.index, sums["lost"] / sums["out_of"], strict=True))
    weak = sorted(
        (it for it in shares if shares[it]),
        key=lambda it: (it.name == WHY, -shares[it], it.skill.demand),
    )
    # A written question has no fresh numbers, so its lesson's main idea stands in.
    topics = (Topic(it.lesson, it.lesson.practised.main) if it.name == WHY else it for it in weak)
    return list(dict.fromkeys(topics))
