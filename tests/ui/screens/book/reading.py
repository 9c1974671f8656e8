"""Opens a game's rule book as data."""

from cardak.engine.games import find_game
from cardak.storage.settings import Settings
from cardak.ui.screens.book.contents import BookContents


def volume(game, **options):
    return BookContents(game, Settings(), find_game(game).rules(options))


def blocks(book, kind):
    return [one for chapter in book.chapters for one in chapter.blocks if isinstance(one, kind)]
