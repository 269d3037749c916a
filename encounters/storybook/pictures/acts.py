"""What each line of the storybook looks like, if it is the one that its page's picture shows."""

from typing import NamedTuple

from encounters.rules.events import Event, Kind, Mention
from encounters.rules.growing.wardrobe import WARDROBE, WEAR, with_it_on
from encounters.storybook.lines import Line

from .tableau import Figure, Pose


class Act(NamedTuple):
    appeal: int  # as a picture
    figures: tuple[Figure, ...] = ()  # heroes and creatures; the first is doing it
    thing: str = ""
    friends: Pose = Pose.STAND  # what the other heroes do meanwhile
    is_everyones: bool = False  # so they all do that at the front


class Staging(NamedTuple):
    appeal: int
    by: Pose = Pose.STAND
    who: Pose = Pose.STAND
    thing: str = ""
    friends: Pose = Pose.STAND


COMFORT = Staging(7, Pose.OFFER, Pose.CHEER, "kind-heart")
PEACE = Staging(9, Pose.CHEER, Pose.SOFTEN, friends=Pose.CHEER)
STAGINGS = {
    Kind.APPEARS: Staging(9, friends=Pose.PEER),
    Kind.HEART: Staging(5, Pose.OFFER, Pose.SOFTEN, "kind-heart"),
    Kind.NOT_YET: Staging(4, Pose.OFFER, Pose.LOOM),
    Kind.WON_OVER: PEACE._replace(thing="kind-heart"),
    Kind.FREED: PEACE._replace(thing="sun"),
    Kind.CALMED: PEACE._replace(appeal=7),
    Kind.COMPANION: PEACE._replace(appeal=6),
    Kind.ADOPTED: COMFORT,
    Kind.NAMED: Staging(5, who=Pose.PROUD, friends=Pose.SPEAK),
    Kind.GOODBYE: Staging(4, who=Pose.WAVE, friends=Pose.WAVE),
    Kind.TIRED_OUT: Staging(3, who=Pose.SLEEP),
    Kind.HIT: Staging(5, Pose.LEAP, Pose.REEL),
    Kind.MISS: Staging(4, Pose.TUMBLE, Pose.LOOM),
    Kind.LANDED: Staging(5, Pose.LOOM, Pose.WORRY),
    Kind.SPARED: Staging(2),
    Kind.DESCRIBED: Staging(3, who=Pose.SPEAK),
    Kind.BROKE_FREE: Staging(4, who=Pose.LEAP),
    Kind.CURED_ONESELF: Staging(4, who=Pose.CHEER),
    Kind.RESCUED: Staging(7, Pose.HEAVE, Pose.CHEER),
    Kind.ENCOURAGED: COMFORT,
    Kind.REMINDED: COMFORT,
    Kind.HELPED: COMFORT._replace(thing="help"),
    Kind.SAID: Staging(5, Pose.SPEAK),
    Kind.ANSWERED: Staging(6, who=Pose.SPEAK),
    Kind.IDEA: Staging(4, who=Pose.PROUD, thing="idea"),
    Kind.YES_AND: Staging(7, who=Pose.PROUD, thing="idea"),
    Kind.CHOSE: Staging(2, thing="signpost", friends=Pose.PEER),
    Kind.RIDDLE: Staging(3, thing="riddle", friends=Pose.PEER),
    Kind.HELD_FAST: Staging(5, who=Pose.PROUD),
    Kind.COURAGE: Staging(7, who=Pose.PROUD, thing="courage"),
    Kind.OVERWHELMED: Staging(5, who=Pose.WORRY, friends=Pose.OFFER),
    Kind.CAME_BACK: Staging(6, who=Pose.CHEER, thing="sun", friends=Pose.CHEER),
    Kind.HOPE_GIVEN: Staging(3, who=Pose.PROUD, thing="hope"),
    Kind.HOPE_SPENT: Staging(3, who=Pose.PROUD, thing="hope"),
    Kind.SHORT_REST: Staging(2, thing="camp"),
    Kind.SCENE: Staging(1, friends=Pose.WALK),
}
EVERYONE = {
    Kind.TRACK_FULL: Act(4, friends=Pose.CHEER, is_everyones=True),
    Kind.SCRAPED: Act(6, friends=Pose.TUMBLE, is_everyones=True),
    Kind.LONG_REST: Act(8, friends=Pose.SLEEP, is_everyones=True),
    Kind.TALE_ENDED: Act(9, friends=Pose.CHEER, is_everyones=True),
}
RUSTLE = Act(3, thing="bush", friends=Pose.PEER)
# A roll that went well, by its stat.
FEATS = {
    "might": (Pose.HEAVE, ""),
    "swift": (Pose.LEAP, ""),
    "keen": (Pose.PEER, "magnifier"),
    "warm": (Pose.OFFER, "kind-heart"),
    "brave": (Pose.PROUD, ""),
}
MISSES = {"might": Pose.TUMBLE, "swift": Pose.TUMBLE, "keen": Pose.PUZZLE, "warm": Pose.PUZZLE}
WELCOME = ("trumpet", "beam")  # the pictures of traps that nobody minds


