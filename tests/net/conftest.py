import pytest

from tests.net.internet import internet, servers  # noqa: F401
from tests.net.wires import Network


@pytest.fixture
def network(qtbot):
    made = []

    def make(*args, **more):
        made.append(Network(*args, **more))
        return made[-1]

    yield make
    for one in made:
        one.close()
