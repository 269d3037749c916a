"""The names that children have or gave stay with the family."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from encounters import models
from encounters.play.store.scripts import Script
from encounters.rules import pictures
from encounters.tales import dealing, deck, passages
from heroes.models import Hero

BLANK = "…"  # never longer than a name, so every field still fits
TYPED = {
    *("name", "about", "chapter", "notes", "quest", "cost", "label", "manner", "follows"),
    *("words", "miss", "recalled", "bedtime", "for_child"),
}


def _stand_ins(hand: dealing.Hand) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each role that a child may have named, its name, and one of ours to play it."""
    cards = deck.cards()
    if hand.foe:
        yield "foe", hand.foe, cards.troubles[hand.trouble]["foe"]
    if hand.helped and not hand.helped_id:
        villager = next(iter(cards.friends.values()))
        yield "friend", hand.helped, villager["friend"]


def with_our_own_cast(row: models.Adventure, whole: list[Script]) -> dict[str, str]:
    """Puts ours in place of the children's in a dealt tale. Returns the names for its words.

    A drawing stays, for the narrator to tick or not.
    """
    names = dict(row.names)
    for role, name, ours in _stand_ins(dealing.Hand(**row.deal)) if row.deal else ():
        names[role] = ours["name_id"]
        for member in [one for script in whole for one in script.cast]:
            if member.name == name and not member.name_id:
                member.name, member.name_id = ours["name"], ours["name_id"]
                key, picture = pictures.drawing_in(member.picture), ours["picture"]
                member.picture = pictures.with_drawing(picture, key) if key else picture
    return names


def _childrens(row: models.Adventure, whole: list[Script]) -> set[str]:
    """From all the narrator's parties, which share a library."""
    theirs = {"party__narrator": row.party.narrator_id}
    companions = models.Combatant.objects.filter(companion=True, name_id="", **theirs)
    written = {one.name for script in whole for one in script.cast}  # so no child gave them
    deals = models.Adventure.objects.filter(tale=deck.ID, **theirs).values_list("deal", flat=True)
    helped = {deal.get("helped", "") for deal in deals if not deal.get("helped_id")}
    albums = models.Encounter.objects.filter(**theirs).values_list("album", flat=True)
    return {
        *Hero.objects.filter(**theirs).values_list("name", flat=True),
        *({*companions.values_list("given_name", flat=True), *helped} - written),
        *(page["name"] for album in albums for page in album if page.get("was")),
        *(deal.get("foe", "") for deal in deals),
    } - {"", BLANK}


def _typed(thing: Any) -> Iterator[tuple[dict[str, Any], str]]:
    """Every field of words, with the object that holds it. One of our creatures' names is none."""
    if isinstance(thing, dict):
        ours = {"name", "follows"} if thing.get("name_id") else set()
        yield from ((thing, field) for field in thing.keys() & (TYPED - ours))
    if isinstance(thing, dict | list | tuple):
        for part in thing.values() if isinstance(thing, dict) else thing:
            yield from _typed(part)


def _pattern(names: Iterable[str]) -> re.Pattern[str]:
    """As typed, with a capital, shouted, or with the s of “Miras Hut”."""
    forms = {form for name in names for form in (name, name.capitalize(), name.upper())}
    either = "|".join(map(re.escape, sorted(forms, key=len, reverse=True))) or "(?!)"
    kept = rf"{passages.PATTERN.pattern}|\{{\w+\}}"
    return re.compile(rf"{kept}|(?<!\w)(?P<name>{either})(?=s?(?!\w))")


def blank_names(file: dict[str, Any], row: models.Adventure, whole: list[Script]) -> list[str]:
    """In a `schema.SharedAdventure` as plain data. Returns those that were found."""
    pattern, found = _pattern(_childrens(row, whole)), set()

    def blank(match: re.Match[str]) -> str:
        if not match["name"]:
            return match[0]
        found.add(match["name"])
        return BLANK

    for holder, field in _typed(file):
        holder[field] = pattern.sub(blank, holder[field])
    return sorted(found)
