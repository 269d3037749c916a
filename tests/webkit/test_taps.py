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
