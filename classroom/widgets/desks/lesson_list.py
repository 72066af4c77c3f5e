"""The start page's list of lessons. It is Markdown, so that Jupyter opens its links itself."""

from classroom.exercises.course import Course


class LessonList:
    def __init__(self, course: Course) -> None:
        self._course = course

    def _repr_markdown_(self) -> str:
        lines = ["| Lesson | Ages | Pupils learn to | For pupils |", "|---" * 4 + "|"]
        for unit in self._course.by_unit:
            lines.append(f"| **{unit.title}** | | | |")
            lines += (
                f"| [{place}. {it.title}]({it.notebook}) | {it.ages[0]}–{it.ages[1]} "
                f"| {it.aim} | [Worksheet](../worksheets/{it.notebook}) |"
                for place, it in enumerate(unit.lessons, 1)
            )
        return "\n".join(lines)

    def __repr__(self) -> str:
        return "\n".join(f"{self._course.place(it)}: {it.title}" for it in self._course.in_order)
