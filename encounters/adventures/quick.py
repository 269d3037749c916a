"""A family's four lines become a whole tale. What is filled in is theirs, in their language."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from encounters.library import namesakes
from encounters.models import Adventure, CastMember, Cue, Scene
from encounters.models.library import PICTURES, VILLAGERS
from encounters.play.store.scripts import Script
from encounters.rules import book
from encounters.rules.story.remembering import of_outcome
from encounters.tales import creatures
from encounters.tales.dealing import HOME

PARTS = ("wrong", "journey", "showdown", "home")
DC = 10
# As our own tales have them, whatever the creature: two to four rounds.
FOE = {"max_hp": 4, "hp_each": True, "dodge": book.DEFAULT_DODGE, "damage_die": 4}
LOCALS: dict[str, str] = {
    "meadow": "hopper", "village": "goose", "cottage": "spider", "forest": "shadowfox",
    "river": "troll", "marsh": "siren", "camp": "wolf", "cave": "bat", "peaks": "yeti",
    "gloom": "wisp", "beach": "crab", "castle": "dragon", "moon": "robot", "clouds": "magpie",
    "seabed": "octopus", "cake": "mushmellow", "desert": "tortoise", "jungle": "snail",
    "library": "moth", "fair": "ghost",
}  # fmt: skip


class Lines(NamedTuple):
    wrong: str
    journey: str
    showdown: str
    home: str
    place: str
    foe: str = ""


def _foe(lines: Lines) -> dict[str, Any]:
    """Whoever the family named, or else mentioned, or else whoever lives there."""
    mentioned = namesakes.mentioned_in(f"{lines.foe}\n{lines.showdown}\n{lines.wrong}")
    strangers = [one for one in mentioned if one.picture not in VILLAGERS]
    local = LOCALS.get(lines.place, "critter")
    found = strangers[0] if strangers else namesakes.Namesake(str(PICTURES[local]), local)
    sheet: dict[str, Any] = found._asdict()
    if not strangers and local in creatures.BEASTS:
        ours = creatures.sheet(local)
        sheet = {name: ours[name] for name in ("name", "name_id", "picture", "manner")}
    if lines.foe:
        picture = namesakes.picture_of(lines.foe) or found.picture
        sheet = {"name": lines.foe, "picture": picture}
    return sheet | FOE


def _friend(sheet: dict[str, Any]) -> CastMember:
    return CastMember(**{"max_hp": 8, "dodge": book.DEFAULT_DODGE} | sheet, friend=True)


def _roll(stat: book.Stat, label: str, words: str, miss: str) -> Cue:
    return Cue(kind="roll", whom="one", stat=stat, dc=DC, label=label, words=words, miss=miss)


def _setting_off(question: str) -> Iterator[Cue]:
    asks = _("There is room in the bag for one more thing. What do you pack?")
    yield Cue(key=question, kind="question", words=asks)
    yield _roll(
        "keen",
        _("Look for a clue"),
        _("{hero} looked high, looked low, and looked high again. There it was: a clue!"),
        _(
            "{hero} found a button, half a biscuit and a beetle in the bath. “Do you mind?” said "
            "the beetle. “They went that way.”"
        ),
    )


def _on_the_way(journey: str) -> Iterator[Cue]:
    yield _roll(
        "swift",
        _("Jump the gap"),
        _("{hero} took a run-up, and flew over the gap with room to spare."),
        _("{hero} made a splendid jump, but the other side stepped back. It had always been shy."),
    )
    yield _roll(
        "might",
        _("Shove the boulder"),
        _("{hero} gave one great heave, and the boulder rolled out of the way."),
        _("{hero} pushed. The boulder giggled. It was ticklish, and now it wanted another go."),
    )
    yield _roll(
        "keen",
        _("Read the signpost"),
        _("{hero} saw that the signpost was upside down, and found the short cut."),
        _("Just as {hero} began to read, the signpost sneezed. Now every arm pointed to Tuesday."),
    )
    yield _roll(
        "warm",
        _("Ask the way"),
        _("{hero} asked so nicely that a passing worm drew a map, using mostly worm."),
        _("{hero} asked a worm the way. “Left,” said one end. “Right,” said the other."),
    )
    yield _roll(
        "brave",
        _("Go first past the growl"),
        _("{hero} marched up to the growl. It was a small frog in a big bucket."),
        _("“Who's there?” called {hero}. “Me!” said the echo, which is against the rules."),
    )
    yield Cue(
        kind="words",
        label=_("They get there"),
        words=_("And there they were, with not a whisker out of place."),
        recalls=of_outcome(journey, "scrape"),
        recalled=_(
            "They did the last bit on their bottoms, backwards, and arrived in a heap. "
            "“We meant to do that,” said the heap."
        ),
    )


def _at_the_showdown(showdown: str) -> Iterator[Cue]:
    yield Cue(
        kind="words",
        optional=True,
        does="heart",
        label=_("Pull your silliest face"),
        words=_("{hero} pulled a face. It is very hard to stay cross while trying not to laugh."),
    )
    yield Cue(
        kind="words",
        label=_("How it ended"),
        words=_(
            "“All right, all right!” came a puffed sort of voice. “You win. I'll put it right.”"
        ),
        recalls=of_outcome(showdown, "kindness"),
        recalled=_("“I'll put it right,” said their new friend. “And then, might there be cake?”"),
    )


def _at_home(question: str) -> Iterator[Cue]:
    yield Cue(
        kind="words",
        label=_("Unpack the bag"),
        words=_("They unpacked the bag. Right at the bottom were the sandwiches, perfectly flat."),
        recalls=question,
        recalled=_("They unpacked the bag. On top of the sandwiches, all this time: {answer}."),
    )
    yield Cue(
        kind="ending",
        label=_("The last words"),
        words=_(
            "Then somebody yawned, and the yawn went all round the room and out of the window, "
            "and the moon caught it. Can you do the moon's yawn? Goodnight!"
        ),
    )


def scripts_for(row: Adventure, lines: Lines) -> list[Script]:
    wrong, journey, showdown, home = map(row.key_of, PARTS)
    question, foe = row.key_of("question"), _foe(lines)
    mentioned = namesakes.mentioned_in(lines.wrong)
    villagers = [one._asdict() for one in mentioned if one.picture in VILLAGERS]

    def scene(key: str, name: str, words: str, kind: str = "story", **more: Any) -> Scene:
        place = HOME if kind == "story" else lines.place
        return Scene(adventure=row, key=key, name=name, words=words, kind=kind, place=place, **more)

    track = {"steps": 2, "steps_each": True, "slips": 1}
    bedtime = _(
        "What happened next took three good ideas, a long piece of string and a great deal of "
        "shouting. But the friends put everything right, and were home before the cocoa was cold."
    )
    return [
        Script(
            scene(wrong, _("Something Is Wrong"), lines.wrong, chapter=row.name),
            map(_friend, villagers),
            _setting_off(question),
        ),
        Script(
            scene(journey, _("On the Way"), lines.journey, "challenge", **track),
            cues=_on_the_way(journey),
        ),
        Script(
            scene(showdown, _("Face to Face"), lines.showdown, "encounter"),
            [CastMember(**foe)],
            _at_the_showdown(showdown),
        ),
        Script(
            scene(home, _("Home Again"), lines.home, bedtime=bedtime),
            map(_friend, villagers),
            _at_home(question),
        ),
    ]
