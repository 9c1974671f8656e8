"""Times the analysis board's first figures: `python -m benchmarks.board [GAME …]`."""

import statistics
import sys
import time
from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QEventLoop

from cardak.bots.players import choose
from cardak.engine.games import EDITORS, find_editor
from cardak.session.opponents import quick_match
from cardak.session.position import Position
from cardak.ui.screens.analysis.search import Search
from cardak.ui.shell.bot_process import BotProcess

_POSITIONS = 16


def positions(game: str) -> Iterator[Position]:
    """The positions of a deal between Easy players."""
    opponents = ("easy",) * (find_editor(game).USUAL_SEATS - 1)
    match = quick_match(game, "You", opponents, {"deals": 1}, 1)
    while not match.deal_over:
        player = match.to_move[0]
        view = match.view(player)
        yield Position.of_view(game, view, {})
        match = match.play(player, choose(game, "easy", view, match.standings, 1))


def first_figures(search: Search, position: Position) -> float:
    started = time.perf_counter()
    search.follow(position, running=True)
    while not search.options:
        if search.failed:
            raise RuntimeError("the search broke down")
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    return time.perf_counter() - started


def main() -> None:
    app = QCoreApplication([])
    for game in sys.argv[1:] or EDITORS:
        found, process = list(positions(game)), BotProcess(app, last_resort=False)
        search, spread = Search(app, process), found[:: -(-len(found) // _POSITIONS)]
        cold, *warm = (first_figures(search, position) for position in spread)
        process.close()
        print(
            f"{game}: {cold:.2f} s with a new worker; then a median of "
            f"{statistics.median(warm):.2f} s and at most {max(warm):.2f} s in {len(warm)}"
        )


if __name__ == "__main__":
    main()
