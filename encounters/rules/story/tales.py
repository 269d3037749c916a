"""Beginning a tale's scenes, putting it aside for another, and ending it (12.4, 12.5)."""

from collections import Counter

from encounters.rules.events import Audience, Kind
from encounters.rules.growing import gifts
from encounters.rules.refusals import Reason, Refusal
from encounters.rules.table import Character, Shown, Table
from encounters.rules.taking_turns import turns
from encounters.rules.who import cast, sheets

from . import challenges, remembering, scenes, spotlight
from .remembering import Passage
from .script import Scene, Tale
from .storytelling import MOST_TICKS

BEDTIME = "bedtime"  # among a scene's ticks, if Time for bed led to it
NO_WORDS = Passage("")


def reached(table: Table, tale: Tale) -> Scene | None:
    """Where a tale that was put aside is taken up."""
    return next(filter(None, map(tale.scene, table.aside)), None)


def where_to_begin(table: Table, tale: Tale) -> Scene:
    return reached(table, tale) or tale.scenes[0]


def _take_up(table: Table, tale: Tale, scene: Scene) -> bool:
    """Put any other tale aside. Returns whether this one starts afresh."""
    so_far = [one for one in tale.scenes if one.key in table.played]
    is_fresh = not so_far or (scene == tale.scenes[0] and scene.key not in table.aside)
    aside = [key for key in (*table.aside, table.scene) if key and not tale.scene(key)]
    table.aside = aside[-MOST_TICKS:]
    if tale.is_loose:
        return False
    if is_fresh:
        remembering.forget(table, tale)
        table.played, table.quest = [key for key in table.played if not tale.scene(key)], ""
    elif not tale.scene(table.scene):
        table.quest = next((one.quest for one in reversed(so_far) if one.quest), "")
    return is_fresh


def _newcomers(table: Table, creatures: list[Character]) -> list[Character]:
    """A friend from the cast may have come along as a companion, and stands for one of them."""
    here, coming = Counter(one.given_name for one in table.creatures), []
    for creature in creatures:
        if creature.friend and here[creature.name]:
            here[creature.name] -= 1
        else:
            coming.append(creature)
    return coming


def opening(table: Table, tale: Tale, scene: Scene) -> Passage:
    """Of the scene under way."""
    words, fillings = remembering.passage(table, tale, scene)
    bridge = scene.bedtime if BEDTIME in table.cued else ""
    return Passage("\n\n".join(filter(None, [bridge, words])), fillings)


def _announce(table: Table, tale: Tale, scene: Scene, read: Passage) -> None:
    # A scene's name may give a surprise away, so only one with words to read has a public one.
    table.heading = scene.name if scene.words else ""
    if not table.heading:
        table.tell(Kind.PREPARED, audience=Audience.NARRATOR, typed=scene.name)
    if scene.chapter:
        table.tell(Kind.CHAPTER, title=scene.chapter)
    table.tell(
        Kind.SCENE,
        term=tale.key,
        title=table.heading,
        typed=read.words,
        fillings=read.fillings,
        others=table.in_view,
    )


def begin(
    table: Table, tale: Tale, scene: Scene, creatures: list[Character], *, at_bedtime: bool = False
) -> None:
    """End the scene under way, as 6.3 has it, and begin this one."""
    if not table.heroes:
        raise Refusal(Reason.NO_HERO)
    is_fresh, table.deal, table.at_home = _take_up(table, tale, scene), None, False
    scenes.clear(table, keep=None)
    table.scene, table.cued = scene.key, [BEDTIME] * at_bedtime
    table.played = [*(key for key in table.played if key != scene.key), scene.key][-MOST_TICKS:]
    table.place, table.quest = scene.place or table.place, scene.quest or table.quest
    read = opening(table, tale, scene)
    _announce(table, tale, scene, read)
    if not tale.is_loose:
        scenes.leave_nobody_behind(table)
    if is_fresh:
        sheets.deal_styles(table)
    cast.add_creatures(table, _newcomers(table, creatures))
    heroes = len(table.playing)
    if scene.kind == "encounter":
        first = spotlight.queue(table)
        turns.start(table, [*first, *(one for one in table.present if one not in first)])
    elif scene.kind == "challenge":
        challenges.start(table, scene.track(heroes), scene.slips_for(heroes))
    table.shown = Shown("words", read.words, fillings=read.fillings) if read.words else None


def put_down(table: Table) -> None:
    """No scene is under way any more."""
    table.scene, table.heading, table.cued = "", "", []


def end(table: Table, tale: Tale | None, closing: Passage = NO_WORDS) -> None:
    if tale is None or tale.is_loose:
        raise Refusal(Reason.NO_TALE)
    table.tell(Kind.TALE_ENDED, title=tale.name, typed=closing.words, fillings=closing.fillings)
    scenes.sleep_soundly(table)
    gifts.owe_everyone(table)
    remembering.forget(table, tale)
    put_down(table)
    table.at_home = True
    table.ended, table.quest = list(dict.fromkeys([*table.ended, tale.key])), ""
    table.shown = Shown("end", closing.words, fillings=closing.fillings)
