"""The sign that a table has house rules, and the sheet that lists them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardak.present.house_rules import (
    all_options,
    default_rules_text,
    differences,
    in_force,
    summary,
)
from cardak.present.language import tr
from cardak.ui.art.brush import BLACK, LEFT, grown, painting, rounded, text_width, write
from cardak.ui.models.rules import RulesModel
from cardak.ui.shell.stack import ScreenStack
from cardak.ui.theme import BOLD, CREAM, DUSK, GOLD, HEAVY, NIGHT, box, faded, font, px, scale
from cardak.ui.views.rules import RuleDetails, RulesView
from cardak.ui.widgets.buttons import Pressable
from cardak.ui.widgets.controls import paint_ring
from cardak.ui.widgets.plate_list import paint_diamond
from cardak.ui.widgets.sheet import Sheet

_FOLDED, _WIDEST, _TALL = 72, 940, 60
#: The room beside the words.
_BEFORE, _AFTER = 42, 18


def rules_sheet(game: str, rules: Any, details: RuleDetails) -> Sheet:
    """What differs from the default at a table, each with its sentence."""
    chosen = in_force(game, rules)
    lead = default_rules_text(changed=bool(chosen))
    sheet = Sheet(tr("House rules"), lead, width=960 if chosen else 620)
    if chosen:
        options = [one for one in all_options(game) if one.key in chosen]
        model = RulesModel(options, chosen)
        shown = [make(model) for key, make in details.items() if key in chosen]
        sheet.add(RulesView(model, tallest=170 if shown else 620), *shown)
    sheet.add_button(tr("Close"), primary=True)
    return sheet


class RulesSign(Pressable):
    """Names as many of the house rules as it has room for. Folded, it only counts them."""

    def __init__(
        self,
        stack: ScreenStack,
        game: str,
        rules: Any,
        details: RuleDetails,
        *,
        widest: float = _WIDEST,
    ) -> None:
        super().__init__(tr("House rules"), lambda: stack.open(rules_sheet(game, rules, details)))
        self._summary: Callable[..., str] = partial(summary, game, rules)
        self._widest, self._count, self._line = widest, len(differences(game, rules)), ""
        self._banners: Sequence[QWidget] = ()
        self._left = self._room = 0.0
        self.setAccessibleDescription(self._summary())
        self.setToolTip(self.text())
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    @classmethod
    def of(
        cls, stack: ScreenStack, game: str, rules: Any, details: RuleDetails, **look: float
    ) -> "RulesSign | None":
        """A sign for these rules, unless they are the default ones."""
        return cls(stack, game, rules, details, **look) if differences(game, rules) else None

    @property
    def folded(self) -> bool:
        return any(not banner.isHidden() for banner in self._banners)

    @property
    def line(self) -> str:
        """The rules that it names now."""
        return "" if self.folded else self._line

    def hang(self, screen: QWidget, *banners: QWidget) -> None:
        """Shares the strip above a table with these banners, and folds while one of them speaks."""
        self.setParent(screen)
        self._banners = banners
        for banner in self._banners:
            banner.installEventFilter(self)

    def lay_out(self, left: float, right: float) -> tuple[float, float]:
        """Takes the strip's left end, and returns what is left for the banners."""
        self._left, self._room = left, right - left
        self._place()
        return left + _FOLDED, right

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._place()
        return False

    def sizeHint(self) -> QSize:
        room = px(min(self._widest, self._room or self._widest) - _BEFORE - _AFTER)
        self._line = self._summary(lambda line: text_width(line, font(17, BOLD)) <= room)
        words = max(
            text_width(self._line, font(17, BOLD)), text_width(self.text(), font(15, HEAVY))
        )
        return QSize(round(min(words + 2, room)) + px(_BEFORE + _AFTER), px(_TALL))

    def paintEvent(self, event: QPaintEvent) -> None:
        body = grown(QRectF(self.rect()), -px(3))
        with painting(self) as painter:
            rounded(painter, body.translated(0, px(2)), px(14), faded(BLACK, 0.3))
            rounded(painter, body, px(14), DUSK if self.underMouse() else NIGHT, faded(GOLD, 0.7))
            mark = QPointF(body.left() + px(17 if self.folded else 21), body.center().y())
            paint_diamond(painter, mark, px(10), GOLD)
            if self.folded:
                figure = body.adjusted(px(27), 0, -px(6), 0)
                write(painter, figure, str(self._count), font(21, HEAVY), CREAM)
            else:
                upper = body.adjusted(px(_BEFORE - 3), px(5), -px(8), -body.height() / 2)
                write(painter, upper, self.text(), font(15, HEAVY), GOLD, LEFT)
                lower = upper.translated(0, upper.height() - px(1))
                write(painter, lower, self._line, font(17, BOLD), CREAM, LEFT)
            if self.ringed:
                paint_ring(painter, body, px(14))

    def _place(self) -> None:
        width = _FOLDED if self.folded else self.sizeHint().width() / scale.unit
        self.setGeometry(box(self._left - 10, 5, width, _TALL).toRect())
        self.update()
