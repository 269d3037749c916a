"""Reading a file, and naming what is wrong with one that can't be imported."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.core.files.base import ContentFile, File
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from encounters.play.store import formats
from encounters.rules.powers.definition import Power
from encounters.rules.table import Table
from encounters.rules.troubles.book_conditions import BOOK
from encounters.rules.troubles.made_up import MadeUp
from talesandtails.web.right_of_way import giving_way

from . import causes, checks, differences, pictured, schema, upgrades
from .misshapen import MISSHAPEN, within

NUL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")  # PostgreSQL can't store one

MIXED_UP = {
    schema.FORMAT: gettext_lazy("That file is a whole party. Import it under All parties."),
    schema.ADVENTURE_FORMAT: gettext_lazy(
        "That file is an adventure. Import it under a party's Adventures and scenes."
    ),
}


class UnreadableError(Exception):
    """Worded for a parent."""


class Label(msgspec.Struct):
    format: str = ""
    version: int = 0


class Numbered(msgspec.Struct, gc=False):
    number: schema.Count
    night: schema.Count


class Keyed(msgspec.Struct, gc=False):
    key: schema.Key


class Outline(msgspec.Struct):
    """Reading it first stops a log of a great many scraps from filling the memory."""

    log: list[Numbered] = []
    drawings: list[Keyed] = []


class Opened(NamedTuple):
    archive: schema.Archive
    table: Table
    powers: list[Power]
    conditions: list[MadeUp]
    content: bytes  # in today's format


_entries = msgspec.json.Decoder(schema.Entry, strict=False)


def entries(archive: schema.Archive) -> Iterator[schema.Entry]:
    for at, raw in giving_way(enumerate(archive.log)):
        with within(f"log[{at}]"):
            entry = _entries.decode(raw)
        yield entry


def drawings(archive: schema.Archive) -> Iterator[schema.Drawing]:
    for at, raw in giving_way(enumerate(archive.drawings)):
        with within(f"drawings[{at}]"):
            drawing = msgspec.json.decode(raw, type=schema.Drawing, strict=False)
        yield drawing


def snapshots(archive: schema.Archive) -> Iterator[Table]:
    """One for each undo step, and one at a time."""
    changes = (differences.read_changes(step.changes) for step in archive.undo)
    tables = differences.unpack(msgspec.to_builtins(archive.table), changes)
    for at in giving_way(range(len(archive.undo))):
        with within(f"undo[{at}].changes"):
            stored = msgspec.convert(next(tables), formats.StoredTable, strict=False)
        yield formats.read_table(stored, BOOK)


def inventions(
    powers: list[formats.StoredPower], conditions: list[formats.StoredMadeUp]
) -> tuple[list[Power], list[MadeUp]]:
    """As the library will have them: a power's conditions are the file's, not its own copies."""
    made_up = msgspec.convert(conditions, list[MadeUp], from_attributes=True)
    by_id = {one.id: one for one in made_up}

    def as_kept(power: Power) -> Power:
        named = dict.fromkeys([*power.cures, power.condition])
        return replace(power, source="family", made_up=tuple(by_id[k] for k in named if k in by_id))

    return [*map(as_kept, msgspec.convert(powers, list[Power], from_attributes=True))], made_up


def _as_utf8(file: File, most: int) -> bytes:
    """A piece at a time, so that a large file is in memory only once."""
    if file.size > most:
        over = _("That file is over the limit of {megabytes} MB.")
        raise UnreadableError(over.format(megabytes=most >> 20))
    encoding, content = json.detect_encoding(next(file.chunks(), b"")), io.BytesIO()
    try:
        content.writelines(map(str.encode, codecs.iterdecode(file.chunks(), encoding)))
    except UnicodeError as error:
        raise UnreadableError(
            _("That file isn't readable text: it is cut short, not UTF-8, or not an export.")
        ) from error
    return content.getvalue()


def _refuse_broken_text(content: bytes) -> None:
    if fault := causes.broken_text(content):
        raise UnreadableError(_("That file is damaged. {fault}").format(fault=fault))


def _version(content: bytes, format: str, newest: int) -> int:
    if not content or content.isspace():
        raise UnreadableError(_("That file is empty."))
    if not re.match(rb"\s*\{", content):
        raise UnreadableError(_("That isn't a Tales & Tails export: it is not a JSON file."))
    try:
        label = msgspec.json.decode(content, type=Label, strict=False)
    except msgspec.ValidationError:
        label = Label()
    except (msgspec.DecodeError, RecursionError) as error:
        _refuse_broken_text(content)
        words = _("That file is cut short or damaged ({cause}). Try exporting or copying it again.")
        raise UnreadableError(words.format(cause=error)) from error
    if label.format != format and label.format in MIXED_UP:
        raise UnreadableError(str(MIXED_UP[label.format]))
    if label.format != format or label.version < 1:
        raise UnreadableError(
            _("That isn't a Tales & Tails export. Look for the file that Export or Share saved.")
        )
    if label.version > newest:
        raise UnreadableError(
            _("That file is from a newer version of Tales & Tails. Upgrade, then try again.")
        )
    return label.version


def refuse_for(faults: Iterator[str], words: str) -> None:
    for fault in faults:
        raise UnreadableError(words.format(fault=fault))


@contextmanager
def naming_the_cause(content: bytes, words: str) -> Iterator[None]:
    try:
        yield
    except msgspec.ValidationError as error:
        raise UnreadableError(words.format(fault=causes.misshapen(error, content))) from error
    except (*MISSHAPEN, RecursionError) as error:
        fault = _("Part of it is missing or misshapen.")
        raise UnreadableError(words.format(fault=fault)) from error


def _open(content: bytes) -> Opened:
    inconsistent = _("That export is inconsistent. {fault}")
    msgspec.json.decode(content, type=Outline, strict=False)
    archive = msgspec.json.decode(content, type=schema.Archive, strict=False)
    table = formats.read_table(archive.table, BOOK)
    refuse_for(checks.table_faults(table), inconsistent)
    everyone = {(one.key, one.is_hero) for one in table.characters}
    # Each is checked as it comes, since the next builds on it.
    for snapshot in snapshots(archive):
        in_undo = _("That export is inconsistent in the undo history. {fault}")
        refuse_for(checks.table_faults(snapshot), in_undo)
        everyone |= {(one.key, one.is_hero) for one in snapshot.characters}
    refuse_for(checks.faults(archive, entries(archive), everyone), inconsistent)
    refuse_for(pictured.drawing_faults(drawings(archive)), inconsistent)
    powers, conditions = inventions(archive.powers, archive.conditions)
    refuse_for(checks.library_faults(powers, conditions), inconsistent)
    return Opened(archive, table, powers, conditions, content)


def labelled(file: File | bytes, format: str, newest: int, most: int) -> tuple[bytes, int]:
    """The file as UTF-8, and its version, if it is of this format and at most so many bytes."""
    content = _as_utf8(ContentFile(file) if isinstance(file, bytes) else file, most)
    version = _version(content, format, newest)
    if b"\\u0000" in content and NUL.search(content):
        _refuse_broken_text(content)
        raise UnreadableError(_("That export is damaged: it has a null character."))
    return content, version


def read(file: File | bytes) -> Opened:
    content, version = labelled(file, schema.FORMAT, formats.VERSION, settings.MAX_IMPORT_BYTES)
    damaged = _("That export is damaged. {fault}")
    with naming_the_cause(content, damaged):
        content = upgrades.bring_forward(content, version, upgrades.OF_A_PARTY)
    with naming_the_cause(content, damaged):
        return _open(content)
