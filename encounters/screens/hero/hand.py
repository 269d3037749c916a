"""“What can I do?”: a child's hand of picture cards, and the panels that they open."""

from typing import Literal, NamedTuple

from encounters.art.portraits import face
from encounters.play.store import Game
from encounters.rules import book
from encounters.rules.book import TurnPart
from encounters.rules.kindness import winning
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import ideas, players
from encounters.rules.who import eligibility
from encounters.screens import offers, plays, prompts
from encounters.screens.offers import Does, Offer
from encounters.screens.parts import Part, panel, query

from . import calls

MOST_RESCUES = 2  # the rest are under Help


class Mark(NamedTuple):
    """The Move, the Action or the Quick Action."""

    part: TurnPart
    state: Literal["ready", "later", "spent", "blocked"]
    blocker: ConditionRule | None = None


class Hand(NamedTuple):
    cards: tuple[Offer, ...]
    done: str  # the tap that ends the turn, where the child may

    @property
    def is_played_out(self) -> bool:
        """What is left is at most a small thing, so I'm done stands out."""
        return all(
            card.why or card.takes == "quick" or card.does is Does.BACKPACK for card in self.cards
        )


def _mark(table: Table, me: Character, part: TurnPart) -> Mark:
    if blocker := eligibility.blocker(table, me, part):
        return Mark(part, "blocked", blocker)
    if eligibility.is_spent(me, part):
        return Mark(part, "spent")
    return Mark(part, "ready" if table.is_turn_of(me) else "later")


def marks(table: Table, me: Character) -> tuple[Mark, ...]:
    return tuple([_mark(table, me, part) for part in book.TURN_PARTS])


def _idea(table: Table, me: Character) -> Offer:
    part = ideas.part_to_spend(table, me)
    why = ideas.why_not_have(table, me, part)
    return Offer(Does.IDEA, query(do="idea", who=me.key, part=part), takes=part, why=why)


def _helping(game: Game, me: Character, help_for: calls.HelpFor) -> tuple[list[Offer], list[Part]]:
    table, every, panels = game.table, [], []
    for key, found in help_for.items():
        every += [offer._replace(face=face(table.get(key), table)) for offer in found]
        if any(offer.does is Does.ENCOURAGE for offer in found):
            panels.append(offers.encouraging(table.get(key)))
    if not every:
        return [], []
    every.sort(key=lambda offer: (offer.does is Does.HELP, offer.does is Does.ENCOURAGE))
    rescues = [offer for offer in every if offer.does in (Does.CURE, Does.REMIND)][:MOST_RESCUES]
    panels.append(panel(f"help-{me.key}", "hero/help", offers=tuple(every)))
    takes = "action" if any(offer.takes == "action" for offer in every) else every[0].takes
    return [*rescues, Offer(Does.HELP_A_FRIEND, panel=f"help-{me.key}", takes=takes)], panels


def deal(game: Game, me: Character, help_for: calls.HelpFor) -> tuple[Hand, list[Part]]:
    table = game.table
    possible = plays.plays(table, me, as_player=True)
    if not winning.foes_in_view(table):
        possible = [play for play in possible if play.offer.does is Does.USE]
    helping, panels = _helping(game, me, help_for)
    panels += [
        panel(offer.panel, "hero/aim" if aim.prompt else "shared/use", aim=aim, faces=True)
        for offer, aim in possible
        if aim
    ]
    own_rolls = prompts.own_rolls(table, me)
    panels += [panel(name, "hero/roll_panel", prompt=prompt) for name, prompt in own_rolls.items()]

    aimed, idea = [play.offer for play in possible], [_idea(table, me)]
    # With no foe about, the story is made of ideas.
    cards = aimed + helping + idea if winning.foes_in_view(table) else idea + aimed + helping
    may_end = table.in_encounter and not players.why_not_end_turn(table, me)
    done = query(do="end_turn", who=me.key, turn=table.turn) if may_end else ""
    return Hand((*offers.escape(table, me), *cards), done), panels
