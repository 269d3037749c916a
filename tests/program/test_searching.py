"""Looking through the backups for a game removes none of them."""

import random
import re
from argparse import Namespace
from datetime import timedelta

import pytest

from talesandtails.program import backups, opening, search, thinning
from talesandtails.program.backing_up import BackingUp
from talesandtails.program.user import Command
from tests.harness.server import wait_for

from .house import move_in, story
from .household import RELEASED, enter, hp, run, start_with


@pytest.fixture
def house(tmp_path, monkeypatch):
    return move_in(tmp_path, monkeypatch)


def one_evening(house, count):
    for _ in range(count):
        house.play()
        backups.make(house.data)
    return backups.listed(house.data)


def left_on_the_command_line(house, name):
    options = Namespace(restore=name, again=False, start_afresh=False)
    opening.open_folder(house.data, options, Command("play"))


@pytest.mark.parametrize("count", [5, 12])
def test_no_order_of_looking_removes_a_backup(house, count):
    dice, evening = random.Random(count), one_evening(house, count)
    stories, seen = {path: story(path) for path in evening}, set(evening)
    for wanted in [*evening[2::-1], *dice.choices(evening, k=8)]:
        house.start(wanted.name)
        assert story(house.path) == stories[wanted]
        for _ in range(dice.randrange(3)):
            house.now += timedelta(hours=dice.choice([0, 30]))
            house.play()
            house.back_up()
            house.start()
        assert seen <= (seen := set(backups.listed(house.data)))


def test_what_was_listed_is_still_there_after_a_look_at_the_game(demo_server):
    narrator = enter(demo_server)
    for _ in range(thinning.LATEST):
        narrator.tap("damage", who="Theo", amount=1)
        backups.make(demo_server.data)
    listed = re.findall(r"backup-\S+", run(demo_server, "--restore", "list").stdout)
    narrator.tap("damage", who="Theo", amount=1)
    demo_server.stop()
    demo_server.start().stop()
    assert hp(enter(start_with(demo_server, "--restore", listed[0])), "Theo") == 20
    assert set(listed) < {path.name for path in backups.listed(demo_server.data)}


def test_only_a_new_backup_takes_an_old_ones_place(house):
    evening = one_evening(house, 8)
    with BackingUp(house.data, Command("play")).keeping():
        pass
    assert backups.listed(house.data) == evening
    with BackingUp(house.data, Command("play")).keeping():
        house.play()
    wait_for(lambda: len(backups.listed(house.data)) == thinning.LATEST)


def test_thinning_goes_on_after_a_search_but_spares_what_again_names(house, capsys):
    first, *_ = one_evening(house, 8)
    house.start(str(first))
    house.now += search.QUIET
    house.evenings(8, days_apart=0)
    assert len(backups.listed(house.data)) == thinning.LATEST + 3
    left_on_the_command_line(house, str(first))
    assert f"--restore {first} --again" in capsys.readouterr().out and first.exists()
    first.unlink()
    left_on_the_command_line(house, str(first))
    said = capsys.readouterr().out
    assert "carries on" in said and "--again" not in said


def test_looking_every_evening_does_not_keep_backups_for_ever(house, monkeypatch):
    monkeypatch.setattr(search, "MOST_BACKUPS", 6)
    for _ in range(30):
        search.note(house.data)
        house.evenings(1, days_apart=0)
        assert len(backups.listed(house.data)) <= thinning.LATEST + search.MOST_BACKUPS


def test_an_export_is_pointed_to_import(house):
    with pytest.raises(SystemExit, match=r"(?s)not a backup.*Import a party"):
        house.start(str(RELEASED.with_name("export.json")))
    assert not backups.replaced(house.data)
