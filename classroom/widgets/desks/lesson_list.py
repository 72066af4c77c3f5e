"""The start page's list of lessons. It is Markdown, so that Jupyter opens its links itself."""

from classroom.exercises.course import Course


class LessonList:
    def __init__(self, course: Course) -> None:
        self._course = course

    def _repr_markdown_(self) -> str:
        rows = (
            f"| [{it.number}. {it.title}]({it.notebook}) | {it.ages[0]}–{it.ages[1]} | {it.aim} "
            f"| [Sheet {it.number}](../worksheets/{it.notebook}) |"
            for it in self._course
        )
        return "\n".join(
            ["| Lesson | Ages | Pupils learn to | Worksheet |", "|---" * 4 + "|", *rows]
        )

    def __repr__(self) -> str:
        return "\n".join(f"{lesson.number}. {lesson.title}" for lesson in self._course)
