"""The rule book's example, caught just before the Wolf's big hit."""

from dataclasses import replace

from django.contrib.auth.models import User

from encounters import play
from encounters.library import bestiary
from encounters.rules import book
from encounters.rules.powers import holdings
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.table import Table
from encounters.rules.taking_turns import turns
from encounters.rules.who import cast
from heroes.models import Hero, Party

HEROES = (
    {"name": "Mira", "picture": "fox", "max_hp": 12, "warm": 2, "dodge": 14},
    {"name": "Theo", "picture": "bear", "max_hp": 20},
    {"name": "Rowan", "picture": "hedgehog", "max_hp": 20},
    {"name": "Starling", "picture": "owl", "max_hp": 20},
)
POWERS_OF = {
    "Mira": ("friend_spark", "blessing_beam"),
    "Theo": ("vine_whip", "natures_wrath"),
    "Rowan": ("dream_puff", "sand_spray"),
    "Starling": ("radiant_glow", "heros_anthem"),
}


@play.editing()
def add_once(narrator: User) -> Party:
    if existing := Party.objects.filter(narrator=narrator, is_demo=True).first():
        return existing
    party = Party.objects.create(narrator=narrator, name="The Bramble Band", is_demo=True)
    for sheet in HEROES:
        Hero.objects.create(party=party, **{"dodge": book.DEFAULT_DODGE, **sheet})

    def set_scene(table: Table) -> None:
        for hero in table.heroes:
            hero.holdings = holdings.learnt(POWERS[id] for id in POWERS_OF[hero.name])
        mira = table.heroes[0]
        mira.holdings.append(holdings.holding(POWERS["honey_cake"], count=2))
        mira.hp, mira.specks = 8, 1
        wolf = replace(bestiary.creature("wolf"), hp=40, max_hp=40, corrupted=True)
        cast.add_creatures(table, [wolf])
        turns.start(table, table.creatures + table.heroes)

    with play.playing(party.pk) as session:
        session.set_up(set_scene)
    return party
