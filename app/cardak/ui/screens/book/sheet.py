"""The rule book's sheet: the table of contents on the left, and one chapter on the right."""

from typing import Any

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap
from PySide6.QtWidgets import (
    QAbstractSlider,
    QListWidget,
    QListWidgetItem,
    QScrollArea,
    QStyleOptionViewItem,
    QWidget,
)

from cardak.present.games import titles
from cardak.present.language import tr
from cardak.ui.art.brush import canvas, painting
from cardak.ui.screens.book import chapter_view as chapter_view
from cardak.ui.screens.book.contents import BookContents
from cardak.ui.screens.book.pictures import Badge, BadgeKind, paint_star
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.stack import ScreenStack
from cardak.ui.theme import BOLD, GOLD, HEAVY, INK, MUTED, font, px, scale
from cardak.ui.widgets.buttons import Button, Choice
from cardak.ui.widgets.keys import is_enter
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import STRETCH, row
from cardak.ui.widgets.sheet import Sheet

_CONTENTS, _PAGE, _HEIGHT = 330, chapter_view.WIDTH + 72, 660
_LINE, _STAR, _STEP = 48, 22, 40
_STYLE = """
QListWidget, QScrollArea {{ background: #12142a; color: #fbf3df; outline: none;
    border: {edge}px solid #4a4e72; border-radius: {radius}px; padding: {pad}px; }}
QListWidget:focus, QScrollArea:focus {{ border-color: #21efe2; }}
QListWidget::item {{ padding: 0 {pad}px; border-radius: {pad}px; }}
QListWidget::item:hover {{ background: #2c3052; }}
QListWidget::item:selected {{ background: #f2b84b; color: #2e2012; }}
QScrollBar:vertical {{ background: #12142a; width: {radius}px; }}
QScrollBar::handle:vertical {{ background: #7f83ab; border-radius: {knob}px; min-height: 30px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""
_Action = QAbstractSlider.SliderAction
_SCROLLS: dict[int, QAbstractSlider.SliderAction] = {
    Qt.Key.Key_Up: _Action.SliderSingleStepSub,
    Qt.Key.Key_Down: _Action.SliderSingleStepAdd,
    Qt.Key.Key_PageUp: _Action.SliderPageStepSub,
    Qt.Key.Key_PageDown: _Action.SliderPageStepAdd,
    Qt.Key.Key_Space: _Action.SliderPageStepAdd,
    Qt.Key.Key_Home: _Action.SliderToMinimum,
    Qt.Key.Key_End: _Action.SliderToMaximum,
}
_TURNS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class _Contents(QListWidget):
    def initViewItemOption(self, option: QStyleOptionViewItem) -> None:
        super().initViewItemOption(option)
        option.decorationPosition = QStyleOptionViewItem.Position.Right

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Space, *_TURNS):
            event.ignore()
        else:
            super().keyPressEvent(event)


class _Page(QScrollArea):
    role = "pane"

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Passes every key on to the sheet, which turns and scrolls the chapters."""
        event.ignore()


