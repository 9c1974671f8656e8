"""The way into the rule book."""

from cardak.ui.screens.book.sheet import Book
from cardak.ui.shell.navigator import Navigator


def show(navigator: Navigator, game: str | None = None, page: str | None = None) -> None:
    """Opens the book at "rules", "advice", "controls" or "review", or at any chapter's key.

    What is not named follows from what is on show. A book that is open already is only turned.
    """
    stack, screen = navigator.stack, navigator.stack.current
    if book := next((sheet for sheet in stack.sheets if isinstance(sheet, Book)), None):
        book.game.set_value(game or book.game.value)
        book.turn_to(page or book.chapter)
        return
    about = [one for one in (*reversed(stack.sheets), screen) if one and one.game_name]
    # A sheet that sets up a new game is not about the table beneath it.
    at_table = screen and about == [screen]
    tables = {screen.game_name or "": screen.table_rules} if screen and at_table else {}
    book = Book(navigator.context, game or (about[0].game_name if about else None), tables)
    book.turn_to(page or ("review" if screen and at_table and screen.is_review else "rules"))
    book.leave_with(stack)
    stack.open(book)
