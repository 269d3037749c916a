"""The album and the gift that a party of format 1 or 2 has earned, as far as its log tells.

It reads the plain data that `format_2` has brought forward, and uses no class of today's.
"""

import hashlib
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from .format_2_shapes import Entry, Event, Mention, Move

Plain = dict[str, Any]
NameId = Callable[[str, str], str]  # of a name and a picture, if they are one of ours
Looks = tuple[str, str]  # a picture, and a name in lower case

MOST_FRIENDS, MOST_POWERS, NAME_LENGTH, TITLE_LENGTH = 500, 8, 40, 60
LAST_SCENE = "\ufdd0smudge/bong.name"
APPEARS = " appears!"  # format 1 has a name only in its sentence
OUT_OF_THE_SCENE = ("scene_ended", "short_rest", "long_rest")


class Sheet(Struct, gc=False):
    """How a creature plays, which no log tells."""

    name: str
    max_hp: Annotated[int, Meta(ge=1, le=999)]
    picture: str = "critter"
    manner: Annotated[str, Meta(max_length=200)] = ""
    powers: list[Annotated[str, Meta(max_length=20)]] = []


class Past(NamedTuple):
    """What the log has told up to some move."""

    album: tuple[Plain, ...]
    reached_the_last_scene: bool


def _looks(picture: str, name: str) -> Looks:
    return picture, name.casefold()


def _as_a_sheet(creature: Plain) -> Plain:
    learnt = [held.get("kind") for held in creature["holdings"] if not held.get("count")]
    return creature | {"name": creature.get("given_name") or creature["name"], "powers": learnt}


class Album:
    """A page is replaced and never changed, so that each `Past` keeps its own."""

    def __init__(
        self, sheets: Iterable[Plain], combatants: Iterable[Plain], name_id: NameId
    ) -> None:
        """Of two sheets with one name and picture, the later counts."""
        creatures = [one for one in combatants if not one["is_hero"]]
        self.on_the_table = {(one["key"], one["name"]): one for one in creatures}
        self.sheets: dict[Looks, Sheet] = {}
        for plain in (*sheets, *map(_as_a_sheet, creatures)):
            with suppress(msgspec.ValidationError):  # it is refused where it stands, if at all
                sheet = msgspec.convert(plain, Sheet)
                self.sheets[_looks(sheet.picture, sheet.name)] = sheet
        self.pages: dict[Looks, Plain] = {}
        self.renamed: dict[Looks, Looks] = {}
        self.scene, self.reached_the_last_scene = "", False
        self.name_id = name_id

    @property
    def past(self) -> Past:
        return Past(tuple(self.pages.values()), self.reached_the_last_scene)

    def _page_of(self, looks: Looks) -> Plain | None:
        return self.pages.get(looks) or self.pages.get(self.renamed.get(looks, looks))

    def _given_name(self, who: Mention, company: Collection[str]) -> str:
        """Without any number that the app put on it. One that was typed is part of the name."""
        stem, _, number = who.name.rpartition(" ")
        if not (stem and number.isdecimal()):
            return who.name
        if given := self.on_the_table.get((who.key, who.name), {}).get("given_name"):
            return str(given)
        looks = _looks(who.picture, stem)
        has_twins = self._page_of(looks) or (number == "1" and f"{stem} 2" in company)
        return stem if who.name_id or has_twins or looks in self.sheets else who.name

    def _new_page(self, who: Mention, name: str, key: str, place: str) -> Plain:
        page: Plain = {"key": key, "name": name[:NAME_LENGTH], "picture": who.picture}
        page |= {"name_id": who.name_id, "place": place or "meadow", "scene": self.scene}
        if sheet := self.sheets.get(_looks(who.picture, name)):
            powers = list(dict.fromkeys(sheet.powers))[:MOST_POWERS]
            page |= {"max_hp": sheet.max_hp, "manner": sheet.manner, "powers": powers}
        return page

    def _rename(self, old: Looks, name: str, key: str) -> None:
        """A twin of one who has a name already gets a page of their own."""
        page = self._page_of(old)
        assert page
        new = _looks(page["picture"], name)
        named = page | {"name": name, "name_id": "", "was": page.get("was") or page["name"]}
        if old in self.pages:
            pairs = ((new, named) if at == old else (at, one) for at, one in self.pages.items())
            self.pages = dict(pairs)
        else:
            self.pages[new] = named | {"key": key}
        self.renamed[_looks(page["picture"], named["was"])] = new

    def _meet(self, event: Event, name: str, key: str, place: str) -> None:
        assert event.who
        looks = _looks(event.who.picture, name)
        if not (page := self._page_of(looks)):
            page = self.pages[looks] = self._new_page(event.who, name, key, place)
        if event.kind == "won_over":
            at = looks if looks in self.pages else self.renamed[looks]
            self.pages[at] = page | {"won_over": True}
        elif event.kind == "named" and event.typed.strip():
            self._rename(looks, event.typed[:NAME_LENGTH], key)
        if len(self.pages) > MOST_FRIENDS:  # someone who was only met makes way
            del self.pages[min(self.pages, key=self._dearness)]

    def _dearness(self, looks: Looks) -> tuple[bool, bool]:
        return "was" in self.pages[looks], "won_over" in self.pages[looks]

    def read(self, entry: Entry) -> None:
        events = [_in_full(one, self.name_id) for one in entry.events if one.audience != "narrator"]
        company = {one.who.name for one in events if one.who}
        for at, event in enumerate(events):
            if event.kind == "scene":
                self.scene = event.title[:TITLE_LENGTH]
                self.reached_the_last_scene |= event.title == LAST_SCENE
            elif event.kind in OUT_OF_THE_SCENE:
                self.scene = ""
            elif event.kind in ("appears", "won_over", "named") and (who := _seen(event.who)):
                key = hashlib.sha256(f"friend/{entry.number}/{at}".encode()).hexdigest()[:10]
                self._meet(event, self._given_name(who, company), key, entry.place)


