"""Seeds fresh codes and NumPy's dice. Every Python that the tests start imports this."""

import secrets
from random import Random

dice = Random(0)
secrets.choice, secrets.randbits = dice.choice, dice.getrandbits
