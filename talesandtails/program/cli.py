"""The command line: `play` at home, `serve` for a hosted site, and Django's own commands."""

import argparse
import os
import re
import sys
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import django
from django.conf import settings as configured
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from talesandtails import __version__, settings
from talesandtails.settings import folder

from . import user


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 65536):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _public_url(text: str) -> str:
    """As a browser writes an origin."""
    with suppress(ValueError):
        url = urlsplit(text.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
        is_bare = not (url.path.strip("/") or url.query or url.fragment or url.username)
        if url.scheme == "https" and re.fullmatch("[a-z0-9.-]+", host) and is_bare:
            return f"https://{host}" + ("" if port in (None, 443) else f":{port}")
    raise argparse.ArgumentTypeError(
        "give https:// and a name alone, like https://tales.example.org"
    )


def _address(text: str) -> str:
    try:
        return str(ip_address(text))
    except ValueError:
        raise argparse.ArgumentTypeError("give an IP address, like 192.168.1.5") from None


def _parser(description: str, host: str, where: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="talesandtails", description=description)
    parser.add_argument("--version", action="version", version=f"Tales & Tails {__version__}")
    parser.add_argument("--host", default=host, help=f"address to listen on (default: {where})")
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000")
    return parser


def _set_up() -> None:
    settings.choose()
    try:
        django.setup()
    except ImproperlyConfigured as problem:
        sys.exit(str(problem))
    except OSError as problem:
        sys.exit(
            f"Can't write to the data folder {folder.location()}: {problem.strerror}.\n"
            "Choose another with --data."
        )


def play(argv: list[str]) -> None:
    parser = _parser("Play Tales & Tails at home.", "0.0.0.0", "the home network")
    parser.add_argument("--demo", action="store_true", help="add a party in mid-encounter, once")
    parser.add_argument("--data", metavar="DIR", help=f"default: {folder.location()}")
    parser.add_argument("--no-browser", action="store_true", help="don't open the narrator's link")
    parser.add_argument(
        "--public-url",
        type=_public_url,
        metavar="URL",
        help="the https:// address of your tunnel or proxy",
    )
    parser.add_argument(
        "--proxy",
        type=_address,
        metavar="ADDRESS",
        help="where that proxy is (default: this computer)",
    )
    back = parser.add_mutually_exclusive_group()
    back.add_argument("--restore", metavar="BACKUP", help="go back to a backup, or `list` them")
    back.add_argument(
        "--start-afresh", action="store_true", help="begin anew if the game is damaged or missing"
    )
    parser.add_argument("--again", action="store_true", help="repeat the last --restore")
    options = parser.parse_args(argv)
    if options.again and not options.restore:
        parser.error("--again goes with --restore")
    if options.proxy and not options.public_url:
        parser.error("--proxy goes with --public-url")
    own = user.Surroundings.now()
    if settings.hosting_is_wanted():
        sys.exit(
            "DATABASE_URL or REDIS_URL is set, which asks for a hosted site: start that with "
            "`manage.py serve` (see docs/hosting.md). To play at home, unset both."
        )
    if options.data:
        os.environ[folder.VARIABLE] = options.data
    os.environ["TALESANDTAILS_LISTEN_HOST"] = options.host
    os.environ["TALESANDTAILS_PUBLIC_URL"] = options.public_url or ""
    os.environ["TALESANDTAILS_PROXY"] = options.proxy or ""
    _set_up()
    own.use_time_zone()
    from . import home

    flags = ["--data", str(folder.location())] if os.environ.get(folder.VARIABLE) else []
    for name in ("host", "port", "public_url", "proxy"):
        if getattr(options, name) != parser.get_default(name):
            flags += [f"--{name.replace('_', '-')}", str(getattr(options, name))]
    if options.no_browser:
        flags.append("--no-browser")
    home.run(options, user.Command(*user.program(), *flags), own)


def serve(argv: list[str]) -> None:
    options = _parser("Run one process of a hosted site.", "127.0.0.1", "loopback").parse_args(argv)
    if not settings.hosting_is_wanted():
        sys.exit("`serve` needs DATABASE_URL and REDIS_URL: see docs/hosting.md.")
    _set_up()
    from . import launch

    launch.hosted(options)


def manage(argv: list[str]) -> None:
    ours = {"play": play, "serve": serve}
    if argv and argv[0] in ours:
        try:
            ours[argv[0]](argv[1:])
        except KeyboardInterrupt:
            sys.exit(130)
    else:
        _set_up()
        if data := getattr(configured, "DATA_FOLDER", None):
            from . import guest_list_sync

            # A password can be changed from here too.
            guest_list_sync.watch(data)
        execute_from_command_line(["manage.py", *argv])


def main() -> None:
    """The installed command: it plays, and `talesandtails manage ...` stands for manage.py."""
    argv = sys.argv[1:]
    manage(argv[1:] if argv[:1] == ["manage"] else ["play", *argv])
