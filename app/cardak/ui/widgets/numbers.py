"""Numbers and dates as the player's language writes them."""

from PySide6.QtCore import QDateTime, QLocale

from cardak.present.language import tr


def number(value: float, decimals: int = 0) -> str:
    # Adding nought turns a negative zero into a plain one.
    return QLocale().toString(round(value, decimals) + 0.0, "f", decimals).replace("-", "−")


def tenths(value: float, *, sign: bool = False) -> str:
    """Formats points to one decimal. With `sign`, a gain has its plus."""
    return "+" * (sign and round(value, 1) > 0) + number(value, 1)


def percent(share: float) -> str:
    return tr("{number}%", number=number(share * 100))


def likelihood(share: float) -> str:
    """Formats a share, and rounds none to "never" or "always"."""
    return percent(share if share in (0, 1) else min(max(share, 0.01), 0.99))


def day(seconds: int) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds), "d MMM yyyy")


def moment(seconds: int) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds), "d MMM yyyy, HH:mm")
