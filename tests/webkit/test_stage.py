"""The TV's stage, in Safari's engine."""

STEPS_FORWARD = "return getComputedStyle(arguments[0].querySelector('.body')).transform !== 'none'"
HEIGHT_IS_OVER = """const [selector, share] = arguments;
    return document.querySelector(selector)?.getBoundingClientRect().height > share * innerHeight"""


def test_a_blow_a_shout_a_giant_and_the_den(family):
    tv, remote = family.table(), family.remote
    tv.card("Theo").find("meter", "HP")
    remote.tap("damage", who="Theo", amount=3, by="Rowan")
    tv.finds("return document.querySelector('#marks [data-reaction=hit]')")
    tv.finds(STEPS_FORWARD, *tv.card("Rowan").all())
    remote.tap("read_out", words="The lid went BOING!")
    tv.finds("return document.querySelector('#curtain')?.textContent.trim() === 'BOING!'")

    remote.tap("begin_tale", tale="smudge")
    remote.tap("begin_scene", scene=remote.scene("The Smudge")["key"])
    tv.finds(HEIGHT_IS_OVER, ".size-30 .portrait", 0.7)
    remote.tap("end_tale")
    tv.finds(HEIGHT_IS_OVER, ".wall .portrait", 0.08)
