"""Just enough of a DOM to read our pages without a browser."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

VOID = {"input", "br", "meta", "link", "img", "hr"}


@dataclass(eq=False)
class Node:
    tag: str
    attrs: dict
    parent: "Node | None" = None
    content: list = field(default_factory=list)

    @property
    def children(self):
        return [child for child in self.content if isinstance(child, Node)]

    @property
    def text(self):
        return "".join(child if isinstance(child, str) else child.text for child in self.content)

    def all(self, tag=None, **attrs):
        """Descendants. An attribute given as True only has to be there."""
        found = []
        for child in self.children:
            held = [(child.attrs, name.replace("_", "-"), value) for name, value in attrs.items()]
            if tag in (None, child.tag) and all(
                name in has if value is True else has.get(name) == value
                for has, name, value in held
            ):
                found.append(child)
            found += child.all(tag, **attrs)
        return found

    def one(self, tag=None, **attrs):
        (found,) = self.all(tag, **attrs)
        return found

    def shape(self):
        """Equal for equal markup, whatever blank lines lie between its elements."""
        content = [one for one in self.content if not (isinstance(one, str) and one.isspace())]
        inside = [child if isinstance(child, str) else child.shape() for child in content]
        # A browser tidies the spaces in `class` whenever htmx marks the element.
        return self.tag, self.attrs | {"class": (self.attrs.get("class") or "").split()}, inside


class _Builder(HTMLParser):
    def __init__(self):
        super().__init__()
        self.root = self.at = Node("document", {})

    def handle_starttag(self, tag, attrs):
        self.handle_startendtag(tag, attrs)
        if tag not in VOID:
            self.at = self.at.content[-1]

    def handle_startendtag(self, tag, attrs):
        node = Node(tag, dict(attrs), self.at)
        self.at.content.append(node)

    def handle_endtag(self, tag):
        assert self.at.tag == tag, f"</{tag}> closes <{self.at.tag}>"
        self.at = self.at.parent

    def handle_data(self, data):
        self.at.content.append(data)


def parse(html):
    builder = _Builder()
    builder.feed(html.decode() if isinstance(html, bytes) else html)
    return builder.root
