"""A child's screen: one tab for each hero on the device."""

from typing import NamedTuple

from ..rules import able, book, specks
from ..rules.state import Combatant, Table
from ..seats import Viewer
from ..store import Entry, Game
from . import cards, offers, prompts, shared
from .cards import Card, Chip, Portrait
from .parts import Offer, Part, Screen, query

FRESH_ENTRIES = 8  # how long "What does it look like?" is asked before it is left to the chip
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


class Call(NamedTuple):
    """The one thing that the screen is asking."""

    title: str
    words: str
    icon: str
    offers: tuple[Offer, ...]
    face: Portrait | None = None


class Choices(NamedTuple):
    title: str
    words: str
    offers: tuple[tuple[Offer, Portrait | None], ...]  # with a face for whom it is aimed at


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
    return Banner(words, "book", False, _plain(seen) if seen else None)


def _plain(card: Card) -> Portrait:
    """Who it is, without their conditions, which would be clutter at the size of a button."""
    return card.portrait._replace(specks=0, hovering=0, conditions=())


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


def _hope(me: Combatant) -> list[Offer]:
    if specks.why_not_spend_hope(me):
        return []
    return [Offer("Use a Hope star", "hope", query(do="spend_hope", who=me.key))]


def _describe(me: Combatant, chip: Chip) -> Offer:
    fill = query(who=me.key, condition=chip.key, title=chip.kind.title())
    return Offer("What does it look like?", "describe", panel="describe", fill=fill)


def _ways_back(table: Table, me: Combatant) -> Call:
    courage = [offer for offer in offers.own_rolls(table, me) if offer.icon == "courage"]
    ways = (
        Offer("Ask a friend", "friend", panel="explain-friend"),
        *(
            courage
            or [Offer("Find courage", "courage", panel="explain-courage", note="on your turn")]
        ),
        *(_hope(me) or [Offer("Hope", "hope", panel=f"hope-{me.key}", note="none left")]),
    )
    return Call("You can come back!", "It all feels too big. Here are three ways.", "sun", ways)


def _call(game: Game, me: Combatant, card: Card, help_for: dict[str, list[Offer]]) -> Call | None:
    table = game.table
    if me.overwhelmed:
        return _ways_back(table, me)
    for friend in table.heroes:
        if friend.overwhelmed:
            can = "encourage" in offers.aids(game, me, friend)
            words = "How will you help?" if can else "You can help when you have an Action."
            ways = offers.encouragements(me, friend) if can else ()
            face = cards.public_cards(game)[friend.key].portrait
            return Call(f"{friend.name} needs you!", words, "encourage", ways, face)
    if escape := offers.own_rolls(table, me):
        return Call("You are Stuck!", "Try to get free. It costs nothing.", "stuck", tuple(escape))
    for chip in reversed(card.chips):
        if not chip.look and any(
            (event.kind, event.who, event.detail) == ("condition", me.key, chip.kind)
            for entry in game.log[:FRESH_ENTRIES]
            for event in entry.events
        ):
            words = book.CONDITIONS[chip.kind].for_child
            return Call(f"You are {chip.kind.title()}!", words, chip.kind, (_describe(me, chip),))
    for key, found in help_for.items():
        rescues = tuple([offer for offer in found if offer.icon not in ("help", "encourage")])
        if rescues and key != me.key:
            held = cards.public_cards(game)[key]
            return Call(
                f"{held.name} needs a hand!", "Will you help?", "help", rescues, held.portrait
            )
    return None


def _aids(game: Game, me: Combatant, friend: Combatant) -> list[Offer]:
    return [
        Offer("Encourage", aid, panel=f"encourage-{me.key}-{friend.key}", note=friend.name)
        if aid == "encourage"
        else offers.aid(aid, me, friend)
        for aid in offers.aids(game, me, friend)
    ]


