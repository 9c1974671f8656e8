"""Opens the analysis board."""

from cardak.engine.games import EDITORS
from cardak.present.language import tr
from cardak.session.position import Position
from cardak.ui.screens.analysis.screen import AnalysisScreen
from cardak.ui.screens.analysis.state import BoardState
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.practice import way_out
from cardak.ui.widgets.sheet import Sheet


def show(navigator: Navigator, position: Position | None) -> None:
    stack = navigator.stack
    if navigator.multiplayer:
        text = tr("It would be unfair to the others. It opens again when you leave their table.")
        sheet = Sheet(tr("The board is closed during a game with friends"), text, width=820)
        sheet.add_button(tr("Close"), primary=True)
        stack.open(sheet)
    elif not isinstance(stack.current, AnalysisScreen):
        position = position or _first_position(navigator)
        state = BoardState(position, way_out(navigator))
        stack.show_screen(lambda: AnalysisScreen(navigator, state))


def _first_position(navigator: Navigator) -> Position:
    """The board as it was left, unless it is opened from a table of another game."""
    last, screen = navigator.context.board_position, navigator.stack.current
    game = screen.game_name if screen and screen.game_name in EDITORS else None
    if last and game in (None, last.game):
        return last
    return Position.empty(game or next(iter(EDITORS)))
