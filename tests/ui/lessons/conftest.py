import pytest


@pytest.fixture(autouse=True)
def no_lesson_is_offered():
    """Here it is."""
