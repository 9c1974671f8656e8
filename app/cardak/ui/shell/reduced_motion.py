"""Reads the system's reduced-motion setting, which Qt reports from version 6.12."""

from PySide6.QtGui import QGuiApplication


def system_reduces_motion() -> bool:
    # PySide takes the second object for dead as soon as nothing holds the first.
    style = QGuiApplication.styleHints()
    hints = style.accessibility() if hasattr(style, "accessibility") else None
    if hints is None or not hasattr(hints, "motionPreference"):
        return False
    return hints.motionPreference().name == "ReducedMotion"
