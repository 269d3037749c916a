from talesandtails.program import backups
from tests.harness import paper
from tests.harness.remote import child

from .household import enter, start_with


def test_a_backup_in_which_a_childs_drawing_waits_can_be_restored(demo_server):
    narrator = enter(demo_server)
    mira, key = child(narrator, "Mira"), narrator.keys()["Mira"]
    parts = [
        (b'name="kind"', b"hero"),
        (b'name="hero"', key.encode()),
        (b'name="sheet"; filename="sheet.jpg"', paper.monster_photo()),
    ]
    sent = b"".join(
        b"--edge\r\nContent-Disposition: form-data; %b\r\n\r\n%b\r\n" % part for part in parts
    )
    kind = {"Content-Type": "multipart/form-data; boundary=edge"}
    assert "waiting" in mira.request(f"{narrator.party}hero/pad/", sent + b"--edge--\r\n", **kind)
    backup = backups.make(demo_server.data)
    demo_server.stop()

    start_with(demo_server, "--restore", backup.name)
    assert "do=answer_drawing" in narrator.request(narrator.party)
