"""Opens the replay of the deal in which a keepsake or a record was earned, at its end."""

from cardak.engine.errors import CardakError
from cardak.present.language import tr
from cardak.storage.profile import Find
from cardak.storage.records import read_game
from cardak.ui.shell.file_errors import failure_notice
from cardak.ui.shell.navigator import Action, Navigator


def show_replay(navigator: Navigator, find: Find, back: Action | None = None) -> None:
    path = navigator.context.folder.games / f"{find.game}.json"
    try:
        game = read_game(path)
        if not game.match.counts:
            raise CardakError("no deal of it is finished")
    except (CardakError, FileNotFoundError) as error:
        navigator.stack.open(failure_notice(tr("The game could not be opened"), error, path))
    else:
        navigator.show_review(game, own=True, back=back, deal=find.deal, ended=True)
