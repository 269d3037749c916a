"""A picture is one of ours by name, such as "owl", or a family's drawing: "owl~0123456789".

A drawing names the one of ours that stands in for it wherever it is not to be had. So a drawing
can be deleted, or left out of a shared tale, and nothing that names it has to be rewritten.
"""

DRAWN = "(~[0-9a-f]{10})?"  # the pattern of what may follow one of our names
LENGTH = 23


def ours(picture: str) -> str:
    return picture.partition("~")[0]


def drawing_in(picture: str) -> str:
    """Its key, or nothing."""
    return picture.partition("~")[2]


def with_drawing(picture: str, key: str) -> str:
    return f"{ours(picture)}~{key}"