def _figures(*posed: tuple[Mention | None, Pose], holding: str = "") -> tuple[Figure, ...]:
    """A hidden creature has no picture."""
    return tuple([Figure(who, pose, holding) for who, pose in posed if who and who.picture])


def _feat(event: Event) -> Act:
    stat = event.roll.stat if event.roll and event.roll.purpose == "check" else None
    if event.kind is Kind.MISHAP or (event.roll and not event.roll.success):
        return Act(4, _figures((event.who, MISSES.get(stat or "", Pose.WORRY))))
    pose, thing = FEATS[stat or "brave"]
    return Act(5, _figures((event.who, pose)), thing)


def _power(event: Event) -> Act:
    is_a_heros = bool(event.who and event.who.is_hero)
    at_heroes = Pose.CHEER if is_a_heros or event.picture in WELCOME else Pose.WORRY
    reached = [(one, at_heroes if one.is_hero else Pose.REEL) for one in event.others[:2]]
    return Act(6, _figures((event.who, Pose.CAST), *reached), event.picture)


def _gift(event: Event) -> Act:
    hero, garment = event.who, event.term.removeprefix(WEAR)
    if hero and event.term.startswith(WEAR) and garment in WARDROBE:
        worn = [id for id in hero.wearing.split() if id in WARDROBE]
        return Act(8, _figures((hero._replace(wearing=with_it_on(worn, garment)), Pose.PROUD)))
    return Act(8, _figures((hero, Pose.CAST if event.power else Pose.CHEER), holding=event.picture))


def _of(event: Event) -> Act:
    match event.kind:
        case Kind.TRIUMPH | Kind.MISHAP | Kind.ROLLED:
            return _feat(event)
        case Kind.USED | Kind.SPRUNG:
            return _power(event)
        case Kind.GREW:
            return _gift(event)
        case Kind.GIVEN | Kind.LEARNT | Kind.HANDED:
            posed = _figures((event.by, Pose.OFFER), (event.who, Pose.CHEER))
            friends = Pose.CHEER if event.others else Pose.STAND
            return Act(6 if event.kind is Kind.GIVEN else 4, posed, event.picture, friends)
    if event.kind in EVERYONE:
        return EVERYONE[event.kind]
    appeal, by, who, thing, friends = STAGINGS.get(event.counts_as, Staging(1))
    if event.kind is Kind.LANDED and not (event.who and event.who.is_hero):
        appeal = 2  # it is drawn into the picture of the power behind it
    met = event.others if event.kind is Kind.APPEARS else ()
    posed = _figures((event.by, by), *[(one, who) for one in met or (event.who,)])
    return Act(appeal, posed, thing, friends)


def of(line: Line) -> Act:
    assert line.event
    if line.is_an_echo:
        alike = [_of(line.event._replace(who=one, others=())) for one in line.event.others]
        return Act(0, tuple([figure for act in alike for figure in act.figures]))
    return max(map(_of, (line.event, *line.covers)), key=lambda act: act.appeal)
