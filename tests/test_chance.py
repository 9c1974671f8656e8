import ast
from pathlib import Path

import pytest

import cardak
from cardak.session.match import seed_text
from tests.chance import seed_chance

SEEDED_IN_TESTS = {"token_hex", "randbits", "choice", "compare_digest"}


def unseeded(source):
    """The lines that draw on the system's randomness in a way that `seed_chance` would miss."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(args=[]) if ast.unparse(node.func).endswith(("Random", "default_rng")):
                yield node.lineno
            case ast.Attribute(value=ast.Name("secrets")) if node.attr not in SEEDED_IN_TESTS:
                yield node.lineno
            case (
                ast.Attribute(attr="urandom" | "uuid4") | ast.ImportFrom(module="secrets" | "uuid")
            ):
                yield node.lineno


def test_the_program_has_no_chance_that_tests_leave_unseeded():
    files = Path(cardak.__file__).parent.rglob("*.py")
    assert [(path, line) for path in files for line in unseeded(path.read_bytes())] == []


@pytest.mark.parametrize("source", ["random.Random()", "secrets.token_bytes(4)", "os.urandom(4)"])
def test_unseeded_chance_is_noticed(source):
    assert list(unseeded(source)) == [1]


def test_every_test_starts_from_the_seed(monkeypatch):
    first = seed_text(None)
    assert seed_text(None) != first
    seed_chance(monkeypatch)
    assert seed_text(None) == first
