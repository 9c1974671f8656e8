import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def scratch_home(tmp_path, monkeypatch):
    """No test may touch the files of whoever runs it, or depend on their language."""
    monkeypatch.setenv("CARDAK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
