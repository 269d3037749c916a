"""The family's main flows, in Safari's engine and on plain http."""

from tests.harness.server import wait_for

NARROWEST = (447, 844)  # that WebKitGTK goes


def test_a_child_joins_rolls_and_is_rescued_while_the_tv_follows(family):
    narrator, mira, tv = family.narrator(), family.device().go("/"), family.table()
    mira.find("textbox", "Type your party's code").type(family.remote.codes()[0].lower())
    mira.button("Join in").tap()
    mira.button("Mira").tap()
    theo = family.child("Theo")
    screens = (narrator, mira, theo, tv)

    narrator.card("Mira").button("Damage").tap()
    narrator.panel.button("9").tap()
    narrator.panel.goes()
    mira.roll.button("4").tap()
    mira.roll.says("a 10 or more")
    mira.roll.button("5").tap()
    mira.says("5 + 2 = 7")

    narrator.card("Mira").button("Damage").tap()
    narrator.panel.find("checkbox", "Corrupted hit…").tap()
    narrator.panel.button("2").tap()
    mira.roll.button("7").tap()
    for screen in screens:
        screen.has_hp("Mira", 2)
        screen.card("Mira").says("Overwhelmed")
    theo.says("Mira needs you!")

    for up in ("Mira", "Theo"):
        narrator.button("Next turn…").tap()
        for screen in (narrator, tv):
            screen.card(up).has("aria-current", "true")
    theo.button("A hug").tap()
    for screen in screens:
        screen.card("Mira").find("meter", "Shadow Specks").has("aria-valuenow", 2)
        screen.card("Mira").stops_saying("Overwhelmed")
    narrator.says("Give a Hope Token?")


def test_a_lost_connection_says_so_and_play_goes_on(family):
    mira = family.child("Mira")
    mira.run("window.neverReloaded = true")
    family.wifi.silence()
    family.remote.tap("damage", who="Mira", amount=3)
    mira.find("status").says("Reconnecting")
    family.wifi.mend()
    mira.has_hp("Mira", 5)
    mira.stops_saying("Reconnecting")

    family.wifi.cut()
    family.remote.tap("ask", who="Mira", stat="keen", dc=12)
    mira.roll.appears()
    mira.stops_saying("Reconnecting")
    mira.roll.button("15").tap()
    mira.says("15 + 0 = 15")
    assert mira.run("return window.neverReloaded")


def test_a_child_takes_a_whole_turn_from_the_hand(family):
    mira, tv = family.child("Mira"), family.table()
    family.remote.tap("next_turn")
    mira.button("Befriend").tap()
    mira.roll.button("15").tap()
    tv.card("Frostfang Wolf").find("meter", "Hearts").has("aria-valuenow", 1)
    mira.panel.goes()
    mira.button("Honey Cake…").tap()
    mira.panel.button("Mira").tap()
    mira.panel.goes()
    mira.roll.button("3").tap()
    tv.has_hp("Mira", 11)
    mira.button("I'm done").tap()
    tv.card("Theo").has("aria-current", "true")


def test_a_child_in_pictures_taps_two_dice_and_switches_language(family):
    family.remote.in_pictures("Mira")
    family.remote.tap("give_edge", who="Mira", edge="advantage")
    family.remote.tap("next_turn")
    mira = family.child("Mira")
    mira.button("Befriend").tap()
    mira.roll.button("17").tap()
    mira.roll.button("2").tap()
    mira.says("a heart fills")
    mira.button("Language").tap()
    mira.panel.button("Deutsch").tap()
    mira.says("Du bist dran!")


def test_a_first_night_is_played_with_two_tablets_and_a_tv(family):
    remote = family.remote
    remote.new_party("Owls", "Mira", "Theo")
    remote.tap("begin_tale", tale="smudge")
    narrator, tv = family.narrator(NARROWEST).go(remote.party), family.table()
    children = {name: family.child(name) for name in ("Mira", "Theo")}
    tv.says("One drizzly morning")
    drawn = "const one = document.querySelector('.backdrop'); return one.naturalWidth && one.src"
    for screen in (tv, children["Mira"]):
        wait_for(lambda screen=screen: "village" in str(screen.run(drawn)), what="the backdrop")

    def move(screen, control):
        before = remote.version()
        control.tap()
        wait_for(lambda: remote.version() > before, what="the move")

    def shows_it(screen):
        screen.finds(f"return game.dataset.version >= {remote.version()}")
        return screen

    script = narrator.find("region", "The script")
    while not (game := remote.export())["progress"]["paused"]:
        table = game["table"]
        names = {one["key"]: one["name"] for one in table["combatants"]}
        up = names.get(table["current"]) if not table["won"] else None
        if table["rolls"]:
            child = shows_it(children[names[table["rolls"][0]["who"]]])
            move(child, child.roll.button("19" if child.roll.button("19").all() else "3"))
        elif up in children:
            child = shows_it(children[up])
            child.button("Befriend").tap()
            child.panel.appears()
            child.run("document.querySelector('dialog [type=radio][name=target]')?.click()")
            move(child, child.panel.button("19"))
            if not remote.export()["table"]["won"]:
                move(child, child.button("I'm done"))
        elif up:
            move(narrator, shows_it(narrator).button("Play its turn"))
        else:
            main = shows_it(narrator).run("return document.querySelector('#script .primary')")
            move(narrator, script.button(" ".join(main.accessible_name.split())))
    assert len(table["played"]) == 5
    tv.says("Goodnight, heroes")
