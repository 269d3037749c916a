"""What a card shows of someone."""

import pytest


@pytest.mark.parametrize(
    ("settled", "hovering", "mood", "face"),
    [(0, 0, "Clear", 0), (0, 1, "Shaken", 1), (0, 2, "Frightened", 2), (2, 1, "Frightened", 2)],
)
def test_the_face_and_the_word_count_hovering_specks(evening, settled, hovering, mood, face):
    for hold_fast in [False] * settled + [True] * hovering:
        evening.do("speck", who="Mira", hold_fast=hold_fast)
    mira = evening.page(evening.child("Mira"), "hero/").one(id="me")
    assert mood in mira.text and mira.one("use", href=f"#heroes-mouth-{face}")
