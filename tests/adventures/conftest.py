import pytest

from tests.harness import scripts
from tests.harness.evening import Evening


@pytest.fixture
def tonight(db):
    """Mira and Theo, with our adventure ready to begin."""
    evening = Evening(Mira={}, Theo={})
    scripts.smudge(evening.party)
    return evening
