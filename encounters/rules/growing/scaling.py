"""Our tales keep pace with heroes who have grown (13.4). A family's own scenes never do."""

from encounters.rules import book

HP_FOR_EACH_GIFT = 0.02  # as a share of a foe's own
GIFTS_FOR_A_HARDER_ROLL = 8


def hp(usual: int, growth: float) -> int:
    return min(book.MAX_HP, round(usual * (1 + HP_FOR_EACH_GIFT * growth)))


def dc(usual: int, growth: float) -> int:
    return usual + int(growth // GIFTS_FOR_A_HARDER_ROLL)
