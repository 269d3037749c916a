"""A child's screen: one tab for each hero on the device."""

from typing import NamedTuple

from encounters.access.seats import Viewer
from encounters.play.store import Entry, Game
from encounters.rules import able, book
from encounters.rules.state import Combatant, Table

from . import calls, cards, hero_panels, offers, prompts, shared
from .cards import Portrait
from .parts import Part, Screen, query

# The picture beside the latest words is that of the first of these events that they hold.
PICTURES = {
    "freed": "party",
    "calmed": "party",
    "rescued": "sun",
    "overwhelmed": "overwhelmed",
    "aid": "friend",
    "damage": "damage",
    "heal": "heal",
    "speck": "speck",
    "condition": "condition",
    "look": "describe",
    "hope_given": "hope",
    "appears": "paw",
    "roll": "d20",
    "rest": "camp",
    "turn": "flag",
}
VERDICTS = {"yes": "cheer", "no": "hug"}


class Tab(NamedTuple):
    key: str
    name: str
    face: Portrait
    call: str  # changes whenever the device should turn to this hero
    has_roll: bool


class Banner(NamedTuple):
    words: str
    icon: str
    mine: bool
    face: Portrait | None = None


class Said(NamedTuple):
    words: str
    icon: str
    verdict: str  # yes or no, after a roll of my own
    cheer: int  # the entry of a roll that went well, so that each new one is cheered afresh
    oops: str


class Slot(NamedTuple):
    """The Move, the Action or the Quick Action."""

    part: str
    name: str
    state: str  # ready, later, spent or blocked
    blocker: str
    panel: str


def _banner(game: Game, me: Combatant) -> Banner:
    table = game.table
    if me.away:
        return Banner("You are away for now", "camp", False)
    if not table.in_encounter:
        return Banner("Story time!", "book", False)
    if table.current == me.key:
        if me.has("sleepy"):
            return Banner("Your turn… Zzz!", "sleepy", True)
        return Banner("Your turn!", "flag", True)
    up = shared.turn(game, secrets=False)
    words = f"{up.up}'s turn" if up.up else "The narrator's moment"
    words += ". You're next!" if up.next == me.name else ""
    seen = cards.public_cards(game).get(table.current)
    return Banner(words, "book", False, cards.plain(seen) if seen else None)


def _said(game: Game, me: Combatant) -> Said:
    """The latest words, how a roll of mine went, and Oops. My roll outlasts my friends' rolls."""
    shown: Entry | None = None
    verdict = ""
    for entry in game.log:
        if entry.undone or not entry.public(game.table):
            continue
        shown, first = shown or entry, entry.events[0]
        if first.kind == "roll" and first.who == me.key:
            shown, verdict = entry, first.detail
        if first.kind != "roll" or verdict:
            break
    step = game.undo
    oops = query(do="undo", entry=step.number) if step and step.player == me.key else ""
    if shown is None:
        return Said("", "book", "", 0, oops)
    kinds = {event.kind for event in shown.public_events(game.table)}
    icon = VERDICTS.get(verdict) or next((PICTURES[k] for k in PICTURES if k in kinds), "book")
    words = shown.public(game.table)
    return Said(words, icon, verdict, shown.number if verdict == "yes" else 0, oops)


def _slot(table: Table, me: Combatant, part: str) -> Slot:
    name = book.PARTS[part]
    if blocked := able.blockers(me, part):
        return Slot(part, name, "blocked", blocked[0], f"explain-{blocked[0]}")
    if able.is_spent(me, part):
        return Slot(part, name, "spent", "", "explain-spent")
    if not table.is_turn_of(me):
        return Slot(part, name, "later", "", "explain-later")
    return Slot(part, name, "ready", "", "explain-move" if part == "move" else f"{part}-{me.key}")


def _tab(table: Table, me: Combatant) -> Tab:
    rolls = [] if me.away else table.waiting(me)
    call = rolls[0].key if rolls else table.turn if table.current == me.key else ""
    return Tab(me.key, me.name, cards.face(me), call, bool(rolls))


def _add_hero(screen: Screen, game: Game, me: Combatant, tab: str, keep: str) -> None:
    """`tab` is empty on a device with one hero, so that children share friends' renderings."""
    table, seen = game.table, cards.public_cards(game)
    card = seen.get(me.key) or cards.card(table, me, secrets=False)

    def add(region: str, name: str, template: str, it: object) -> None:
        screen[region].append(Part(f"{name}{tab}", template, (tab, it)))

    add("banner", "banner-", "hero/banner", _banner(game, me))
    said = _said(game, me)
    add("me", f"me-{me.key}", "hero/me", (card, said.cheer))
    add("said", "said-", "hero/said", said)
    add("seat", f"seat-{me.key}", "hero/seat", (game.party.pk, me.key, keep))
    screen["panels"] += hero_panels.own(game, me, card)
    if me.away:
        return

    friends = [one for one in table.present if one.key in seen and offers.same_side(me, one)]
    help_for = {friend.key: calls.aids(game, me, friend) for friend in friends}
    if waiting := table.waiting(me):
        add("stage", f"roll-{waiting[0].key}", "hero/roll", prompts.waiting(table, waiting[0]))
    else:
        if call := calls.call(game, me, card, help_for):
            add("stage", f"call-{call.icon}", "hero/call", call)
        add("stage", "can-", "hero/can", tuple([_slot(table, me, part) for part in book.PARTS]))

    for friend in friends:
        if friend is not me:
            rescue = tuple([offer for offer in help_for[friend.key] if offer.icon != "help"])
            add("friends", f"friend-{friend.key}", "hero/friend", (seen[friend.key], rescue))
    if table.is_turn_of(me):
        screen["panels"] += hero_panels.for_turn(game, me, help_for)


def screen(game: Game, viewer: Viewer) -> Screen:
    table = game.table
    mine = [table.get(key) for key in viewer.heroes]
    regions = ("tabs", "banner", "me", "said", "stage", "friends", "creatures", "seat", "panels")
    shown: Screen = {region: [] for region in regions}
    shown["notes"] = shared.recap(game) or shared.celebration(game)
    if not mine:
        shown["banner"] = [Part("banner-", "hero/banner", ("", Banner("Hello!", "sun", False)))]
    if viewer.wants or not mine:
        asked = table.get(viewer.wants).name if viewer.wants else ""
        shown["notes"].append(Part("unseated", "hero/unseated", (game.party.pk, asked)))

    for me in mine:
        _add_hero(
            shown,
            game,
            me,
            me.key if len(mine) > 1 else "",
            "&".join(f"keep={key}" for key in viewer.heroes),
        )
    if len(mine) > 1:
        shown["tabs"] = [Part("tab-list", "hero/tabs", tuple([_tab(table, me) for me in mine]))]
    shown["creatures"] = [
        Part(f"friend-{key}", "hero/friend", ("", (card, ())))
        for key, card in cards.public_cards(game).items()
        if mine and not offers.same_side(mine[0], table.get(key))
    ]
    return shown
