import pytest

from cardak.bots import worker
from cardak.bots.hint import Hint
from cardak.bots.okey.reasons import Why
from tests.ui.games.okey.deals import MELDS
from tests.ui.games.okey.hands import OkeyHands


@pytest.fixture
def me(qtbot, window):
    return OkeyHands(qtbot, window)


@pytest.fixture
def advised_to_open(monkeypatch):
    """The Master's hint for `OPENER`. Left to himself, he finds waiting about as good."""
    hint = Hint(f"lay {MELDS}", Why.OPEN_RUNS, {"total": 102}, then=("discard K2",))
    monkeypatch.setattr(worker, "advise", lambda *_: hint)
