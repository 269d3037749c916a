"""Two narrators and four children play at once, through kills, cuts, repeats and lost answers."""

from tests.harness.server import ROOT

from .run import at_home, hosted
from .safeguards import SAFEGUARDS

__all__ = ["ROOT", "SAFEGUARDS", "at_home", "hosted"]
