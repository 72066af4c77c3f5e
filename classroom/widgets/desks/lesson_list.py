"""The start page's list of lessons. It is Markdown, so that Jupyter opens its links itself."""

from classroom.exercises.course import Course


class LessonList:
    def __init__(self, course: Course) -> None:
        self._course = course

    def _repr_markdown_(self) -> str:
        lines = ["| Lesson | Ages | Pupils learn to | Worksheet |", "|---" * 4 + "|"]
        for unit in self._course.by_unit:
            lines.append(f"| **{unit.title}** | | | |")
            lines += (
                f"| [{it.number}. {it.title}]({it.notebook}) | {it.ages[0]}–{it.ages[1]} "
                f"| {it.aim} | [Sheet {it.number}](../worksheets/{it.notebook}) |"
                for it in unit.lessons
            )
        return "\n".join(lines)

    def __repr__(self) -> str:
        return "\n".join(f"{lesson.number}. {lesson.title}" for lesson in self._course.in_order)
