"""The panels that every card shares. The page fills in whose card opened one."""

from typing import NamedTuple

from encounters.rules import able, specks
from encounters.rules.table import Character, Table
from encounters.screens.offers import Does, Offer
from encounters.screens.parts import Named, Part, names, panel, query


class Source(NamedTuple):
    key: str
    name: str
    usual_for: str  # the keys of those for whom it is chosen to begin with


class Trick(NamedTuple):
    user: Named
    offer: Offer


def _sources(table: Table, among: list[Character]) -> tuple[Source, ...]:
    """The one who is up is the usual source, but never for a friend."""

    def opponents(who: Character) -> str:
        return " ".join([one.key for one in table.present if not able.same_side(who, one)])

    return tuple(
        [Source(w.key, w.name, opponents(w) if w.key == table.current else "") for w in among]
    )


def _tricks(table: Table) -> tuple[Trick, ...]:
    users = [one for one in table.creatures if one.trick_condition and not one.out]
    tricks: dict[str, Trick] = {}
    for one in sorted(users, key=lambda one: one.key != table.current):
        tap, rule = query(do="trick", user=one.key), table.rule(one.trick_condition)
        offer = Offer(Does.TRICK, tap, rule=rule, trick=one.trick)
        tricks.setdefault(one.trick, Trick(Named(one.key, one.name), offer))
    return tuple(tricks.values())


def panels(table: Table) -> list[Part]:
    in_play, up = [one for one in table.present if not one.out], table.find(table.current)
    speckable = [hero for hero in table.heroes if not specks.why_not_give_speck(hero)]
    return [
        panel(
            "damage",
            "narrator/damage",
            others=names(in_play),
            sources=_sources(table, table.present),
            a_hero=query(who=[hero.key for hero in table.heroes]),
            corrupted=bool(up and up.corrupted),
        ),
        panel("heal", "narrator/heal", others=names(table.present)),
        panel(
            "condition",
            "narrator/condition",
            others=names(in_play),
            sources=_sources(table, in_play),
            rules=table.rulebook.applicable,
            tricks=_tricks(table),
        ),
        panel("speck", "narrator/speck", others=names(speckable)),
    ]
