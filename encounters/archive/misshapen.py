"""What reading a misshapen file can raise, and saying where in the file that was."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

MISSHAPEN = (
    msgspec.MsgspecError,
    ValueError,
    OverflowError,
    LookupError,
    TypeError,
    AttributeError,
)


@contextmanager
def within(place: str) -> Iterator[None]:
    """For a part that is read by itself. Its error becomes one of the whole file."""
    try:
        yield
    except MISSHAPEN as error:
        cause, _at, inner = str(error).removesuffix("`").partition(" - at `$")
        raise msgspec.ValidationError(f"{cause} - at `$.{place}{inner}`") from error
