import re

from .harness.server import ROOT
from .tools import rules_doc


def test_the_rules_in_the_docs_are_the_apps():
    assert rules_doc.PATH.read_text("utf-8") == rules_doc.text(), (
        "Run python -m tests.tools.rules_doc"
    )


def test_every_link_and_picture_in_the_docs_is_there():
    targets = [
        page.parent / target
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
        for target in re.findall(r'(?:\]\(|src=")(?!http|#)([^)#"]+)', page.read_text("utf-8"))
    ]
    assert targets and [target for target in targets if not target.exists()] == []
