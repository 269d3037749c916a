def test_the_first_click_on_a_drawing_counts(family):
    tablet = family.device().go(f"/join/?code={family.remote.codes()[0]}")
    tablet.button("Mira").tap()
    tablet.button("Change my look").tap()
    for choice in ("Frog", "Owl", "Berry"):
        tablet.panel.button(choice).tap()
        tablet.panel.button(choice).has("aria-pressed", "true")
    tablet.panel.button("Close").tap()
    tablet.panel.goes()


def test_one_tap_gives_the_tv_sound_and_the_next_mutes_it(family):
    mute = family.table().button("Mute")
    mute.has("aria-pressed", "true")
    mute.tap()
    mute.has("aria-pressed", "false")
    mute.tap()
    mute.has("aria-pressed", "true")


def test_typed_words_come_back_and_back_after_save_shows_what_was_saved(family):
    narrator = family.narrator().go("/library/new/")
    narrator.find("textbox", "Name").type("Ogre")
    narrator.go("/rules/").driver.back()
    narrator.says("It isn't saved yet")
    narrator.button("Save creature").tap()
    narrator.says("Ogre is in the library")
    narrator.driver.back()
    narrator.says("A creature's sheet")
    narrator.find("textbox", "Name…").has("value", "Ogre")
