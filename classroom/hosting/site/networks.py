"""This computer's addresses, with the one that pupils are likeliest to reach first."""

import re
import socket
from contextlib import suppress
from typing import Any

import psutil

# By name: VPNs, and the private networks of virtual machines.
_NOT_THE_SCHOOLS = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|br-|bridge|veth|virbr)|vpn|wireguard|tailscale|zerotier|docker"
    r"|virtual|vbox|vmnet|vmware|wsl",
    re.IGNORECASE,
)


def hosts() -> dict[str, str]:
    """Each address, with the name of its adapter."""
    adapters, state, route = psutil.net_if_addrs(), psutil.net_if_stats(), _way_out()
    found = [
        (name, one)
        for name, addresses in adapters.items()
        for one in addresses
        if one.family == socket.AF_INET and not one.address.startswith(("127.", "169.254."))
        if name in state and state[name].isup
    ]

    def rank(pair: tuple[str, Any]) -> tuple[bool, bool]:
        """A sort key that puts likely VPNs last, and otherwise the default route first."""
        name, one = pair
        alone = one.netmask == "255.255.255.255" or bool(one.ptp)
        return alone or bool(_NOT_THE_SCHOOLS.search(name)), one.address != route

    return {one.address: name for name, one in sorted(found, key=rank)}


def _way_out() -> str:
    """This computer's address on its default route. Connecting by UDP sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asking:
        asking.connect(("192.0.2.1", 9))  # reserved for examples, so it is on nobody's network
        return str(asking.getsockname()[0])
    return ""