def _seen(who: Mention | None) -> Mention | None:
    return who if who and who.name.strip() and not (who.hidden or who.colour) else None


def _in_full(event: Event, name_id: NameId) -> Event:
    """One of format 1's arrivals, as format 2 would have had it."""
    if not (event.who and event.sentence and event.sentence.public.endswith(APPEARS)):
        return event
    name, who = event.sentence.public.removesuffix(APPEARS), event.who
    who = msgspec.structs.replace(who, name=name, name_id=name_id(name, who.picture))
    return Event(kind=event.sentence.was, who=who)


def pasts(album: Album, log: Iterable[Entry], steps: list[Move]) -> tuple[Past, list[Past]]:
    """That of the table, and that of each undo step's snapshot. The log is read once, in order."""
    redoable = {step.number for step in steps if step.undone}
    # A snapshot is the table before its move or, while that is undone, after it.
    ends = [step.number + step.undone for step in steps]
    now = min(redoable, default=float("inf"))
    waiting, found = sorted({now, *ends}, reverse=True), {}
    for entry in log:
        while waiting and waiting[-1] <= entry.number:
            found[waiting.pop()] = album.past
        if not entry.undone or entry.number in redoable:
            album.read(entry)
    found |= dict.fromkeys(waiting, album.past)
    return found[now], [found[end] for end in ends]


def last_scenes(adventure_keys: Iterable[str]) -> set[str]:
    """Its keys in a party's copies of The Smudge, where the family may have renamed it."""
    return {hashlib.sha256(f"{key}/bong".encode()).hexdigest()[:10] for key in adventure_keys}


def owed(past: Past, played: Iterable[str], last: set[str]) -> int:
    """To each hero."""
    return int(past.reached_the_last_scene or not last.isdisjoint(played))


def table(old: Plain, past: Past, last: set[str]) -> Plain:
    gifts = owed(past, old.get("played", ()), last)
    everyone = [one | {"owed": gifts if one["is_hero"] else 0} for one in old["combatants"]]
    return old | {"album": list(past.album), "combatants": everyone}
