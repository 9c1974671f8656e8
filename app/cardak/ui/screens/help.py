"""How to play: each game's rules in brief, and how its table is worked."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from PySide6.QtWidgets import QStackedWidget, QWidget

from cardak.ui.kit.buttons import Choice
from cardak.ui.kit.labels import Text
from cardak.ui.kit.layout import STRETCH, column, row
from cardak.ui.kit.sheet import Sheet
from cardak.ui.language import tr
from cardak.ui.screens.games import game_cards
from cardak.ui.screens.review import help as review_help
from cardak.ui.theme import GOLD, HEAVY

if TYPE_CHECKING:
    from cardak.ui.flow import Flow

_REVIEW = 2


def show(flow: "Flow", game: str | None = None, page: str = "rules") -> None:
    """Opens the book at "rules", "advice", "controls" or "review" of a game, or of the table's."""
    screen = flow.host.current
    flow.host.open(HelpSheet(game or (screen and screen.game_name), review=page == "review"))


class Topic(NamedTuple):
    title: str
    text: str


class Help(Protocol):
    """What a game's `help` module holds."""

    def rules(self) -> list[Topic]: ...

    def controls(self) -> list[Topic]: ...


class HelpSheet(Sheet):
    def __init__(self, game: str | None, *, review: bool = False) -> None:
        super().__init__("", width=1300)
        cards = game_cards()
        self._names = list(cards)
        self._pages = QStackedWidget()
        for card in cards.values():
            self._pages.addWidget(_page(card.help.rules()))
            self._pages.addWidget(_page(card.help.controls()))
        self._pages.addWidget(_page(review_help.topics()))
        titles = {name: card.title for name, card in cards.items()}
        self._game = Choice(tr("Game"), titles, game)
        parts = {0: tr("Rules"), 1: tr("Mouse and keys"), _REVIEW: tr("Hints and review")}
        self._part = Choice(tr("Page"), parts, _REVIEW if review else 0)
        self._game.chosen.connect(self._turn)
        self._part.chosen.connect(self._turn)
        self.setAccessibleName(tr("How to play"))
        self.add(row(Text(tr("How to play"), 30, HEAVY), STRETCH, self._game, gap=24), self._pages)
        self.buttons.insertWidget(0, self._part)
        self.add_button(tr("Close"), primary=True)
        self._turn()

    def _turn(self) -> None:
        page = 2 * self._names.index(self._game.value) + self._part.value
        self._pages.setCurrentIndex(
            self._pages.count() - 1 if self._part.value == _REVIEW else page
        )


def _page(topics: Sequence[tuple[str, str]]) -> QWidget:
    half = (len(topics) + 1) // 2
    columns = row(gap=36)
    for part in (topics[:half], topics[half:]):
        blocks = (
            column(Text(title, 20, HEAVY, GOLD), Text(text, 17, wrap=True), gap=0)
            for title, text in part
        )
        columns.add(column(*blocks, STRETCH, gap=14), stretch=1)
    page = QWidget()
    page.setLayout(columns)
    return page