def _turn_panels(game: Game, me: Combatant, help_for: dict[str, list[Offer]]) -> list[Part]:
    table, seen, panels = game.table, cards.public_cards(game), []
    foes = [t for t in offers.targets(table, me) if not t.hidden and not offers.same_side(me, t)]
    attacks = [
        Offer("Attack", "attack", panel=f"attack-{me.key}-{f.key}", note=f.name) for f in foes
    ]
    for offer, foe in zip(attacks, foes, strict=True):
        panels.append(Part(f"panel-{offer.panel}", "hero/roll_panel", prompts.attack(me, foe)))
    for offer in offers.own_rolls(table, me):
        prompt = prompts.escape(me) if offer.icon == "escape" else prompts.courage(table, me)
        panels.append(Part(f"panel-{offer.panel}", "hero/roll_panel", prompt))

    aimed = [(offer, _plain(seen[foe.key])) for offer, foe in zip(attacks, foes, strict=True)]
    helps = [(offer, _plain(seen[key])) for key, found in help_for.items() for offer in found]
    for key, found in help_for.items():
        for offer in found:
            if offer.panel:
                hows = tuple([(how, None) for how in offers.encouragements(me, table.get(key))])
                choices = Choices(f"Encourage {offer.note}", "How will you help?", hows)
                panels.append(Part(f"panel-{offer.panel}", "hero/choices", choices))
    helps.sort(key=lambda one: one[0].icon == "help")
    for part, choices_for in (
        ("action", aimed + [one for one in helps if one[0].icon != "wake"]),
        ("quick", [one for one in helps if one[0].icon == "wake"]),
    ):
        if other := offers.something_else(table, me, part):
            ways = (*choices_for, (other[0]._replace(note="Tell your idea!"), None))
            choices = Choices(f"Your {book.PARTS[part]}", "What will you do?", ways)
            panels.append(Part(f"panel-{part}-{me.key}", "hero/choices", choices))
    return panels


def _own_panels(game: Game, me: Combatant, card: Card) -> list[Part]:
    hope = tuple(_hope(me))
    panels = [
        Part(f"panel-look-{me.key}", "hero/look", (me.key, cards.face(me))),
        Part(f"panel-specks-{me.key}", "hero/specks", hope),
        Part(f"panel-hope-{me.key}", "hero/hope", hope),
    ]
    for chip in card.chips:
        if chip.key:
            ways = [] if me.away else [_describe(me, chip)]
            if chip.kind == "stuck":
                ways += [o for o in offers.own_rolls(game.table, me) if o.icon == "escape"]
            if chip.kind == "blinded" and not me.away and "wash_eyes" in offers.aids(game, me, me):
                ways.append(offers.aid("wash_eyes", me, me))
            it = (book.CONDITIONS[chip.kind], tuple(ways))
            panels.append(Part(f"panel-held-{chip.key}", "hero/held", it))
    return panels


def _tab(table: Table, me: Combatant) -> Tab:
    rolls = [] if me.away else table.waiting(me)
    call = rolls[0].key if rolls else table.turn if table.current == me.key else ""
    return Tab(me.key, me.name, cards.face(me), call, bool(rolls))


def _add_hero(screen: Screen, game: Game, me: Combatant, tab: str) -> None:
    """`tab` is empty on a device with one hero, so that children share friends' renderings."""
    table, seen = game.table, cards.public_cards(game)
    card = seen.get(me.key) or cards.card(table, me, secrets=False)

    def add(region: str, name: str, template: str, it: object) -> None:
        screen[region].append(Part(f"{name}{tab}", template, (tab, it)))

    add("banner", "banner-", "hero/banner", _banner(game, me))
    said = _said(game, me)
    add("me", f"me-{me.key}", "hero/me", (card, said.cheer))
    add("said", "said-", "hero/said", said)
    add("seat", f"seat-{me.key}", "hero/seat", (game.party.pk, me.key))
    screen["panels"] += _own_panels(game, me, card)
    if me.away:
        return

    friends = [one for one in table.present if one.key in seen and offers.same_side(me, one)]
    help_for = {friend.key: _aids(game, me, friend) for friend in friends}
    if waiting := table.waiting(me):
        add("stage", f"roll-{waiting[0].key}", "hero/roll", prompts.waiting(table, waiting[0]))
    else:
        if call := _call(game, me, card, help_for):
            add("stage", f"call-{call.icon}", "hero/call", call)
        add("stage", "can-", "hero/can", tuple([_slot(table, me, part) for part in book.PARTS]))

    for friend in friends:
        if friend is not me:
            rescue = tuple([offer for offer in help_for[friend.key] if offer.icon != "help"])
            add("friends", f"friend-{friend.key}", "hero/friend", (seen[friend.key], rescue))
    if table.is_turn_of(me):
        screen["panels"] += _turn_panels(game, me, help_for)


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
        _add_hero(shown, game, me, me.key if len(mine) > 1 else "")
    if len(mine) > 1:
        shown["tabs"] = [Part("tab-list", "hero/tabs", tuple([_tab(table, me) for me in mine]))]
    shown["creatures"] = [
        Part(f"friend-{key}", "hero/friend", ("", (card, ())))
        for key, card in cards.public_cards(game).items()
        if mine and not offers.same_side(mine[0], table.get(key))
    ]
    return shown
