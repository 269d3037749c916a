import pytest

from encounters.adventures import ours
from tests.harness.evening import Evening


@pytest.fixture
def tonight(db):
    """Mira and Theo, with our adventure ready to begin."""
    evening = Evening(Mira={}, Theo={})
    ours.add_once(evening.party)
    return evening
