import pytest

from tests.web.browser import Browser
from tests.web.tables import WebNetwork


@pytest.fixture
def network(qtbot):
    made = []

    def make(*args, **more):
        made.append(WebNetwork(*args, **more))
        return made[-1]

    yield make
    for one in made:
        one.close()


@pytest.fixture(scope="module")
def chromium(qapp):
    made = Browser()
    yield made
    made.close()


@pytest.fixture
def browser(chromium):
    chromium.start()
    yield chromium
    errors = list(chromium.errors)
    chromium.call("Page.navigate", url="about:blank")
    assert errors == []
