"""Finds `resources/`: inside the package once it is installed, beside `app/` in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "resources"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1] / "resources"


def resource(*parts: str) -> Path:
    """The path of a shipped file, as in `resource("art", "icon.svg")`."""
    return _ROOT.joinpath(*parts)
