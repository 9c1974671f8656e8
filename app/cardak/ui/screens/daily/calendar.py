"""A month of deals of the day, with the lead that each one that was played came to."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cardak.present.language import tr
from cardak.ui.art.brush import CENTRE, WHITE, grown, paint_ring, painting, rounded, write
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, MUTED, TEAL, faded, font, px
from cardak.ui.widgets.buttons import Choice, Pressable
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import BoxLayout, row
from cardak.ui.widgets.numbers import points_text

_WEEK = 7


class Day(NamedTuple):
    open: bool
    begun: bool = False
    lead: float | None = None


def date_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMMM yyyy")


def month_text(day: date) -> str:
    name = QLocale().standaloneMonthName(day.month)
    return f"{name[:1].upper()}{name[1:]} {day.year}"


def lead_text(lead: float) -> str:
    return points_text(lead, 1, sign=True)


def weekdays() -> BoxLayout:
    locale, line = QLocale(), row(gap=0)
    for step in range(_WEEK):
        number = (locale.firstDayOfWeek().value - 1 + step) % _WEEK + 1
        name = locale.standaloneDayName(number, QLocale.FormatType.ShortFormat)
        line.add(Text(name, 15, BOLD, MUTED, align=CENTRE), stretch=1)
    return line


class Month(Choice):
    """The days of the month of `chosen`. The arrow keys move through them."""

    def __init__(self, chosen: date, today: date, state_of: Callable[[date], Day]) -> None:
        self._today, self._state_of = today, state_of
        first, count = monthrange(chosen.year, chosen.month)
        days = (chosen.replace(day=number) for number in range(1, count + 1))
        skip = (first + 1 - QLocale().firstDayOfWeek().value) % _WEEK
        options = {day: str(day.day) for day in days}
        super().__init__(month_text(chosen), options, chosen, height=70, grid=(_WEEK, skip))

    def _make_button(self, value: date, label: str, height: float) -> tuple[Pressable, int]:
        return _DayButton(value, self._state_of(value), value == self._today, height), 1


class _DayButton(Pressable):
    def __init__(self, day: date, state: Day, is_today: bool, height: float) -> None:
        super().__init__(str(day.day))
        self._state, self._is_today, self._height = state, is_today, height
        self.setEnabled(state.open)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(date_text(day))
        told = tr("In progress") if state.begun else tr("Not played yet")
        if state.lead is not None:
            told = f"{tr('Lead')} {lead_text(state.lead)}"
        self.setAccessibleDescription(f"{tr('Today')}. {told}" if is_today else told)

    def sizeHint(self) -> QSize:
        return QSize(px(self._height), px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        body, state = grown(QRectF(self.rect()), -px(3)), self._state
        light = 0.02 if not state.open else 0.13 if self.underMouse() else 0.07
        fill = faded(WHITE, light) if state.lead is None else faded(TEAL, 0.14 + light)
        mark = lead_text(state.lead) if state.lead is not None else "…" * state.begun
        mark = mark or (tr("Today") if self._is_today else "")
        ink = GOLD if self._is_today else CREAM if state.open else faded(CREAM, 0.5)
        upper = body.adjusted(0, px(2), 0, -px(24)) if mark else body
        with painting(self) as painter:
            rounded(painter, body, px(12), fill, GOLD if self.isChecked() else None, px(2.5))
            write(painter, upper, self.text(), font(22, HEAVY), ink)
            ink = CORAL.lighter(110) if (state.lead or 0) < 0 else CREAM
            write(painter, body.adjusted(2, px(34), -2, -px(5)), mark, font(15, BOLD), ink)
            if self.ringed:
                paint_ring(painter, body, px(13))
