"""Reading a file, and naming what is wrong with one that can't be imported."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.core.files.base import ContentFile, File
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from encounters.play.store import formats
from encounters.rules.book_conditions import BOOK
from encounters.rules.made_up import MadeUp
from encounters.rules.power import Power
from encounters.rules.table import Table

from . import checks, differences, schema, upgrades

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


class Outline(msgspec.Struct):
    """Reading it first stops a log of a great many scraps from filling the memory."""

    log: list[Numbered] = []


class Opened(NamedTuple):
    archive: schema.Archive
    table: Table
    powers: list[Power]
    conditions: list[MadeUp]
    content: bytes  # in today's format


_entries = msgspec.json.Decoder(schema.Entry, strict=False)


def entries(archive: schema.Archive) -> Iterator[schema.Entry]:
    for at, raw in enumerate(archive.log):
        try:
            yield _entries.decode(raw)
        except msgspec.ValidationError as error:
            cause, _at, place = str(error).removesuffix("`").partition(" - at `$")
            raise msgspec.ValidationError(f"{cause} - at `$.log[{at}]{place}`") from error


def snapshots(archive: schema.Archive) -> Iterator[Table]:
    """One for each undo step, and one at a time."""
    changes = (differences.read(step.changes) for step in archive.undo)
    for plain in differences.unpack(msgspec.to_builtins(archive.table), changes):
        yield formats.read_table(msgspec.convert(plain, formats.StoredTable, strict=False), BOOK)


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


def _version(content: bytes, format: str) -> int:
    if not content or content.isspace():
        raise UnreadableError(_("That file is empty."))
    if not re.match(rb"\s*\{", content):
        raise UnreadableError(_("That isn't a Tales & Tails export: it is not a JSON file."))
    try:
        label = msgspec.json.decode(content, type=Label, strict=False)
    except msgspec.ValidationError:
        label = Label()
    except (msgspec.DecodeError, RecursionError) as error:
        words = _("That file is cut short or damaged ({cause}). Try exporting or copying it again.")
        raise UnreadableError(words.format(cause=error)) from error
    if label.format != format and label.format in MIXED_UP:
        raise UnreadableError(str(MIXED_UP[label.format]))
    if label.format != format or label.version < 1:
        raise UnreadableError(
            _("That isn't a Tales & Tails export. Look for the file that Export or Share saved.")
        )
    if label.version > formats.VERSION:
        raise UnreadableError(
            _("That file is from a newer version of Tales & Tails. Upgrade, then try again.")
        )
    return label.version


def refuse_for(faults: Iterator[str], words: str) -> None:
    for fault in faults:
        raise UnreadableError(words.format(fault=fault))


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
    powers = msgspec.convert(archive.powers, list[Power], from_attributes=True)
    conditions = msgspec.convert(archive.conditions, list[MadeUp], from_attributes=True)
    refuse_for(checks.library_faults(powers, conditions), inconsistent)
    return Opened(archive, table, powers, conditions, content)


def labelled(file: File | bytes, format: str, most: int) -> tuple[bytes, int]:
    """The file as UTF-8, and its version, if it is of this format and at most so many bytes."""
    content = _as_utf8(ContentFile(file) if isinstance(file, bytes) else file, most)
    version = _version(content, format)
    if b"\\u0000" in content and NUL.search(content):
        raise UnreadableError(_("That export is damaged: it has a null character."))
    return content, version


def read(file: File | bytes) -> Opened:
    content, version = labelled(file, schema.FORMAT, settings.MAX_IMPORT_BYTES)
    try:
        return _open(upgrades.bring_forward(content, version))
    except (msgspec.MsgspecError, ValueError, OverflowError, RecursionError) as error:
        raise UnreadableError(_("That export is damaged: {cause}.").format(cause=error)) from error
    except (KeyError, TypeError, AttributeError) as error:
        words = _("That export is damaged: part of a table is missing or misshapen ({cause}).")
        raise UnreadableError(words.format(cause=error)) from error
