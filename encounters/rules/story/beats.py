"""What comes next in a script: a cue, a scene, the end of the night or the end of the tale."""

from itertools import takewhile

from encounters.rules.kindness import winning
from encounters.rules.table import Table

from . import challenges, cues, remembering
from .script import Cue, Scene, Tale


def is_a_try(scene: Scene, cue: Cue) -> bool:
    """One of the things that heroes try, again and again, until a challenge is over."""
    waits_for_the_end = cue.only_if.startswith(f"{scene.key}:")
    return scene.kind == "challenge" and cue.kind == "roll" and not waits_for_the_end


def is_optional(scene: Scene, cue: Cue) -> bool:
    """In the thick of things, rolls and hazards are for whenever they come up."""
    is_ready_to_hand = scene.kind != "story" and cue.kind in ("roll", "hazard") and not cue.only_if
    return cue.optional or is_ready_to_hand or is_a_try(scene, cue)


def applies(table: Table, cue: Cue) -> bool:
    power = table.rulebook.powers.get(cue.power)
    if cue.kind in ("hazard", "treasure") and power is None:
        return False
    if cue.kind == "treasure" and power and power.shelf == "trap":
        return False
    return not cue.only_if or bool(remembering.recall(table, cue.only_if))


def offered(table: Table, scene: Scene) -> list[Cue]:
    """All but the ways on. What was ready for a challenge or an encounter goes when it is over."""
    is_over = winning.has_won(table) or (bool(table.steps) and not challenges.is_under_way(table))
    is_over = is_over and scene.kind != "story"
    return [
        cue
        for cue in scene.cues
        if cue.kind != "choice"
        and applies(table, cue)
        and not (is_over and is_optional(scene, cue))
    ]


def _is_behind(table: Table, scene: Scene, cue: Cue) -> bool:
    """A scene's picks are one beat."""
    alike = [one for one in scene.cues if one.kind == "pick"] if cue.kind == "pick" else [cue]
    return any(cues.is_played(table, one) for one in alike)


def _suggested_try(table: Table, tries: list[Cue]) -> Cue:
    """Something that nobody has tried yet, and that the hero in the spotlight is good at."""
    hero = cues.hero_for(table, tries[0])

    def rank(cue: Cue) -> tuple[bool, bool, int]:
        assert hero
        is_blocked = bool(cues.why_not_try(table, cue, hero))
        return is_blocked, cues.is_played(table, cue), cue.dc - hero.stat(cue.stat)

    return min(tries, key=rank) if hero else tries[0]


def next_cue(table: Table, scene: Scene) -> Cue | None:
    """The first after the last that was played, so that skipping one never leads back to it."""
    every = offered(table, scene)
    tries = [cue for cue in every if is_a_try(scene, cue)] if challenges.is_under_way(table) else []
    if any(cues.is_played(table, cue) for cue in tries):
        return _suggested_try(table, tries)
    ahead: list[Cue] = []
    for cue in takewhile(lambda cue: cue not in tries, every):
        if not is_optional(scene, cue):
            ahead = [] if _is_behind(table, scene, cue) else [*ahead, cue]
    return ahead[0] if ahead else _suggested_try(table, tries) if tries else None


def ways_on(table: Table, tale: Tale, scene: Scene) -> list[tuple[Scene, Cue | None]]:
    """Where its choices lead, or else the scene after it. None follows a closing cue."""
    choices = [cue for cue in scene.cues if cue.kind == "choice" and applies(table, cue)]
    ways: list[tuple[Scene, Cue | None]] = [
        (to, cue) for cue in choices if (to := tale.scene(cue.leads_to)) and to != scene
    ]
    if ways or any(cue.kind == "ending" and applies(table, cue) for cue in scene.cues):
        return ways
    return [(after, None) for after in tale.scenes[tale.scenes.index(scene) + 1 :][:1]]


def ends_the_night(table: Table, tale: Tale, scene: Scene) -> bool:
    ways = ways_on(table, tale, scene)
    return bool(ways) and all(to.chapter for to, _ in ways)


def bedtime(table: Table, tale: Tale, scene: Scene) -> Scene | None:
    """Tonight's next scene that has words for getting there, or else its last."""
    later = tale.scenes[tale.scenes.index(scene) + 1 :] if ways_on(table, tale, scene) else ()
    tonight = list(takewhile(lambda one: not one.chapter, later))
    return next((one for one in tonight if one.bedtime), tonight[-1] if tonight else None)


def closing_cue(table: Table, scene: Scene) -> Cue | None:
    """The one that ends the tale or puts the heroes to bed, if it is still to come."""
    last = [cue for cue in offered(table, scene) if cue.kind in ("ending", "rest")][-1:]
    return next(
        (cue for cue in last if cue.kind == "ending" or not cues.is_played(table, cue)), None
    )
