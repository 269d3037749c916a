"""Making sure that the addresses in our links lead to us."""

import errno
import socket
import sys

from talesandtails.web import network

EVERYWHERE = ("", "0.0.0.0", "::")
LOOPBACK = "127.0.0.1"


def cannot_listen(host: str, port: int, problem: OSError) -> str:
    return (
        f"Can't listen on {host}, port {port}: {problem.strerror or problem}.\n"
        "Is Tales & Tails already running? Stop it, or choose another --port or --host."
    )


def require_free(host: str, port: int) -> None:
    # Windows and macOS let us listen everywhere while another program keeps one address.
    in_links = [LOOPBACK, network.reachable_host()] if host in EVERYWHERE else []
    for address in [host, *in_links]:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        try:
            socket.create_server((address, port), family=family).close()
        except OSError as problem:
            if address == host or problem.errno != errno.EADDRNOTAVAIL:
                sys.exit(cannot_listen(address, port, problem))
