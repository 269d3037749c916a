"""What a finger does on the drawing pad, as points from 0 to 1 across and down the sheet."""

from math import cos, sin, tau

RING = [(0.5 + 0.3 * cos(tau * at / 16), 0.5 + 0.3 * sin(tau * at / 16)) for at in range(18)]
MIDDLE, ON_THE_RING, CORNER = (0.5, 0.5), RING[4], (0.05, 0.05)
BLANK, RED, YELLOW = [0, 0, 0, 0], [229, 57, 53, 255], [255, 217, 46, 255]

COLOUR_AT = """([x, y]) => {
    const sheet = document.getElementById("sheet");
    return [...sheet.getContext("2d").getImageData(x * sheet.width, y * sheet.height, 1, 1).data];
}"""
WORDS_IN_SIGHT = """() => {
    const [texts, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (texts.nextNode()) {
        const { data, parentElement } = texts.currentNode;
        if (data.trim() && parentElement.getBoundingClientRect().width > 1) found.push(data);
    }
    return found;
}"""


def on_screen(box, points):
    return [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in points]
