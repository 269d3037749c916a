import re

from .harness.server import ROOT
from .tools import rules_doc

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def links(page):
    """Each as the file that it leads to, and any heading there."""
    found = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', page.read_text("utf-8"))
    return [((page.parent / path).resolve() if path else page, heading) for path, heading in found]


def headings(page):
    titles = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def test_the_rules_in_the_docs_are_the_apps():
    assert rules_doc.PATH.read_text("utf-8") == rules_doc.text(), (
        "Run python -m tests.tools.rules_doc"
    )


def test_every_link_and_picture_in_the_docs_is_there():
    every = [link for page in PAGES for link in links(page)]
    assert every and [path for path, _ in every if not path.exists()] == []
    assert [(path, part) for path, part in every if part and part not in headings(path)] == []


def test_the_readme_leads_to_every_page():
    readme = ROOT / "README.md"
    assert set(PAGES) - {path for path, _ in links(readme)} == {readme}
