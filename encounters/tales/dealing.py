"""Three cards make an ordinary tale: at home, on the way, a clue, the showdown, and home again."""

from collections.abc import Iterable
from typing import NamedTuple

from encounters.rules import pictures

from . import deck
from .shelf import Plain, Tale

HOME = "village"
READ_ALOUD = ("words", "recalled")


class Hand(NamedTuple):
    place: str
    friend: str
    trouble: str
    foe: str = ""  # a creature that a child has named, in place of the trouble's own
    foe_picture: str = ""
    helped: str = ""  # this and the next two are of a friend from the album
    helped_id: str = ""
    helped_picture: str = ""

    @property
    def is_in_the_deck(self) -> bool:
        cards = deck.cards()
        friends = cards.visitors if self.helped else cards.friends
        is_somewhere = pictures.ours(self.place) in cards.piles[0]
        return is_somewhere and self.friend in friends and self.trouble in cards.troubles


def _sheet(card: Plain) -> Plain:
    return {name: value for name, value in card.items() if name != "about"}


def _foe(hand: Hand) -> Plain:
    foe: Plain = deck.cards().troubles[hand.trouble]["foe"]
    if not hand.foe:
        return foe
    own = {"name": hand.foe, "name_id": "", "picture": hand.foe_picture or "critter", "about": ""}
    return foe | own


def _helped(hand: Hand) -> Plain:
    """The card of whoever needs help. One from the album borrows a visitor's way of asking."""
    if not hand.helped:
        return deck.cards().friends[hand.friend]
    sheet = {"name": hand.helped, "name_id": hand.helped_id, "picture": hand.helped_picture}
    return deck.cards().visitors[hand.friend] | {"friend": {"key": "friend", "max_hp": 8, **sheet}}


def names(hand: Hand) -> dict[str, str]:
    """What goes into {friend} and {foe}."""
    friend, foe = _helped(hand)["friend"], _foe(hand)
    return {"friend": friend["name_id"] or friend["name"], "foe": foe["name_id"] or foe["name"]}


def _after(*lead: str, scene: Plain) -> Plain:
    """The scene, with other cards' passages before its own, whichever of those is read."""
    return scene | {
        name: "\n\n".join(filter(None, [*lead, scene[name]]))
        for name in READ_ALOUD
        if name in scene
    }


def _scene(scene: Plain, place: str, cast: list[Plain], cues: list[Plain]) -> Plain:
    members = [one | {"key": f"{scene['key']}-{one['key']}"} for one in cast]
    return {"place": place} | scene | {"cast": members + scene.get("cast", []), "cues": cues}


def _showdown(hand: Hand, place: Plain, showdown: Plain) -> Plain:
    """The place is its stage, and lends it a hazard and an idea."""
    foe, is_a_fight = _foe(hand), showdown["kind"] == "encounter"
    deed = {"does": "heart" if is_a_fight else "step"}
    lent = [cue | deed if "does" in cue else cue for cue in place["lair"]["cues"]]
    scene = _after(place["lair"]["words"], foe["about"], scene=showdown)
    sheet = _sheet(foe) | {"friend": not is_a_fight}
    return _scene(scene, hand.place, [sheet], lent + showdown["cues"])


def deal(hand: Hand) -> Tale:
    cards = deck.cards()
    place = cards.places[deck.DRAWN if pictures.drawing_in(hand.place) else hand.place]
    trouble = cards.troubles[hand.trouble]
    helped = _helped(hand)
    title = f"{trouble['card']['name']} {place['card']['name']}"
    friend, foe = helped["friend"] | {"friend": True}, _sheet(_foe(hand)) | {"friend": True}
    start, clue, home = trouble["start"], trouble.get("clue"), trouble["home"]
    *homecoming, keepsake, ending = home["cues"]
    ask, thanks = ({"kind": "words"} | helped[name] for name in ("ask", "thanks"))
    scenes = [
        _scene(start | {"chapter": title}, HOME, [friend], [ask, *start["cues"]]),
        _scene(place["way"], hand.place, [], place["way"]["cues"]),
        *([_scene(clue, hand.place, [], clue["cues"])] if clue else []),
        _showdown(hand, place, trouble["showdown"]),
        _scene(
            _after(place["leaving"]["words"], scene=home),
            HOME,
            [friend, foe],
            [*homecoming, thanks, keepsake, ending],
        ),
    ]
    cover = {"place": hand.place, "picture": foe["picture"]}
    return Tale(deck.ID, title, trouble["card"]["about"], cover, scenes)


def names_in_use(troubles: Iterable[str]) -> set[str]:
    """Nobody in the album asks for help who has a card already, or may be behind the trouble."""
    cards = deck.cards()
    villagers = {card["friend"]["name"] for card in cards.friends.values()}
    return villagers | {cards.troubles[id]["foe"]["name"] for id in troubles}
