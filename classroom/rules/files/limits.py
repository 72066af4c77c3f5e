"""How large a rules file may be. Within these the exact odds fit in a school laptop's memory."""

FILE_BYTES = 100_000
PERIODS = 20
TURNS = 500  # for each team, in a whole match
DICE = 4  # in one roll
DEPTH = 6  # rolls in one turn
DICE_IN_A_TURN = 12
PATHS = 500  # ways through the chart, over every choice
SCORES = 6  # events on one line
VARIATIONS = 20  # in one file
POINTS = 100  # for one event
TEAM_SCORE = 10_000  # the highest that a team could reach
TEXT = 80  # characters in a name or a line of commentary
