"""The taps that a page offers, worked out from its HTML as htmx and our scripts would send them."""

from urllib.parse import parse_qsl, urlsplit

from .panels import opened_by


def _controls(node, who):
    for child in node.children:
        barred = who and (who in (child.attrs.get("data-not") or ""))
        if child.tag != "template" and not barred and "disabled" not in child.attrs:
            yield child
            yield from _controls(child, who)


def defaults(form, fill):
    """A form's fields as they are when its panel opens."""
    values, who = [], fill.get("who")
    boxes = [one.attrs for one in form.all("input", name="target", data_fill_in=True)]
    if boxes and "target" not in fill and not any("checked" in box for box in boxes):
        values.append(("target", boxes[0]["value"]))  # a child picks one first
    for field in _controls(form, who):
        attrs = field.attrs
        if field.tag == "select":
            options = list(_controls(field, who))
            usual = [one for one in options if who and who in one.attrs.get("data-usual-for", "")]
            value = (usual or options)[0].attrs["value"]
        elif attrs.get("type") in ("checkbox", "radio"):
            filled = fill.get(attrs.get("data-fill-in"))
            if attrs.get("value") == filled if filled else "checked" in attrs:
                values.append((attrs["name"], attrs.get("value", "on")))
            continue
        elif field.tag in ("input", "textarea"):
            value = attrs.get("value", field.text)
        else:
            continue
        values.append((attrs["name"], fill.get(attrs.get("data-fill-in"), value)))
    return values


def _tap(button, fill):
    form = button.parent
    while form and form.tag != "form":
        form = form.parent
    address = button.attrs.get("hx-post")
    if not address and form and button.attrs.get("type") != "button":
        address = form.attrs.get("hx-post")
    if not address:
        return None
    values = defaults(form, fill) if form else []
    own = [(button.attrs["name"], button.attrs["value"])] if "name" in button.attrs else []
    for extra in (own, parse_qsl(urlsplit(address).query)):
        values = [pair for pair in values if pair[0] not in dict(extra)] + extra
    return values


def offered(page):
    """Each tap of a page `with_panels`, as name-value pairs, but for those that need typing."""
    taps, seen, places = [], set(), [(page, {})]
    panels = {one.attrs["id"]: one for one in page.all("template", id=True)}
    while places:
        place, fill = places.pop()
        for button in _controls(place, fill.get("who")):
            if button.tag != "button" or "data-enter" in button.attrs:
                continue
            if (name := opened_by(button)) and (address := button.attrs["hx-get"]) not in seen:
                seen.add(address)
                places.append((panels[f"panel-{name}"], dict(parse_qsl(urlsplit(address).query))))
            elif tap := _tap(button, fill):
                taps.append(tap)
    return taps
