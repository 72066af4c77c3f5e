"""Where a server of ours may listen."""

import os
import socket

from classroom.common.errors import ClassroomError

THIS_MACHINE = "127.0.0.1"


def listen(port: int | None, address: str = THIS_MACHINE) -> socket.socket:
    """A socket on the port asked for, or on any free one."""
    try:
        return socket.create_server((address, port or 0))
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise ClassroomError(
            f"Cannot use port {port or 0} ({reason}). Dice Classroom may be running already. "
            "Choose another number, or leave out --port to get a free one."
        ) from None
