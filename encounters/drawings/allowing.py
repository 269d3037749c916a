"""The narrator's yes to a child's drawing, and which drawings a hero may be."""

from encounters.art.gallery import Gallery, Hung
from encounters.models import Drawing
from encounters.rules import pictures
from encounters.rules.table import Character
from heroes.models import Hero


def keep_as_theirs(party_id: str, hero: str, picture: str) -> None:
    """Before a hero's picture changes: a photo that the narrator gave them stays one of theirs."""
    if key := pictures.drawing_in(picture):
        Drawing.objects.filter(party=party_id, key=key, kind="hero", hero="").update(hero=hero)


def become(drawing: Drawing) -> None:
    """A child's drawing of their hero is that hero's picture. Call it with the party locked."""
    drawn = Hero.objects.filter(party=drawing.party_id, key=drawing.hero)
    if drawing.kind == "hero" and (hero := drawn.first()):
        keep_as_theirs(hero.party_id, hero.key, hero.picture)
        drawn.update(picture=pictures.with_drawing(hero.picture, drawing.key))


def allow(drawing: Drawing) -> None:
    drawing.seat, drawing.is_shown = None, True
    drawing.save(update_fields=["seat", "is_shown"])
    become(drawing)


def looks_of(hero: Character, gallery: Gallery) -> tuple[Hung, ...]:
    """The drawings that a child can switch between. They have seen every one."""
    worn = pictures.drawing_in(hero.picture)
    theirs = [one for one in gallery.of_kind("hero") if one.hero == hero.key or one.key == worn]
    return tuple([one for one in theirs if one.is_shown])
