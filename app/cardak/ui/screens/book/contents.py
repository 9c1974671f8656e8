"""The chapters of one game's rule book, marked for one table's house rules."""

from collections.abc import Iterable
from typing import Any

from cardak.engine.games import find_game
from cardak.present.house_rules import all_options, differences
from cardak.present.language import tr
from cardak.present.options import Option
from cardak.storage.settings import Settings
from cardak.ui.games.common.book import Block, Chapter, HouseRule, Sample, Topic, WorkedScore
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.book import review_help


class BookContents:
    def __init__(self, game: str, settings: Settings, table: Any = None) -> None:
        """`table` is the rules of the table that the book is opened at, if there is one."""
        parts = GAME_UI[game]
        text = parts.help()
        self._rules = find_game(game).rules({}) if table is None else table
        self._changed = {
            one.key: HouseRule(one.brief, one.sentence) for one in differences(game, self._rules)
        }
        self.pieces, self.tall, self.cloth = text.pieces(settings), parts.tall, settings.cloth
        self.chapters = [
            *text.rules(self._rules),
            Chapter("house", tr("House rules", "chapter"), self._house_rules(game)),
            Chapter("advice", tr("Advice"), text.advice()),
            Chapter("mistakes", tr("Common mistakes"), text.mistakes()),
            Chapter("controls", tr("Mouse and keys"), [*text.controls(), *_keys()]),
            Chapter("review", tr("Hints and review"), review_help.topics()),
        ]

    def notes(self, topic: Topic) -> list[HouseRule]:
        """The table's house rules that change what this topic says."""
        return [self._changed[key] for key in topic.rules if key in self._changed]

    def differs(self, example: Sample | WorkedScore) -> bool:
        """Whether this example would come out otherwise at the table."""
        if isinstance(example, WorkedScore):
            return not example.holds_under(self._rules)
        played = [*self._changed, *((key, getattr(self._rules, key)) for key in self._changed)]
        return any(rule in played for rule in example.unless)

    def is_marked(self, blocks: Iterable[Block]) -> bool:
        """Whether any of these says something of the table's own rules."""
        return any(map(self._marks, blocks))

    def _marks(self, block: Block) -> bool:
        if isinstance(block, Topic):
            return bool(self.notes(block))
        return isinstance(block, HouseRule) or self.differs(block)

    def _house_rules(self, game: str) -> list[Block]:
        lead = tr(
            "Every family plays a little differently. This book gives the default rules, and you "
            "can change the following when you set up a game. Open the book at such a table, and "
            "it marks what is different there."
        )
        listed = (self._changed.get(one.key) or _described(one) for one in all_options(game))
        return [Topic("", lead), *listed]


def _keys() -> list[Topic]:
    shortcuts = tr(
        "Every button has a key. The Table menu shows them, and the Help menu has a sheet of all "
        "the shortcuts."
    )
    book = tr(
        "Left and Right turn the chapters. Up, Down, Page Up and Page Down scroll, and Escape "
        "closes the book."
    )
    return [Topic(tr("Buttons"), shortcuts), Topic(tr("In this book"), book)]


def _described(option: Option) -> Topic:
    values = [f"{option.values[value]} · {note}" for value, note in option.notes.items()]
    return Topic(option.title, option.sentence, points=values)
