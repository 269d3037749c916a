"""The panels that every card shares. The page fills in whose card opened one."""

from typing import NamedTuple

from encounters.play.store import Game
from encounters.rules import book
from encounters.rules.powers import using
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Table
from encounters.rules.troubles import specks
from encounters.rules.who import eligibility
from encounters.screens.offers import Does, Offer
from encounters.screens.parts import Named, Part, names, panel, query


class Source(NamedTuple):
    key: str
    name: str
    usual_for: str  # the keys of those for whom it is chosen to begin with


class Trick(NamedTuple):
    user: Named
    offer: Offer
    gives: ConditionRule


def _sources(table: Table, among: list[Character]) -> tuple[Source, ...]:
    """The one who is up is the usual source, but never for a friend."""

    def opponents(who: Character) -> str:
        return " ".join([one.key for one in table.present if not eligibility.same_side(who, one)])

    return tuple(
        [Source(w.key, w.name, opponents(w) if w.key == table.current else "") for w in among]
    )


def _tricks(table: Table) -> tuple[Trick, ...]:
    """Twins share a button, but for a charm, where it matters whose it is."""
    tricks: dict[tuple[str, str], Trick] = {}
    for one in sorted(table.creatures, key=lambda one: one.key != table.current):
        for held in using.tricks(one):
            power, tap = held.power, query(do="trick", user=one.key, held=held.key)
            offer = Offer(Does.TRICK, tap, power=power)
            gives = table.rule_in(power, power.condition)
            whose = one.key if gives.id == book.CHARMED else ""
            tricks.setdefault((power.id, whose), Trick(Named(one.key, one.name), offer, gives))
    return tuple(tricks.values())


def of_every_turn(game: Game) -> list[Part]:
    table = game.table
    in_play, up = [one for one in table.present if not one.out], table.find(table.current)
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
            tricks=_tricks(table),
            rules=table.rulebook.applicable,
        ),
    ]


def panels(game: Game) -> list[Part]:
    table, shelves = game.table, game.table.rulebook.shelves
    in_play = [one for one in table.present if not one.out]
    speckable = [hero for hero in table.heroes if not specks.why_not_give_speck(hero)]
    return [
        panel("speck", "narrator/speck", others=names(speckable)),
        panel("give", "narrator/give", others=names(in_play), party=game.party.pk, shelves=shelves),
        panel(
            "spring",
            "narrator/spring",
            heroes=names(table.heroes),
            creatures=names(one for one in in_play if not one.is_hero),
            party=game.party.pk,
            traps=shelves.traps,
        ),
        panel("adopt", "narrator/adopt", heroes=names(table.heroes)),
    ]
