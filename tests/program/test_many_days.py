"""Months of a family's data folder in one process, on a clock of our own."""

import itertools
import random
import re
import shutil
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from talesandtails.program import backups, contents, thinning

from .house import move_in, story
from .household import overwrite, query, remove, zero_a_page


class PowerCut(BaseException):
    pass


@pytest.fixture
def house(tmp_path, monkeypatch):
    return move_in(tmp_path, monkeypatch)


def cut_the_power(monkeypatch, renames, work):
    """Stop `work` just before one of its renames."""
    real, count = Path.replace, itertools.count()

    def replace(path, target):
        if next(count) >= renames:
            raise PowerCut
        return real(path, target)

    with monkeypatch.context() as patch, suppress(PowerCut):
        patch.setattr(Path, "replace", replace)
        work()


def spoil(house, dice):
    how = dice.choice(["page", "header", "cut short", "emptied", "deleted", "stand-in"])
    query(house.path, "PRAGMA wal_checkpoint(TRUNCATE)")
    if how == "page":
        zero_a_page(house.path, dice.choice(["encounters_logentry", "heroes_hero", "auth_user"]))
    elif how == "header":
        overwrite(house.path, 0, dice.randbytes(100))
    elif how in ("cut short", "emptied"):
        house.path.write_bytes(house.path.read_bytes()[: 50_000 * (how == "cut short")])
    else:
        remove(house.data)
        if how == "stand-in":
            query(house.path, "PRAGMA journal_mode=WAL")


def mend(house):
    name = re.search(r"play --restore (\S+)", house.refusal())[1]
    house.start(name)


@pytest.mark.parametrize("seed", [1, 2])
def test_many_days_of_mishaps_never_lose_the_last_sound_game(house, monkeypatch, seed):
    dice, told, safe, happened = random.Random(seed), [], [], set()
    house.start()
    for _ in range(70):
        house.now += timedelta(days=dice.choice([1, 1, 2, 7]))
        mishap = dice.choice(["none", "spoilt", "afresh", "wrong restore", "cut", "rot", "clock"])
        happened.add(mishap)
        kept = backups.listed(house.data)
        if mishap in ("spoilt", "afresh"):
            spoil(house, dice)
            for _ in range(dice.randrange(3)):
                house.now += timedelta(days=1)
                house.refusal()
            assert backups.listed(house.data) == kept
            if mishap == "afresh":
                house.start(afresh=True)
            mend(house)
            told = list(safe)
        elif mishap == "wrong restore":
            house.start(dice.choice(list(backups.sound(kept)))[0].name)
            house.start(backups.replaced(house.data)[-1].name)
        elif mishap == "cut":
            name = next(backups.games(house.data))[0].name
            cut_the_power(monkeypatch, dice.randrange(6), lambda name=name: house.start(name))
            if not house.path.exists():
                mend(house)
            elif story(house.path) != told:
                house.start(backups.replaced(house.data)[-1].name)
        elif mishap == "rot":
            overwrite(dice.choice(kept), 4096, bytes(8192))
        elif mishap == "clock":
            house.now += timedelta(days=dice.choice([-400, 400]))

        house.start()
        assert story(house.path) == told == story(backups.listed(house.data)[-1])
        told += house.play(dice.randint(1, 5))
        house.back_up()
        safe, killed = list(told), dice.random() < 0.4
        told += house.play(dice.randint(1, 5), killed=killed)
        if killed:
            cut_the_power(monkeypatch, 0, lambda: backups.make(house.data))
        else:
            house.back_up()
            safe = list(told)
        assert story(backups.listed(house.data)[-1]) == safe
    assert len(happened) == 7


def test_a_year_thins_out_but_reaches_back_and_keeps_its_upgrade(house):
    house.play()
    game = contents.examine(house.path, live=True)
    for _ in range(3):
        backups.make_before_upgrade(house.data, game)
    (upgrade,) = backups.listed(house.data)
    house.evenings(110, days_apart=3)
    kept = backups.listed(house.data)
    assert kept[0] == upgrade and len(kept) <= 25
    assert len({backups.made_at(path).month for path in kept[1:]}) == 11
    assert [len(story(path)) for path in kept[-7:]] == list(range(105, 112))


def test_unsound_and_empty_copies_never_push_out_a_game(house):
    house.back_up()
    (sound,) = backups.listed(house.data)
    sound = sound.rename(sound.with_name("backup-2025-01-01-120000-000.sqlite3"))
    for month, day in itertools.product(range(1, 13), (1, 2, 3)):
        copy = sound.with_name(f"backup-2026-{month:02}-0{day}-120000-000.sqlite3")
        if day == 1:
            zero_a_page(shutil.copyfile(sound, copy))
        else:
            query(copy, "CREATE TABLE nothing_much (a)")
    thinning.thin(house.data)
    assert len(backups.listed(house.data)) == 37
    house.evenings(1)
    assert backups.listed(house.data)[0] == sound and len(backups.listed(house.data)) < 15


def test_the_game_before_a_restore_outlives_a_busy_month(house):
    house.evenings(3)
    first, *_, before = backups.listed(house.data)
    remove(house.data)
    house.start(first.name)
    house.evenings(10, days_apart=0)
    house.evenings(30)
    assert before.exists()


def test_a_day_is_the_familys_own(house, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "PST8")
        time.tzset()
        house.now = datetime(2027, 1, 5, 4, tzinfo=UTC)  # eight on Monday evening
        house.evenings(1, days_apart=0)
        (monday,) = backups.listed(house.data)
        house.now += timedelta(hours=14)
        house.evenings(8, days_apart=0)
    time.tzset()
    assert monday.exists() and len(backups.listed(house.data)) == 1 + thinning.LATEST


@pytest.mark.parametrize("harm", ["a blank sector", "a quotation mark", "an index", "a letter"])
def test_damage_that_a_quick_check_misses_is_found_and_not_backed_up(house, harm):
    house.play(text="FINIS")
    query(house.path, f"UPDATE encounters_encounter SET notes = '{'la' * 1000}'")
    content = house.path.read_bytes()
    if harm == "a blank sector":
        overwrite(house.path, content.index(b"la" * 256), bytes(512))
    elif harm == "a quotation mark":
        overwrite(house.path, content.index(b'FINIS"'), b"FINIS?")
    elif harm == "an index":
        overwrite(house.path, content.index(b"ours-0"), b"sour")
    else:
        overwrite(house.path, content.index("Héros".encode()), b"\xff")
    with contents.reading(house.path) as database:
        assert database.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    assert "is damaged" in house.refusal()
    with pytest.raises(contents.Damaged):
        backups.make(house.data)
    assert not list((house.data / "backups").iterdir())


def test_a_lost_log_is_pointed_out(house, capsys):
    house.play(3, killed=True)
    house.back_up()
    (backup,) = backups.listed(house.data)
    Path(f"{house.path}-wal").unlink()
    house.start()
    assert f"play --restore {backup.name}" in capsys.readouterr().out


def test_starting_afresh_leaves_a_sound_game_alone(house):
    told = house.play()
    house.start(afresh=True)
    assert story(house.path) == told and not backups.replaced(house.data)


def test_a_backup_from_a_newer_version_replaces_nothing(house):
    newer = backups.make(house.data)
    query(newer, "INSERT INTO django_migrations VALUES (9999, 'heroes', '9999_x', '2030-01-01')")
    with pytest.raises(SystemExit, match="newer version"):
        house.start(newer.name)
    assert not backups.replaced(house.data)
