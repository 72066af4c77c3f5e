from classroom.widgets.slides import tell
from one_die import ANSWER, warm_up

SCREENS = {"warm-up": tell(warm_up, ANSWER)}
