"""The one source of what the installers say about Çardak, and of where they are built."""

import platform
import tomllib
from pathlib import Path
from string import Template

from cardak import __version__

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICON = ROOT / "resources" / "art" / "icon.svg"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]

NAME: str = _PROJECT["name"]
SUMMARY: str = _PROJECT["description"]
VERSION = __version__
TITLE = "Çardak"
DESCRIPTION = (
    "Play 101 Okey, Classic Okey, Oklahoma Gin and Pineapple open-face poker with friends, or "
    "against computer neighbours at four levels, in quick games, a league or a summer of evenings. "
    "There is no money, account, advertising or telemetry."
)
RECORD_SUFFIX = "cardak"
RECORD_TYPE = "application/x-cardak-record"
RECORD_TITLE = f"{TITLE} game"

# Stand-ins under reserved domains. docs/installers.md says when to replace them.
APP_ID = "org.example.cardak"
PUBLISHER = f"{TITLE} maintainers"
EMAIL = "maintainers@cardak.example"


def download(system: str, suffix: str) -> Path:
    """Where a finished file goes, as in `dist/cardak-0.1.0-macos-arm64.dmg`."""
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return DIST / f"{NAME}-{VERSION}-{system}-{machine}{suffix}"


def filled(template: str, **facts: object) -> str:
    """A file of `templates/` with each `@NAME` replaced, by a constant above or by a fact."""
    constants = {name: value for name, value in globals().items() if name.isupper()}
    text = (Path(__file__).parent / "templates" / template).read_text("utf-8")
    return _Template(text).substitute(constants, **facts)


class _Template(Template):
    # NSIS has its own use for the dollar sign.
    delimiter = "@"
