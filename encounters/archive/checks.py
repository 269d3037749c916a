"""What a well-formed file must also hold to: it is a game that play could have reached."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from functools import cache
from itertools import pairwise
from typing import Any

from django.db.models import Model
from django.utils.translation import gettext as _

from encounters import limits, models
from encounters.art import gallery, sprites
from encounters.models.library import PICTURES
from encounters.rules import book, soundness
from encounters.rules.events import Kind
from encounters.rules.powers.definition import IDEA, Power
from encounters.rules.story import picking, storytelling
from encounters.rules.table import Character, Deal, Table
from encounters.rules.troubles.book_conditions import BOOK
from encounters.rules.troubles.made_up import MadeUp
from encounters.tales import deck
from encounters.wording import refusals, terms
from heroes import looks

from . import adventures, causes, growing, links, schema
from .causes import say
from .pictured import stand_in
from .schema import KEY

STAND_INS = gallery.STAND_INS.values()


@cache
def _lengths(shape: Any, model: type[Model]) -> dict[str, int]:
    names = {field.name for field in fields(shape)}
    return {
        field.name: field.max_length
        for field in model._meta.fields
        if field.name in names and field.max_length
    }


def _too_long(thing: Any, model: type[Model], whose: str) -> Iterator[str]:
    for name, most in _lengths(type(thing), model).items():  # type: ignore[arg-type]
        if len(getattr(thing, name) or "") > most:
            yield say(causes.TOO_LONG, whose, name, most)


def _invention_faults(powers: list[Power], conditions: list[MadeUp]) -> Iterator[str]:
    made_up = dict.fromkeys([*conditions, *(one for power in powers for one in power.made_up)])
    unsound: list[tuple[Power | MadeUp, type[Model], list[str]]] = [
        *((one, models.MadeUpCondition, soundness.unsound_in_made_up(one)) for one in made_up),
        *(
            (one, models.LibraryPower, soundness.unsound_in_power(Table(rulebook=BOOK), one))
            for one in dict.fromkeys(powers)
        ),
    ]
    for thing, model, impossible in unsound:
        name = thing.name or thing.id
        if thing.id != IDEA.id:  # whose name may be longer
            yield from _too_long(thing, model, name)
        if not sprites.is_drawn(f"icons-{stand_in(thing.picture)}"):
            yield say(causes.UNDRAWN, name, "picture", thing.picture)
        for field in impossible:
            yield say(causes.UNUSABLE, name, field)


def library_faults(powers: list[Power], conditions: list[MadeUp]) -> Iterator[str]:
    things: list[Power | MadeUp] = [*conditions, *powers]
    keys = Counter(one.id for one in things)
    for one in things:
        if not one.name.strip():
            yield say(causes.EMPTY, one.id, "name")
        if not KEY.fullmatch(one.id):
            yield say(causes.NOT_A_KEY, one.name, "id")
        if keys[one.id] > 1:
            yield say(causes.TAKEN, one.name, "id")
    yield from _invention_faults(powers, conditions)


def _row_faults(table: Table) -> Iterator[str]:
    """Each part has to fit the row that will hold it."""
    yield from _too_long(table, models.Encounter, "table")
    if not KEY.fullmatch(table.turn):
        yield say(causes.NOT_A_KEY, "table", "turn")
    if table.shown and len(table.shown.words) > limits.SHOWN_LENGTH:
        yield say(causes.TOO_LONG, "shown", "words", limits.SHOWN_LENGTH)
    if any(len(one.words) > limits.SENTENCE_LENGTH for one in table.memories):
        yield say(causes.TOO_LONG, "memories", "words", limits.SENTENCE_LENGTH)
    rows: list[tuple[str, Sequence[Any], type[Model]]] = [
        ("rolls", table.rolls, models.WaitingRoll),
        ("questions", table.questions, models.OpenQuestion),
    ]
    for one in table.characters:
        rows.append((one.name, [one], models.Combatant))
        rows.append((one.name, one.conditions, models.ActiveCondition))
        rows.append((one.name, one.holdings, models.HeldPower))
    for whose, things, model in rows:
        for thing in things:
            if not KEY.fullmatch(thing.key):
                yield say(causes.NOT_A_KEY, whose, "key")
            yield from _too_long(thing, model, whose)


def _look_faults(one: Character) -> Iterator[str]:
    pictures, colours = (looks.ANIMALS, looks.COLOURS) if one.is_hero else (PICTURES, [""])
    if not one.name.strip():
        yield say(causes.EMPTY, one.picture, "name")
    if stand_in(one.picture) not in pictures:
        yield say(causes.UNDRAWN, one.name, "picture", one.picture)
    if one.colour not in colours:
        yield say(causes.UNDRAWN, one.name, "colour", one.colour)
    for picture in {held.look_picture for held in one.conditions} - {"", *terms.LOOKS}:
        yield say(causes.UNDRAWN, one.name, "look_picture", picture)


def _deal_faults(deal: Deal) -> Iterator[str]:
    places, villagers, troubles = deck.cards().piles
    # A full album may have lost a page since it was dealt, and picking that is refused.
    pages = [card for offered in deal.offers for card in offered if KEY.fullmatch(card)]
    drawn = [card for offered in deal.offers for card in offered if stand_in(card) in places]
    piles = (
        (*places, *drawn[: picking.OFFERED]),
        (*villagers, *pages[: picking.OFFERED]),
        troubles,
    )
    if not len(deal.offers) == len(deal.picks) == len(piles):
        yield say(causes.UNUSABLE, "deal", "offers")
    for pile, offered, picked in zip(piles, deal.offers, deal.picks, strict=False):
        if not (0 < len(offered) <= len(pile) and {*offered, picked or offered[0]} <= {*pile}):
            yield say(causes.UNUSABLE, "deal", "offers")
    if len(deal.foe) > book.NAME_LENGTH:
        yield say(causes.TOO_LONG, "deal", "foe", book.NAME_LENGTH)
    if stand_in(deal.foe_picture) not in ("", *PICTURES):
        yield say(causes.UNDRAWN, "deal", "foe_picture", deal.foe_picture)


def table_faults(table: Table) -> Iterator[str]:
    held = [condition for one in table.characters for condition in one.conditions]
    carried = [holding for one in table.characters for holding in one.holdings]
    keyed: list[Any] = [*table.characters, *table.rolls, *table.questions, *held, *carried]
    if len(table.characters) > 4 * book.MAX_CREATURES or len(keyed) + len(table.gone) > 12_000:
        yield _("The table holds more than any game can.")
    ticks = (table.played, table.cued, table.aside, table.had, table.moments, table.aimed_at)
    if max(len(table.memories), *map(len, ticks)) > storytelling.MOST_TICKS:
        yield _("The table holds more than any game can.")
    yield from _row_faults(table)
    if table.deal:
        yield from _deal_faults(table.deal)
    yield from growing.faults(table)
    powers = [holding.own for holding in carried if holding.own]
    powers += [table.shown.power] if table.shown and table.shown.power else []
    powers += [roll.effect.power for roll in table.rolls if roll.effect]
    yield from _invention_faults(powers, [one.made_up for one in held if one.made_up])
    for one in table.characters:
        yield from _look_faults(one)
    for fault in soundness.faults(table):
        if fault.number and fault.number not in book.NUMBERS:  # the screens have no word for it
            yield say(causes.UNUSABLE, fault.who, fault.number)
        else:
            yield refusals.fault(fault)


def sheet_faults(sheet: schema.Sheet) -> Iterator[str]:
    values = {name: getattr(sheet, name) for name in schema.Sheet.__struct_fields__}
    del values["powers"]  # one that the library lacks is passed over
    creature = Character(key="0" * 10, is_hero=False, hp=sheet.max_hp, **values)
    yield from table_faults(Table([creature], turn="0" * 10))


def _log_faults(archive: schema.Archive, log: Iterable[schema.Entry]) -> Iterator[str]:
    undoable, undone, last = {step.number for step in archive.undo}, {}, -1
    years = {archive.progress.played_at.year}
    for place, entry in enumerate(log, 1):
        if any(event.kind is Kind.ROLLED and not event.roll for event in entry.events):
            yield say(causes.EMPTY, f"log {place}", "roll")
        for event in entry.events:
            yield from growing.event_faults(event, f"log {place}")
        if not last < entry.number <= archive.progress.version:
            yield _("The log is out of order.")
        last = entry.number
        years.add(entry.at.year)
        if entry.number in undoable:
            undone[entry.number] = entry.undone
    if not all(1970 <= year < 9000 for year in years):
        yield _("A date is impossible.")
    if any(undone.get(step.number) != step.undone for step in archive.undo) or any(
        b.depth != a.depth + 1 or b.number <= a.number or a.undone > b.undone
        for a, b in pairwise(archive.undo)
    ):
        yield _("The undo history does not match the log.")


def faults(
    archive: schema.Archive, log: Iterable[schema.Entry], everyone: set[tuple[str, bool]]
) -> Iterator[str]:
    """Besides those of each table alone. `everyone` has each key, and whether it is a hero's."""
    scenes = [scene for adventure in archive.adventures for scene in adventure.scenes]
    for sheet in (*archive.library, *(member for scene in scenes for member in scene.cast)):
        yield from sheet_faults(sheet)
    for adventure in archive.adventures:
        yield from adventures.faults(adventure)
        yield from links.stored_faults(adventure)
        if not adventure.key:
            yield say(causes.NOT_A_KEY, adventure.name, "key")
    keys = Counter(scene.key for scene in scenes)
    for scene in scenes:
        parts: list[Any] = [scene, *scene.cast, *scene.cues]
        if not all(KEY.fullmatch(part.key) for part in parts):
            yield say(causes.NOT_A_KEY, scene.name, "key")
        if keys[scene.key] > 1:
            yield say(causes.TAKEN, scene.name, "key")
    unended = [one for one in archive.adventures if one.key not in archive.table.ended]
    own = [scene for one in unended for scene in one.scenes if scene.own is None or not one.tale]
    if len(own) > limits.IMPORTED_TIMES * limits.SCENES:  # undoing an ending can pass the limit
        yield _("A party has room for {most} scenes.").format(most=limits.SCENES)
    retold = {(one.kind, one.number, one.index) for one in archive.retellings}
    if len(retold) < len(archive.retellings):
        yield say(causes.TAKEN, "retellings", "index")
    for one in archive.retellings:
        if one.kind == "draw" and stand_in(one.words) not in ("", *book.PLACES, *STAND_INS):
            yield say(causes.UNDRAWN, "retellings", "words", one.words)
    yield from _log_faults(archive, log)
    if len(everyone) != len(dict(everyone)):
        yield _("Someone is both a hero and a creature.")
