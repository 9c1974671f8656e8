"""The six neighbours, each with the player's record against them and their opinion of it."""

from cardak.present.people import neighbour_as_person
from cardak.present.rivalry import before_a_game
from cardak.session.campaign import neighbours
from cardak.session.league.career import Career, Rivalry
from cardak.ui.screens.league.parts import LeaguePage, speech
from cardak.ui.widgets.labels import plate
from cardak.ui.widgets.layout import column, row

_ACROSS = 2


class RivalsPage(LeaguePage):
    def __init__(self, career: Career) -> None:
        super().__init__()
        keys, layout = list(neighbours()), column()
        for start in range(0, len(keys), _ACROSS):
            line = row()
            for key in keys[start : start + _ACROSS]:
                rivalry = career.rivals.get(key, Rivalry())
                card = speech(neighbour_as_person(key), rivalry, before_a_game(key, rivalry), 1.3)
                line.add(plate(row(card, margins=(22, 8))), stretch=1)
            layout.add(line, stretch=1)
        self.setLayout(layout)
