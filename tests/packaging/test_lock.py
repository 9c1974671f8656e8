"""The locked versions that installers are built from."""

import tomllib
from itertools import product
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
LOCK = (ROOT / "packaging" / "lock.txt").read_text("utf-8")
SYSTEMS = [("linux", "x86_64"), ("win32", "AMD64"), ("darwin", "arm64"), ("darwin", "x86_64")]


def applying(lines, **environment):
    requirements = (Requirement(line) for line in lines if not line.startswith("#"))
    return [one for one in requirements if not one.marker or one.marker.evaluate(environment)]


@pytest.mark.parametrize(("system", "python"), list(product(SYSTEMS, ["3.11", "3.13"])), ids=str)
def test_it_has_one_allowed_version_of_all_that_the_project_asks_for(system, python):
    where = {"sys_platform": system[0], "platform_machine": system[1], "python_version": python}
    where["python_full_version"] = f"{python}.0"
    pins = applying(LOCK.splitlines(), **where)
    locked = {pin.name: str(pin.specifier).removeprefix("==") for pin in pins}
    assert len(locked) == len(pins)
    needs = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["package"]
    for need in applying(needs, **where):
        version = locked.get(canonicalize_name(need.name))
        assert version, f"{need} is not locked: run the command at the top of lock.txt"
        assert version in need.specifier, f"{need} is locked at {version}"


def test_it_names_no_registry():
    assert "://" not in LOCK
    assert "--index" not in LOCK
