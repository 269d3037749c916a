"""A hero picks a gift."""

from encounters.rules.growing import gifts


def fields(hero, kind):
    """Of the tap on their offer's first gift of this kind."""
    gift = next(one for one in gifts.offer(hero) if one.kind == kind)
    return {"who": hero.name, "gift": gift.id, "number": len(hero.gifts)}


def pick(evening, name, kind):
    """Everyone is owed one first, if they are not. Returns the gift."""
    if not evening[name].owed:
        evening.do("owe_gifts")
    evening.do("pick_gift", **fields(evening[name], kind))
    return gifts.EVERY[evening[name].gifts[-1]]
