from tests.harness import pad


def test_a_tablet_draws_a_hero_who_is_on_the_tv_once_allowed(family):
    mira, narrator, tv = family.child("Mira"), family.narrator(), family.table()

    def colours():
        spots = (pad.ON_THE_RING, pad.MIDDLE, pad.CORNER)
        return [mira.run(f"return ({pad.COLOUR_AT})(arguments[0])", spot) for spot in spots]

    def shows_no_words():
        return mira.run(f"return ({pad.WORDS_IN_SIGHT})()") == []

    mira.button("Change my look").tap()
    mira.panel.find("link", "Draw").tap()
    mira.button("Crayon").has("aria-pressed", "true")
    box = mira.run("return document.getElementById('sheet').getBoundingClientRect().toJSON()")
    mira.drag(pad.on_screen(box, pad.RING))
    mira.button("Fill with colour").tap()
    mira.button("Yellow").tap()
    mira.drag(pad.on_screen(box, [pad.MIDDLE]))
    mira.driver.refresh()
    mira.button("Crayon").has("aria-pressed", "true")
    assert colours() == [pad.RED, pad.YELLOW, pad.BLANK]
    mira.button("Send my drawing").tap()
    mira.panel.appears()
    assert shows_no_words()
    mira.panel.button("It's me, Mira").tap()
    mira.find("status").says("will look at it soon")
    assert shows_no_words()

    narrator.says("Mira drew a new look.")
    tv.driver.refresh()
    tv.card("Mira").appears()
    assert ".webp" not in tv.driver.page_source
    narrator.button("Allow").tap()
    tv.finds("return document.querySelector('article[aria-label=Mira] img')?.naturalWidth")
    mira.find("status").says("Hooray")
