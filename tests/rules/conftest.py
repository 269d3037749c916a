import pytest

from encounters.rules.table import Character, Table


@pytest.fixture
def pip():
    return Character("pip", "Pip", True, 8, 9, warm=2, hope=1)


@pytest.fixture
def fen():
    return Character("fen", "Fen", True, 10, 10, hope=1)


@pytest.fixture
def fox():
    return Character("fox", "Fox", False, 5, 5, dodge=12)


@pytest.fixture
def t(pip, fen, fox):
    """Story mode. `turns.start(t, t.present)` makes it Pip's turn, then Fen's, then the Fox's."""
    return Table([pip, fen, fox])
