"""The conditions that we ship (4, 10). Another takes an entry here, and a picture in icons.svg."""

from typing import Any

from encounters.rules import book
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.rulebook import ConditionRule, Escape, Rescue, Rulebook, Save, Words
from encounters.rules.rulebook import gettext_noop as _

CONDITIONS = (
    ConditionRule(
        "stuck",
        picture="stuck",
        blocks=("move",),
        outlasts_scene=True,
        fire_may_free=True,
        rescue=Rescue(_("Pull free"), "pull_free"),
        escape=Escape(("might", "swift")),
        words=Words(
            name=_("Stuck"),
            for_child=_("You can't move. You can still do things!"),
            act=_("My paws are stuck! I pull, and I wriggle, and I pull!"),
            way_out=_("Wriggle free on your turn, or a friend can pull you out."),
            effect=_("No Move: something holds them tighter than ice would."),
            lasts=_("Until freed."),
            ends=_(
                "Brace (Might) or Dodge (Swift) at DC {dc} as their turn starts, a friend's "
                "Action, or fire or a blade that cuts the bonds."
            ),
            causes=(
                _("Vine Whip"),
                _("Nature's Wrath"),
                _("Tangle Step"),
                _("a Thornback Tortoise's shell slam"),
                _("a Honey Hopper's glob"),
                _("honey"),
                _("syrup"),
                _("roots"),
                _("webs"),
            ),
        ),
    ),
    ConditionRule(
        "sleepy",
        picture="sleepy",
        blocks=("move", "action", "quick"),
        asleep=True,
        turns=1,
        cured_by=("damage",),
        rescue=Rescue(_("Shake awake"), "wake", takes="quick"),
        words=Words(
            name=_("Sleepy"),
            for_child=_("You are having a little nap. You snore through one turn."),
            act=_("I can't keep my eyes open. Yaaawn! Now I snore."),
            way_out=_("A friend can shake you awake. A bump wakes you too."),
            effect=_("The next turn is lost."),
            lasts=_("1 turn."),
            ends=_("Any damage, or a friend's Quick Action."),
            causes=(
                _("Dream Puff"),
                _("Soothing Song"),
                _("a Mushmellow's spores"),
                _("a Marsh Siren's song"),
                _("sleep dust"),
                _("a lullaby"),
                _("cocoa vapour"),
                _("a cozy campfire"),
            ),
        ),
    ),
    ConditionRule(
        book.CHARMED,
        picture="charmed",
        turns=10,
        adjustable=True,
        until_cured=True,
        words=Words(
            name=_("Charmed"),
            for_child=_("You think they are your best friend. You can't attack them."),
            act=_("Oh, what a lovely new friend! I sigh, and I smile."),
            way_out=_("A friend can remind you. Then you roll to snap out of it."),
            effect=_(
                "Takes the charmer for a friend and cannot attack them. Disadvantage on Sense "
                "and See Through against the charmer."
            ),
            lasts=_("As the ability says, usually a minute."),
            ends=_(
                "The charmer attacks or harms the bearer; or a friend's Action, then Hold Fast "
                "(Warm) at DC {dc}."
            ),
            causes=(
                _("Soothing Song"),
                _("Petal Dance"),
                _("a Warm Calling ability"),
                _("taming"),
                _("a Shadow Fox's gaze"),
                _("a good compliment"),
            ),
        ),
    ),
    ConditionRule(
        "frozen",
        picture="frozen",
        blocks=("move",),
        turns=2,
        adjustable=True,
        cured_by=("fire",),
        rescue=Rescue(_("Break the ice"), "break_ice"),
        save=Save("brave", kind="endure"),
        words=Words(
            name=_("Frozen"),
            for_child=_("Your feet are in ice. You can't move. You can still do things!"),
            act=_("Brrr! My feet are in ice. I shiver, and my teeth chatter!"),
            way_out=_("Roll to crack it after your turn, or a friend can break the ice."),
            effect=_("No Move. The Action and Quick Action still work."),
            lasts=_("As the ability says, usually 1 or 2 turns."),
            ends=_(
                "Endure (Brave) at DC {dc} as each turn ends, fire damage, or a friend's Action."
            ),
            causes=(
                _("Frost Flicker"),
                _("Ice Shards"),
                _("Chill Puff"),
                _("a Frostfang Wolf's Ice Breath"),
                _("a Snowfluff Hare's frost blast"),
                _("an ice trap in Marshmallow Peaks"),
            ),
        ),
    ),
    ConditionRule(
        "blinded",
        picture="blinded",
        attacks="disadvantage",
        attacked="advantage",
        turns=2,
        adjustable=True,
        until_cured=True,
        outlasts_scene=True,
        cured_by=("healing",),
        rescue=Rescue(_("Wash eyes"), "wash_eyes", or_oneself=True),
        words=Words(
            name=_("Blinded"),
            for_child=_("You can't see well. It is harder to hit, and easier to be hit."),
            act=_("I can't see! I shut my eyes, and I feel my way."),
            way_out=_("Wash your eyes, or ask a friend to. Healing helps too."),
            effect=_("Own attacks have Disadvantage. Attacks on the bearer have Advantage."),
            lasts=_("Usually 1 or 2 turns, sometimes until cured."),
            ends=_("Healing or cleansing, or an Action to wash the eyes."),
            causes=(
                _("Radiant Glow"),
                _("Sand Spray"),
                _("Nightmare Veil"),
                _("Dark Veil"),
                _("a Rune Wisp's glitter"),
                _("a flash"),
                _("ink"),
            ),
        ),
    ),
    ConditionRule(
        book.OVERWHELMED,
        picture="overwhelmed",
        blocks=("action", "quick"),
        words=Words(
            name=_("Overwhelmed"),
            for_child=_("It all feels too big right now. You can still move and talk."),
            act=_("It all feels too big. I curl up small. I need a friend."),
            way_out=_("A friend, your courage or a Hope star will bring you back."),
            effect=_("May only move and speak: no Action or Quick Action."),
            lasts=_("While at {max_specks} Shadow Specks."),
            ends=_("A friend's Action, a Hope Token, a rest, or a whole turn spent on Hold Fast."),
        ),
    ),
    ConditionRule(
        book.INSPIRED,
        picture="inspired",
        words=Words(
            name=_("Inspired"),
            for_child=_("You are glowing! Add {inspired_bonus} to one roll."),
            act=_("I am glowing! I stand up tall. I can do anything!"),
            way_out=_("You choose when. Tap the glow before you roll."),
            effect=_("+{inspired_bonus} on one roll of the player's choice."),
            lasts=_("Until used, or the scene ends."),
            ends=_("Using it."),
            causes=(
                _("Friend Spark"),
                _("Blessing Beam"),
                _("Harmony Song"),
                _("Hero's Anthem"),
                _("a rousing speech"),
            ),
        ),
    ),
)


