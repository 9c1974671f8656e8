import pytest


@pytest.fixture(autouse=True)
def no_lesson_is_offered():
    """Here it is."""


@pytest.fixture
def window(window):
    """Painting is much of a lesson's cost, so only the tests that ask for it paint."""
    window.setUpdatesEnabled(False)
    return window
