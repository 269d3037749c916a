"""The game's numbers and its table of conditions."""

from dataclasses import dataclass

DC = 12
INSPIRED_BONUS = 2
MAX_SPECKS = 3
MAX_HOPE = 9
MAX_HP = 999
MAX_TURNS = 99
MAX_DC = 99
STAT_RANGE = (-5, 10)
DEFAULT_DODGE = 10
STARTING_HOPE = 1
SUGGESTED_HP = 10
MAX_HEROES = 12
MAX_CREATURES = 50
NAME_LENGTH = 40

STATS = ("might", "swift", "keen", "warm", "brave")
MOODS = ("clear", "shaken", "frightened", "overwhelmed")
SKILLS = {"sense": "Sense", "see_through": "See Through"}
ESCAPES = {"might": "Brace", "swift": "Dodge"}
PARTS = {"move": "Move", "action": "Action", "quick": "Quick Action"}


@dataclass(frozen=True)
class ConditionRule:
    kind: str
    effect: str
    lasts: str
    ends: str
    for_child: str
    way_out: str
    blocks: tuple[str, ...] = ()
    turns: int | None = None
    adjustable: bool = False
    until_cured: bool = False
    causes: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.kind.title()


CONDITIONS = {
    rule.kind: rule
    for rule in (
        ConditionRule(
            "stuck",
            effect="No Move: something holds them tighter than ice would.",
            lasts="Until freed.",
            ends=f"Brace (Might) or Dodge (Swift) at DC {DC} as their turn starts, "
            "a friend's Action, or fire or a blade that cuts the bonds.",
            for_child="You can't move. You can still do things!",
            way_out="Wriggle free on your turn, or a friend can pull you out.",
            blocks=("move",),
            causes=(
                "Vine Whip",
                "Nature's Wrath",
                "Tangle Step",
                "a Thornback Tortoise's shell slam",
                "a Honey Hopper's glob",
                "honey",
                "syrup",
                "roots",
                "webs",
            ),
        ),
        ConditionRule(
            "sleepy",
            effect="The next turn is lost.",
            lasts="1 turn.",
            ends="Any damage, or a friend's Quick Action.",
            for_child="You are having a little nap. You snore through one turn.",
            way_out="A friend can shake you awake. A bump wakes you too.",
            blocks=("move", "action", "quick"),
            turns=1,
            causes=(
                "Dream Puff",
                "Soothing Song",
                "a Mushmellow's spores",
                "a Marsh Siren's song",
                "sleep dust",
                "a lullaby",
                "cocoa vapour",
                "a cozy campfire",
            ),
        ),
        ConditionRule(
            "charmed",
            effect="Takes the charmer for a friend and cannot attack them. "
            "Disadvantage on Sense and See Through against the charmer.",
            lasts="As the ability says, usually a minute.",
            ends="The charmer attacks or harms the bearer; or a friend's Action, "
            f"then Hold Fast (Warm) at DC {DC}.",
            for_child="You think they are your best friend. You can't attack them.",
            way_out="A friend can remind you. Then you roll to snap out of it.",
            turns=10,
            adjustable=True,
            until_cured=True,
            causes=(
                "Soothing Song",
                "Petal Dance",
                "a Warm Calling ability",
                "taming",
                "a Shadow Fox's gaze",
                "a good compliment",
            ),
        ),
        ConditionRule(
            "frozen",
            effect="No Move. The Action and Quick Action still work.",
            lasts="As the ability says, usually 1 or 2 turns.",
            ends=f"Endure (Brave) at DC {DC} as each turn ends, fire damage, or a friend's Action.",
            for_child="Your feet are in ice. You can't move. You can still do things!",
            way_out="Roll to crack it after your turn, or a friend can break the ice.",
            blocks=("move",),
            turns=2,
            adjustable=True,
            causes=(
                "Frost Flicker",
                "Ice Shards",
                "Chill Puff",
                "a Frostfang Wolf's Ice Breath",
                "a Snowfluff Hare's frost blast",
                "an ice trap in Marshmallow Peaks",
            ),
        ),
        ConditionRule(
            "blinded",
            effect="Own attacks have Disadvantage. Attacks on the bearer have Advantage.",
            lasts="Usually 1 or 2 turns, sometimes until cured.",
            ends="Healing or cleansing, or an Action to wash the eyes.",
            for_child="You can't see well. It is harder to hit, and easier to be hit.",
            way_out="Wash your eyes, or ask a friend to. Healing helps too.",
            turns=2,
            adjustable=True,
            until_cured=True,
            causes=(
                "Radiant Glow",
                "Sand Spray",
                "Nightmare Veil",
                "Dark Veil",
                "a Rune Wisp's glitter",
                "a flash",
                "ink",
            ),
        ),
        ConditionRule(
            "overwhelmed",
            effect="May only move and speak: no Action or Quick Action.",
            lasts=f"While at {MAX_SPECKS} Shadow Specks.",
            ends="A friend's Action, a Hope Token, a rest, or a whole turn spent on Hold Fast.",
            for_child="It all feels too big right now. You can still move and talk.",
            way_out="A friend, your courage or a Hope star will bring you back.",
            blocks=("action", "quick"),
        ),
        ConditionRule(
            "inspired",
            effect=f"+{INSPIRED_BONUS} on one roll of the player's choice.",
            lasts="Until used, or the scene ends.",
            ends="Using it.",
            for_child=f"You are glowing! Add {INSPIRED_BONUS} to one roll.",
            way_out="You choose when. Tap the glow before you roll.",
            causes=(
                "Friend Spark",
                "Blessing Beam",
                "Harmony Song",
                "Hero's Anthem",
                "a rousing speech",
            ),
        ),
    )
}

# Overwhelmed follows from the specks (4.7).
APPLICABLE = tuple(kind for kind in CONDITIONS if kind != "overwhelmed")

# Every number that the narrator can correct (7.1), with its label and range.
NUMBERS = {
    "hp": ("HP", 0, MAX_HP),
    "max_hp": ("Max HP", 1, MAX_HP),
    "specks": ("Shadow Specks", 0, MAX_SPECKS),
    "hope": ("Hope", 0, MAX_HOPE),
    "dodge": ("Dodge", 1, MAX_DC),
    **{stat: (stat.title(), *STAT_RANGE) for stat in STATS},
}
