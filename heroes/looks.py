"""The animals and colours that a hero can be. static/art/heroes.svg draws them."""

ANIMALS = (
    "fox",
    "rabbit",
    "cat",
    "dog",
    "bear",
    "mouse",
    "owl",
    "otter",
    "hedgehog",
    "frog",
    "raccoon",
    "turtle",
)
COLOURS = ("natural", "ginger", "honey", "cocoa", "silver", "snow", "berry", "sky")


def choices(names: tuple[str, ...]) -> list[tuple[str, str]]:
    return [(name, name.title()) for name in names]
