from tests.tools import chaos


def test_short_chaos(tmp_path):
    report = chaos.at_home(tmp_path, seed=1, moves=300, kills=4)
    assert report.faults == {}
    assert report.counts["kills"] == 4 and report.counts["screens compared"] == 18
    for fate in ("settled as counted", "settled as lost", "tapped again"):
        assert report.counts[fate] >= 10
    assert {"gifts", "cues of a dealt tale", "moves with a drawing"} <= report.counts.keys()


def test_every_safeguard_that_the_run_can_break_is_still_there():
    for path, ours, _ in chaos.SAFEGUARDS.values():
        assert (chaos.ROOT / path).read_text().count(ours) == 1
