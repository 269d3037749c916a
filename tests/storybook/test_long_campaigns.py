"""Cost follows what is asked for. These count rows and bytes; the benchmark has the times."""

import json
import threading
from unittest import mock

import pytest
from django.db import connection

from encounters.archive import exporting, importing
from encounters.models import Creature, LibraryPower, LogEntry, UndoStep
from encounters.play.store import formats, snapshots
from heroes.models import Party
from talesandtails.web import right_of_way
from tests.harness import scripts
from tests.harness.files import export, import_party, upload
from tests.harness.forms import edit
from tests.harness.nights import stop_until_tomorrow


def play_nights(evening, count):
    for _ in range(count):
        evening.do("speck", who="Mira")
        evening.do("apply", who="Theo", condition="stuck")
        evening.do("long_rest")
        stop_until_tomorrow(evening)


def entries_read(evening, path, reader=None):
    with mock.patch.object(formats, "read_events", wraps=formats.read_events) as read:
        evening.page(reader, path)
    return read.call_count


def test_a_chapter_reads_as_much_of_a_long_log_as_of_a_short_one(evening):
    counts = []
    for nights in (3, 30):
        play_nights(evening, nights)
        evening.page(None, "storybook/")
        counts.append([entries_read(evening, f"storybook/2/{page}") for page in ("", "edit/")])
    assert counts[0] == counts[1]


def test_the_contents_read_as_much_of_a_long_log_as_of_a_short_one(evening):
    child, counts = evening.child("Mira"), []
    for nights in (3, 6):
        play_nights(evening, nights)
        evening.page(child, "storybook/")
        counts.append(entries_read(evening, "storybook/", child))
    assert counts[0] == counts[1]


def test_children_get_the_contents_and_turn_to_the_next_chapter(evening):
    scene = scripts.scene(evening.party, "Hill", kind="story", chapter="Up", words="Once.")
    evening.do("begin_scene", scene=scene.key)
    play_nights(evening, 3)
    edit(evening, f"{evening.url}storybook/2/edit/", **{"title-2-0": "Pebbles"})
    child = evening.child("Mira")
    contents = evening.page(child, "storybook/")
    names = [" ".join(link.text.split()) for link in contents.one(id="contents").all("a")]
    assert names == ["Our own adventures", "Chapter 1: Up", "Chapter 2: Pebbles", "Chapter 3"]
    assert "Once." not in contents.text and "Once." in evening.page(None, "storybook/").text
    assert evening.page(child, "storybook/2/").all(id="turn-on", value=f"{evening.url}storybook/3/")


def test_undoing_a_whole_night_takes_its_chapter_out_and_redo_puts_it_back(evening):
    def last_chapter():
        pages = (evening.client.get(f"{evening.url}storybook/{n}/") for n in (3, 2, 1))
        return next(3 - at for at, page in enumerate(pages) if page.status_code == 200)

    play_nights(evening, 2)
    evening.do("speck", who="Mira")
    evening.do("apply", who="Theo", condition="stuck")
    evening.do("long_rest")
    assert last_chapter() == 3
    for move, last in (("undo", 1), ("redo", 3)):
        for _ in range(6):
            evening.do(move)
        assert last_chapter() == last


def test_a_snapshot_holds_each_power_once(evening):
    mine = {"narrator": evening.narrator}
    powers = [LibraryPower.objects.create(name=f"Zap {n}", **mine).key for n in range(8)]
    imp = Creature.objects.create(name="Imp", max_hp=1, dodge=1, powers=powers, **mine)
    evening.do("add_creature", creature=imp.pk, copies=30)
    table = evening.game.table
    evening.do("speck", who="Theo")
    packed = bytes(UndoStep.objects.latest("depth").snapshot)
    assert snapshots.zlib.decompress(packed).count(b"Zap 3") == 1
    assert snapshots.thaw(packed, table.rulebook) == table


@pytest.mark.django_db(transaction=True)
def test_an_export_holds_no_lock_while_it_works_and_is_of_one_moment(evening, monkeypatch):
    monkeypatch.setattr("encounters.limits.UNDO_STEPS", 4)
    play_nights(evening, 3)
    before = export(evening)

    def with_moves_between(steps):
        for step in steps:
            assert not connection.in_atomic_block
            if evening.game.undo:
                evening.do("undo")
            yield step

    monkeypatch.setattr(exporting, "giving_way", with_moves_between)
    assert export(evening) == before and not evening.game.undo


@pytest.mark.django_db(transaction=True)
def test_an_import_is_out_of_sight_until_it_is_whole(evening, monkeypatch):
    play_nights(evening, 2)
    content, entries = export(evening), LogEntry.objects.count()

    def watched(steps):
        for step in steps:
            assert not connection.in_atomic_block and evening.narrator.parties.count() == 1
            yield step

    monkeypatch.setattr(importing, "giving_way", watched)
    with mock.patch.object(importing.library, "merge", side_effect=OSError), pytest.raises(OSError):
        upload(evening.client, "/import/", content)
    assert (Party.with_arriving.count(), LogEntry.objects.count()) == (1, entries)
    assert json.loads(export(import_party(evening, content))) == json.loads(content)


def test_long_work_waits_for_a_tap_that_is_in(monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT", 60)
    done = []
    work = threading.Thread(target=lambda: done.extend(right_of_way.giving_way(["work"])))
    with right_of_way.going_first():
        work.start()
        work.join(0.05)
        done.append("tap")
    work.join()
    assert done == ["tap", "work"]
