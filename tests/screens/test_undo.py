"""Undo and Oops take back what they name, and Redo brings all of it back."""

from tests.harness.offers import offered


def test_ten_undos_and_redos_leave_the_story_and_its_questions_as_they_were(evening):
    for _ in range(3):
        evening.do("heal", who="Theo", amount=1)
    evening.do("attack", who="Wolf", target="Mira", stat="might", die=15)
    for _ in range(7):
        evening.do("heal", who="Theo", amount=1)

    def shown():
        return [evening.page().one(id=region).shape() for region in ("log", "tray", "news")]

    before = shown()
    for do in ("undo", "redo"):
        for _ in range(10):
            evening.do(do)
    assert shown() == before
    assert len(evening.page().one(id="log").children) == 12
    assert "a d6 of damage to Mira" in evening.page().one(id="tray").text


def test_oops_takes_back_the_words_that_it_stands_beside(evening):
    mira = evening.child("Mira")
    evening.do("apply", who=["Mira", "Theo"], condition="stuck")
    evening.child_post(mira, "cure", who="Mira", target="Theo", condition="stuck")
    honey = evening["Mira"].conditions[0].key
    evening.child_post(mira, "describe", who="Mira", condition=honey, look="toffee boots")
    assert "toffee boots" in evening.page().one(id="undo").text

    for words, theo_is in (("toffee boots", ()), ("Mira pulls Theo free.", ("stuck",))):
        said = evening.page(mira, "hero/").one(id="said")
        assert words in said.text
        (oops,) = offered(said)
        evening.child_post(mira, **dict(oops))
        assert (evening["Mira"].conditions[0].look, evening["Theo"].kinds) == ("", theo_is)
    assert "toffee" not in evening.page(mira, "storybook/").text