def _ours(id: str, name: str, for_child: str, act: str, **fields: Any) -> ConditionRule:
    """The rest of its words follow from its fields, as a made-up one's do."""
    fields |= {"adjustable": True, "until_cured": True, "outlasts_scene": True}
    return ConditionRule(id, id, Words(name, for_child, act), "ours", **fields)


OURS = (
    _ours(
        "tiny",
        _("Tiny"),
        _("You are as small as an acorn! It is hard to hit you, and hard for you to hit."),
        _("I am as small as an acorn! I talk in a teeny, tiny voice."),
        attacks="disadvantage",
        attacked="disadvantage",
        turns=3,
    ),
    _ours(
        "dizzy",
        _("Dizzy"),
        _("The world is spinning! Every roll is harder."),
        _("Whee! Everything goes round, and I wobble and wobble."),
        attacks="disadvantage",
        checks="disadvantage",
        turns=2,
        rescue=Rescue(_("Hold steady")),
        save=Save("brave"),
    ),
    _ours(
        "giggly",
        _("Giggly"),
        _("You can't stop laughing! It is hard to aim."),
        _("Hee hee hee! I hold my tummy. I just can't stop!"),
        blocks=("quick",),
        attacks="disadvantage",
        turns=2,
        rescue=Rescue(_("Calm the giggles")),
    ),
    _ours(
        "invisible",
        _("Invisible"),
        _("Nobody can see you! It is easy for you to hit, and hard to hit you."),
        _("Nobody can see me! I creep about on tiptoe."),
        attacks="advantage",
        attacked="disadvantage",
        turns=3,
        cured_by=("damage",),
    ),
)

BOOK = Rulebook({rule.id: rule for rule in (*CONDITIONS, *OURS)}, POWERS)
