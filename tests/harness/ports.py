"""Loopback ports that stay free while a server starts or restarts, whatever runs beside us."""

import itertools
import socket
from contextlib import suppress

# Below those that the system hands out, which any outgoing connection might take.
FIRST, LAST, BLOCK = 20_000, 32_000, 200


def _our_block():
    """Holding a block's first port tells other test processes that the whole block is ours."""
    for first in range(FIRST, LAST, BLOCK):
        with suppress(OSError), socket.create_server(("127.0.0.1", first)):
            yield from itertools.cycle(range(first + 1, first + BLOCK))


_ours = _our_block()


def free_port():
    for port in itertools.islice(_ours, BLOCK):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise RuntimeError(f"No loopback port is free between {FIRST} and {LAST}")
