from classroom.figures.dice import faces
from classroom.script.screens import Slide


def warm_up(game, code):
    return Slide(figures=[faces(range(1, 7))], answer=["Every face is as likely as the rest."])


SCREENS = {"warm-up": warm_up}
BLANKS = {"faces": lambda game: 6}
