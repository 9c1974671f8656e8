"""Numbers and dates as the player's language writes them."""

from PySide6.QtCore import QDateTime, QLocale

from cardak.present.language import tr


def number(value: float, decimals: int = 0) -> str:
    # Adding nought turns a negative zero into a plain one.
    return QLocale().toString(round(value, decimals) + 0.0, "f", decimals).replace("-", "−")


def points_text(value: float, decimals: int, *, sign: bool = False) -> str:
    """Formats a review's points to its game's decimals. With `sign`, a gain has its plus."""
    return "+" * (sign and round(value, decimals) > 0) + number(value, decimals)


def percent(share: float) -> str:
    return tr("{number}%", number=number(share * 100))


def likelihood(share: float) -> str:
    """Formats a share, and rounds none to "never" or "always"."""
    return percent(share if share in (0, 1) else min(max(share, 0.01), 0.99))


def day(seconds: int) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds), "d MMM yyyy")


def moment(seconds: int) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds), "d MMM yyyy, HH:mm")
