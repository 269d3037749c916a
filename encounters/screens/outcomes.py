"""What happened, as both a child's tablet and the TV show it."""

from encounters.rules.events import Event, Kind

YES, MISS = "yes", "miss"
STORYS_WORDS = (Kind.TRIUMPH, Kind.MISHAP)  # for how a roll went
# Where a kind's meaning has none, or one that a child knows as something else.
PICTURES = {
    Kind.HIT: "attack",
    Kind.MISS: "dodge",
    Kind.NOT_YET: "kind-heart-empty",
    Kind.SPARED: "resist",
}


def picture(event: Event) -> str:
    return event.picture or PICTURES.get(event.kind) or event.meaning.picture or "book"
