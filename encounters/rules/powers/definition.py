"""What a power is (8.2, 8.5). `using` is using one, and `effects` what comes of it."""

from dataclasses import dataclass
from typing import Literal

from encounters.rules import book
from encounters.rules.book import Source, Stat
from encounters.rules.troubles.made_up import MadeUp

Shelf = Literal["power", "item", "trap"]  # whether it is learnt, carried or sprung
Takes = Literal["action", "quick"]
Reach = Literal["self", "one", "several"]
Change = Literal["damage", "healing"]
Speck = Literal["lift", "leave"]
Refill = Literal["short", "long"]
KEEPSAKE = "keepsake-"  # what the id of one starts with
SMUDGES_KEEPSAKES = ("scarf", "quill", "bell")  # which are older than that


@dataclass(frozen=True, slots=True)
class Power:
    id: str
    name: str
    picture: str = "lightning"
    shelf: Shelf = "power"
    source: Source = "family"

    takes: Takes = "action"
    reach: Reach = "one"
    attack: Stat | None = None
    resist: Stat | None = None
    dc: int = book.DC

    cures: tuple[str, ...] = ()
    change: Change | None = None  # to HP, by `amount` or by a `die` with so many sides
    amount: int = 0
    die: int = 0
    fire: bool = False
    condition: str = ""
    turns: int | None = None  # none for the usual duration
    until_cured: bool = False
    speck: Speck | None = None
    made_up: tuple[MadeUp, ...] = ()  # those that it gives or cures

    uses: int = 0  # 0 for no limit
    refill: Refill = "short"

    def __hash__(self) -> int:
        return hash(self.id)  # screens hash a great many, at every move

    @property
    def has_effect(self) -> bool:
        return bool(self.cures or self.change or self.condition or self.speck)

    @property
    def is_treasure(self) -> bool:
        return self.shelf == "item" and not self.has_effect

    @property
    def is_keepsake(self) -> bool:
        return self.id.startswith(KEEPSAKE) or self.id in SMUDGES_KEEPSAKES

    @property
    def harms(self) -> bool:
        return bool(self.attack) or self.change == "damage"

    @property
    def duration(self) -> book.Duration:
        return "open" if self.until_cured else self.turns

    @property
    def stored_name(self) -> str:
        """A family's as they typed it, and ours by id."""
        return self.name if self.source == "family" else book.passage(f"powers/{self.id}")

    @property
    def cause(self) -> str:
        """What the narrator typed as the reason for a condition that has to be resisted."""
        return self.name if self.id == GIVEN.id else ""


# What an attack, an idea and a condition with a roll to resist do is a power too, for its steps.
HIT = Power("hit", "", "attack", source="ours", change="damage")
IDEA = Power("idea", "", "idea", reach="several")
GIVEN = Power("given", "", "condition", reach="several")
