"""Tests and benchmarks never import each other, and training imports neither."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FORBIDDEN = {
    "app": {"benchmarks", "tests", "training"},
    "benchmarks": {"tests"},
    "tests": {"benchmarks"},
    "training": {"benchmarks", "tests"},
}


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_a_folder_keeps_to_its_own_imports(folder):
    imports = {path: set(imported_packages(path)) for path in (ROOT / folder).rglob("*.py")}
    assert any("cardak" in packages for packages in imports.values())
    assert [path for path, packages in imports.items() if packages & FORBIDDEN[folder]] == []
