"""Colours, the typeface, and the scale that everything is drawn at.

Sizes in the code are in *units*: pixels of a 1440×900 window. `px` turns them into the pixels of
the window as it is now.
"""

from collections.abc import Callable
from functools import lru_cache

import fontpkg_nunito
from PySide6.QtCore import QObject, QRectF, QSize, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

NIGHT = QColor("#171a2e")
DUSK = QColor("#2c3052")
CREAM = QColor("#fbf3df")
MUTED = QColor("#cfc9bd")
GOLD = QColor("#f2b84b")
TEAL = QColor("#19b8ae")
CORAL = QColor("#ff9d8a")
INK = QColor("#2e2012")

REGULAR = QFont.Weight.DemiBold
BOLD = QFont.Weight.Bold
HEAVY = QFont.Weight.ExtraBold

FULL_SIZE = QSize(1440, 900)
#: The width of the panel that opens beside a screen.
SIDE_WIDTH = 320
_STEP = 200


class _Scale(QObject):
    changed = Signal()
    unit = 1.0

    def fit(self, size: QSize, beside: float = 0) -> None:
        """Fits a screen into this size, with so many units left free `beside` it."""
        unit = min(size.width() / (FULL_SIZE.width() + beside), size.height() / FULL_SIZE.height())
        unit = max(1, int(unit * _STEP)) / _STEP
        if unit != self.unit:
            self.unit = unit
            self.changed.emit()

    def follow(self, rescale: Callable[[], None]) -> None:
        """Calls a widget's method now, and again whenever the scale changes."""
        rescale()
        self.changed.connect(rescale)


scale = _Scale()


def px(units: float) -> int:
    return round(units * scale.unit)


def box(left: float, top: float, width: float, height: float) -> QRectF:
    """A rectangle given in units, on whole pixels."""
    return QRectF(px(left), px(top), px(width), px(height))


def font(units: float, weight: QFont.Weight = REGULAR, *, italic: bool = False) -> QFont:
    return pixel_font(px(units), weight, italic)


@lru_cache(maxsize=128)
def pixel_font(pixels: int, weight: QFont.Weight = REGULAR, italic: bool = False) -> QFont:
    made = QFont(fontpkg_nunito.FAMILY)
    made.setPixelSize(max(1, pixels))
    # Qt sees only the default instance of this variable font, and would fake any bold weight.
    made.setVariableAxis(QFont.Tag("wght"), weight.value)
    made.setItalic(italic)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made


def smaller(style: QFont) -> QFont:
    shrunk = QFont(style)
    shrunk.setPixelSize(max(1, style.pixelSize() - 1))
    return shrunk


def faded(colour: QColor | str, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result


def dress(app: QApplication) -> None:
    """Gives the application its typeface and its night colours."""
    for path in sorted((fontpkg_nunito.ROOT / "files").glob("*.ttf")):
        # On Windows, FreeType cannot open a path with letters such as ğ, as in a user's name.
        QFontDatabase.addApplicationFontFromData(path.read_bytes())
    app.setFont(pixel_font(14))
    palette = QPalette(DUSK, NIGHT)
    role = QPalette.ColorRole
    for text in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(text, CREAM)
        palette.setColor(QPalette.ColorGroup.Disabled, text, faded(CREAM, 0.4))
    palette.setColor(role.Base, NIGHT)
    palette.setColor(role.PlaceholderText, faded(CREAM, 0.55))
    palette.setColor(role.Highlight, GOLD)
    palette.setColor(role.HighlightedText, INK)
    palette.setColor(role.ToolTipBase, CREAM)
    palette.setColor(role.ToolTipText, INK)
    app.setPalette(palette)