class RuleBookSheet(Sheet):
    # A showdown that comes while the player reads waits beneath the book.
    sticky = True

    def __init__(self, context: AppContext, game: str | None, tables: dict[str, Any]) -> None:
        """`tables` holds the rules of the table that the book is opened at, under its game."""
        super().__init__("", width=_CONTENTS + _PAGE + 80)
        self._context, self._tables = context, tables
        self.setAccessibleName(tr("How to play"))
        self.game = Choice(tr("Game"), titles(), game)
        self.contents, self.page = _Contents(), _Page()
        self.contents.setAccessibleName(tr("Contents"))
        self.page.setWidgetResizable(True)
        self.page.viewport().setAutoFillBackground(False)
        for view in (self.contents, self.page):
            view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._back = Button(tr("Previous"), lambda: self._turn(-1), width=150)
        self._on = Button(tr("Next"), lambda: self._turn(1), width=150)
        self._legend = QWidget()
        legend = Text(tr("marks what is different at this table"), 17, colour=MUTED)
        self._legend.setLayout(row(Badge(BadgeKind.AT_THIS_TABLE), legend, gap=6, margins=(24, 0)))
        self.add(
            row(Text(tr("How to play"), 30, HEAVY), STRETCH, self.game, gap=24),
            row(self.contents, self.page),
        )
        self.buttons.insertLayout(0, row(self._back, self._on, self._legend, gap=8))
        self.add_button(tr("Close"), primary=True)
        self.focus_first(self.page)
        self._load_game()
        self.game.chosen.connect(self._change_game)
        self.contents.currentRowChanged.connect(self._show_chapter)
        scale.follow(self._rescale)

    @property
    def chapter(self) -> str:
        return self.book.chapters[self.contents.currentRow()].key

    def turn_to(self, key: str) -> None:
        """Shows the chapter with this key, or the first if this game's book has none."""
        keys = [chapter.key for chapter in self.book.chapters]
        self.contents.setCurrentRow(keys.index(key) if key in keys else 0)

    def leave_with(self, stack: ScreenStack) -> None:
        """Closes the book when another screen comes, as when a friend starts the game."""
        self._stack, self._screen = stack, stack.current
        stack.changed.connect(self._follow_screen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SCROLLS:
            self.page.verticalScrollBar().triggerAction(_SCROLLS[event.key()])
        elif event.key() in _TURNS:
            self._turn(_TURNS[event.key()])
        elif is_enter(event) and self.contents.hasFocus():
            self.page.setFocus()
        else:
            super().keyPressEvent(event)

    def _follow_screen(self) -> None:
        if self._stack.current is not self._screen and not self.isHidden():
            self.dismiss()

    def _load_game(self) -> None:
        """Loads the chosen game's rule book, and lists its chapters."""
        game = self.game.value
        self.book = BookContents(game, self._context.settings, self._tables.get(game))
        with QSignalBlocker(self.contents):
            self.contents.clear()
        marked = [self.book.is_marked(chapter.blocks) for chapter in self.book.chapters]
        self._legend.setVisible(any(marked))
        for chapter, differs in zip(self.book.chapters, marked, strict=True):
            item = QListWidgetItem(chapter.title, self.contents)
            if differs:
                different = tr("This table plays some of this differently.")
                item.setIcon(_star())
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, different)

    def _change_game(self) -> None:
        key = self.chapter
        self._load_game()
        self._rescale()
        self.turn_to(key)

    def _turn(self, by: int) -> None:
        if 0 <= (number := self.contents.currentRow() + by) < self.contents.count():
            self.contents.setCurrentRow(number)

    def _show_chapter(self, number: int) -> None:
        chapter = self.book.chapters[number]
        shown = chapter_view.ChapterView(self.book, chapter)
        self.page.setWidget(shown)
        shown.setAutoFillBackground(False)
        self.page.setAccessibleName(chapter.title)
        self.page.setAccessibleDescription("\n".join(shown.read_out()))
        for button, end in ((self._back, 0), (self._on, self.contents.count() - 1)):
            if number == end and button.hasFocus():
                self.page.setFocus()
            button.setEnabled(number != end)

    def _rescale(self) -> None:
        style = _STYLE.format(edge=max(1, px(2)), radius=px(14), pad=px(6), knob=px(6))
        for view, width in ((self.contents, _CONTENTS), (self.page, _PAGE)):
            view.setStyleSheet(style)
            view.setFixedSize(px(width), px(_HEIGHT))
        self.page.verticalScrollBar().setSingleStep(px(_STEP))
        self.contents.setFont(font(18, BOLD))
        self.contents.setIconSize(QSize(px(_STAR), px(_STAR)))
        for number in range(self.contents.count()):
            self.contents.item(number).setSizeHint(QSize(0, px(_LINE)))


def _star() -> QIcon:
    icon, size = QIcon(), QSizeF(96, 96)
    for mode, colour in ((QIcon.Mode.Normal, GOLD), (QIcon.Mode.Selected, INK)):
        image = canvas(size, 1)
        with painting(image) as painter:
            paint_star(painter, QRectF(image.rect()), colour)
        icon.addPixmap(QPixmap.fromImage(image), mode)
    return icon


def show(navigator: Navigator, game: str | None = None, page: str | None = None) -> None:
    """Opens the book at "rules", "advice", "controls" or "review", or at any chapter's key.

    What is not named follows from what is on show. A book that is open already is only turned.
    """
    stack, screen = navigator.stack, navigator.stack.current
    if book := next((sheet for sheet in stack.sheets if isinstance(sheet, RuleBookSheet)), None):
        book.game.set_value(game or book.game.value)
        book.turn_to(page or book.chapter)
        return
    about = [one for one in (*reversed(stack.sheets), screen) if one and one.game_name]
    # A sheet that sets up a new game is not about the table beneath it.
    at_table = screen and about == [screen]
    tables = {screen.game_name or "": screen.table_rules} if screen and at_table else {}
    book = RuleBookSheet(navigator.context, game or (about[0].game_name if about else None), tables)
    book.turn_to(page or ("review" if screen and at_table and screen.is_review else "rules"))
    book.leave_with(stack)
    stack.open(book)
