"""Heroes in their clothes, for pages that list them without loading their games."""

from collections.abc import Iterable

from encounters.art.gallery import Gallery
from encounters.art.portraits import Portrait, face
from encounters.models import Combatant, Drawing, HeldPower
from encounters.rules import pictures
from encounters.rules.growing.wardrobe import WARDROBE
from encounters.rules.table import Character, Holding
from heroes.models import Hero


def dressed(heroes: Iterable[Hero]) -> dict[Hero, Portrait]:
    """A sheet may still name a garment that was handed over, so the rules say what is worn."""
    heroes = list(heroes)
    gifts = dict(Combatant.objects.filter(hero__in=heroes).values_list("hero", "gifts"))
    garments = HeldPower.objects.filter(combatant__hero__in=heroes, kind__in=WARDROBE)
    carried = list(garments.values_list("combatant__hero", "kind"))

    def as_played(hero: Hero) -> Character:
        one = Character(hero.key, hero.name, True, hero.max_hp, hero.max_hp, wearing=hero.wearing)
        one.picture, one.colour, one.gifts = hero.picture, hero.colour, gifts.get(hero.pk, [])
        one.holdings = [Holding("", kind) for holder, kind in carried if holder == hero.pk]
        return one

    return {hero: face(as_played(hero)) for hero in heroes}


def gallery_of(heroes: Iterable[Hero]) -> Gallery:
    """Just their own drawings, for a page that shows several parties."""
    wanted = {(hero.party_id, pictures.drawing_in(hero.picture)) for hero in heroes}
    hung = Drawing.hung_where(key__in=[key for _, key in wanted])
    return Gallery(drawings=tuple([one for one in hung if (one.party_id, one.key) in wanted]))
