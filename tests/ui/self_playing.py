"""The real window, playing evenings by itself until it is killed.

After each move it prints the game's id and how many moves that game has.
"""

from PySide6.QtCore import QTimer

from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.session.campaign import campaign
from cardak.session.invitations import evening_match
from cardak.storage.folders import user_folders
from cardak.storage.profile import EVENING
from cardak.storage.records import SavedGame
from cardak.ui.app import application, open_window


def main():
    app = application()
    window = open_window(user_folders())
    house, evening = window.house, campaign().evenings[0]
    house.saved(EVENING)
    assert not house.troubles, "a file was found damaged"
    house.hurried = True
    house.change_settings(animation="none")
    keep = house.keep

    def keep_and_tell(game):
        keep(game)
        print(game.id, sum(len(one.deal.moves) for one in game.match.rounds), flush=True)

    house.keep = keep_and_tell

    def step():
        sitting = getattr(window.host.current, "sitting", None)
        if sitting is None or sitting.over:
            new = SavedGame(evening_match(evening, "You"), evening=evening.key)
            window.flow.sit_down(house.saved(EVENING) or new)
        elif window.host.sheets:
            window.host.sheets[-1].dismiss()
        elif sitting.deal_over:
            window.host.current.go_on()
        elif sitting.me in sitting.to_move:
            window.host.current.play(choose("okey", "easy", sitting.view, Standings(), 1))

    timer = QTimer(interval=1, timeout=step)
    timer.start()
    app.exec()


if __name__ == "__main__":
    main()
