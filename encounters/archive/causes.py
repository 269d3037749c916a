"""What is wrong with one value in a file, in a parent's words: the thing, and its field."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext_lazy as _

from encounters.wording.stored import story

from .differences import LARGEST

Path = Sequence[str | int]

BROKEN = re.compile("[\0\ud800-\udfff]")  # no database can store these
SHOWN = 60  # letters of a name or a value

UNUSABLE = _("In “{thing}”, “{field}” has a value that the game can't use.")
TOO_LONG = _("In “{thing}”, “{field}” is longer than {value} letters.")
NO_SUCH = _("In “{thing}”, “{field}” can't be “{value}”.")
UNDRAWN = _("In “{thing}”, “{field}” is “{value}”, which we can't draw.")
EMPTY = _("In “{thing}”, “{field}” is empty.")
NOT_A_KEY = _("In “{thing}”, “{field}” must be ten characters, each 0 to 9 or a to f.")
TAKEN = _("In “{thing}”, “{field}” is the same as another one's.")
NOT_HELD = _("In “{thing}”, “{field}” names “{value}”, which the file doesn't hold.")
NOT_TEXT = _("In “{thing}”, “{field}” has a null character, or half of an emoji.")

# What msgspec says, and what we say. The first that matches counts.
SAYINGS = {
    "Object missing required field `(?P<field>.*)`": _("In “{thing}”, “{field}” is missing."),
    "Object contains unknown field `(?P<field>.*)`": _(
        "In “{thing}”, “{field}” is nothing that the game knows."
    ),
    "Invalid enum value '?(?P<value>.*?)'?$": NO_SUCH,
    r"Expected `int` >= (?P<value>\S+)": _("In “{thing}”, “{field}” must be at least {value}."),
    r"Expected `int` <= (?P<value>\S+)": _("In “{thing}”, “{field}” must be at most {value}."),
    r"Expected `str` of length <= (?P<value>\d+)": TOO_LONG,
    "Expected `str` of length >=": EMPTY,
    "Expected `str` matching .*~": UNUSABLE,  # a place
    "Expected `str` matching": NOT_A_KEY,
    r"Expected `array` of length <= (?P<value>\d+)": _(
        "In “{thing}”, “{field}” has room for only {value}."
    ),
    "Expected `int[^`]*`, got": _("In “{thing}”, “{field}” must be a whole number."),
    "Expected `str[^`]*`, got": _("In “{thing}”, “{field}” must be words, in quotes."),
    "Expected `bool`, got": _("In “{thing}”, “{field}” must be true or false."),
    "Expected `array`, got": _("In “{thing}”, “{field}” must be a list."),
}


def _short(words: object) -> str:
    shown = BROKEN.sub("\N{REPLACEMENT CHARACTER}", story(str(words)))
    return shown if len(shown) <= SHOWN else f"{shown[:SHOWN]}…"


def say(saying: Any, thing: str | Sequence[str], field: str, value: object = "") -> str:
    """`thing` is a name, or names from the outside in."""
    names = [thing] if isinstance(thing, str) else thing
    where = " › ".join(map(_short, names)) or _("the file")
    return str(saying).format(thing=where, field=_short(field), value=_short(value))


def _plain(content: bytes) -> Any:
    """Only to find names in. A large file would take too much memory, and goes without."""
    with suppress(ValueError, RecursionError):
        return json.loads(content) if len(content) <= LARGEST else None
    return None


def _names(plain: Any, path: Path) -> list[str]:
    """Of each thing on the way: its own, or else its place, such as “cues 2”."""
    names: list[str] = []
    for step in path:
        try:
            plain = plain[step]
        except (LookupError, TypeError):
            plain = None
        place = f"{names.pop()} {step + 1}" if isinstance(step, int) and names else str(step)
        name = plain.get("name") if isinstance(plain, dict) else None
        names.append(name if isinstance(name, str) and name.strip() else place)
    return names


def _at(saying: Any, plain: Any, path: Path, value: str = "") -> str:
    last = max((at for at, step in enumerate(path) if isinstance(step, str)), default=0)
    return say(saying, _names(plain, path[:last]), str(path[last]) if path else "", value)


def misshapen(error: Exception, content: bytes) -> str:
    """For msgspec's ValidationError."""
    cause, at, place = str(error).rpartition(" - at `$")
    cause, place = (cause, place) if at else (place, "")
    steps = re.findall(r"\.(\w+)|\[(\d+)\]", place)
    path: list[str | int] = [name or int(number) for name, number in steps]
    for pattern, saying in SAYINGS.items():
        if found := re.match(pattern, cause, re.DOTALL):
            parts = found.groupdict()
            path += [parts["field"]] if "field" in parts else []
            return _at(saying, _plain(content), path, parts.get("value", ""))
    return _at(UNUSABLE, _plain(content), path)


def _broken(plain: Any, path: Path = ()) -> Iterator[Path]:
    if isinstance(plain, str) and BROKEN.search(plain):
        yield path
    elif isinstance(plain, dict | list):
        for step, part in plain.items() if isinstance(plain, dict) else enumerate(plain):
            yield from _broken(part, (*path, step))


def broken_text(content: bytes) -> str:
    """Empty if none is found."""
    plain = _plain(content)
    with suppress(RecursionError):
        for path in _broken(plain):
            return _at(NOT_TEXT, plain, path)
    return ""
