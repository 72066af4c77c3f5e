"""What to do next, from marks on paper or on screen. Each table is a pivot of `boxes_frame`."""

from fractions import Fraction

from pandas import DataFrame

from classroom.exercises.questions.objectives import MEANINGS, in_order
from classroom.school.markbook.shares import SECURE, share


def _marked(frame: DataFrame) -> DataFrame:
    """Return the boxes that have a mark. The rest count neither for a pupil nor against."""
    return frame[frame["counted"] & (frame["out_of"] > 0) & frame["marks"].notna()]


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
    """Return a row for each pupil, with the per cent for each objective."""
    each = _shares(_by_objective(frame), ["work", "objectives"])
    table = each.pivot(index="work", columns="objectives", values="share")
    names = frame[frame["counted"]].drop_duplicates("work").set_index("work")[["pupil"]]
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
