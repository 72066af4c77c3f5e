"""Every Python that the tests start imports this. It seeds the dice, and stays off the network."""

import os
import secrets
import socket
from random import Random

dice = Random(0)
secrets.choice, secrets.randbits = dice.choice, dice.getrandbits


def on_this_computer(address, *, listen=socket.create_server, **options):
    if address[0] == "0.0.0.0":
        address = "127.0.0.1", int(os.environ.get("CLASSROOM_TEST_PORT", "0"))
    return listen(address, **options)


socket.create_server = on_this_computer
