"""The people at a table: their faces, their answers to the player, and their tea."""

from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt, QTimer
from PySide6.QtWidgets import QWidget

from cardak.present.moments import Story
from cardak.present.remarks import Mood
from cardak.present.sayings import TEA, sayings
from cardak.ui.shell.context import AppContext
from cardak.ui.table.controller import TableController
from cardak.ui.table.fixtures import Fixtures
from cardak.ui.table.talk import Talk
from cardak.ui.table.tea import Glass
from cardak.ui.theme import px
from cardak.ui.views.plates import Plate

_REACTION_MS, _ANSWER_MS, _BREWING_MS = 3200, 700, 1600
_BUBBLE_WIDTH, _BUBBLE_HEIGHT = 330, 70


class Company(QObject):
    """It finds the table's plates by itself. Faces follow from public events alone."""

    def __init__(
        self,
        table: QWidget,
        controller: TableController,
        context: AppContext,
        talk: Talk,
        fixtures: Fixtures,
    ) -> None:
        super().__init__(table)
        self._controller, self._context = controller, context
        self._talk, self._fixtures, self._people = talk, fixtures, controller.people
        found = list(table.findChildren(Plate))
        self.plates: dict[int, Plate] = {}
        for player, person in enumerate(self._people):
            self.plates[player] = next(plate for plate in found if plate.person == person)
            found.remove(self.plates[player])
        #: Whether the game leaves the talk to this class, which puts the bubbles above the plates.
        self._leads_talk = not talk.bubbles
        seated = controller.around[1:] if self._leads_talk else ()
        self.in_strip = [talk.seat(player, Qt.Edge.BottomEdge) for player in seated]
        self.glasses = {one: Glass(table, partial(self._glass_place, one)) for one in self.plates}
        for player, glass in self.glasses.items():
            glass.setVisible(player == controller.me and TEA in fixtures.props)
        self._reactions: dict[int, Mood] = {}
        #: The faces that stay from a deal's showdown until the next deal.
        self._verdicts: dict[int, Mood] = {}
        self._phrase = TEA
        self._calm = QTimer(self, singleShot=True, interval=_REACTION_MS)
        self._calm.timeout.connect(self._calm_down)
        self._answer = QTimer(self, singleShot=True, interval=_ANSWER_MS)
        self._answer.timeout.connect(lambda: talk.answer(self._phrase))
        self._brew = QTimer(self, singleShot=True, interval=_BREWING_MS)
        self._brew.timeout.connect(self._serve)
        talk.reacted.connect(self._react)

    def lay_out(self, left: float, right: float) -> None:
        """Follows the game's plates. Bubbles keep between these edges of the strip."""
        for glass in self.glasses.values():
            glass.put_down()
        for player, bubble in self._talk.bubbles.items() if self._leads_talk else ():
            plate, width, height = self.plates[player], px(_BUBBLE_WIDTH), px(_BUBBLE_HEIGHT)
            x = min(max(plate.geometry().center().x() - width // 2, px(left)), px(right) - width)
            bubble.setGeometry(x, max(0, plate.y() + px(4) - height), width, height)

    def say(self, event: str) -> None:
        """The player says a phrase to the computer players, one of whom answers."""
        me = self._controller.me
        self._talk.said.emit(self._people[me], sayings()[event].text)
        self.hear(me, event)
        self._phrase = event
        self._answer.start()

    def hear(self, player: int, event: str) -> None:
        """Shows that a person has said a phrase."""
        self._react(player, sayings()[event].mood)
        if event == TEA and not self._brew.isActive():
            self._brew.start()

    def show_faces(self) -> None:
        now = self._controller
        if not now.deal_over:
            self._verdicts = {}
        for player, plate in self.plates.items():
            thinks = now.ready and player in now.to_move and player != now.me
            usual = self._verdicts.get(player, Mood.THINKING if thinks else Mood.CALM)
            plate.show_mood(self._reactions.get(player) or usual, self._context.tempo)

    def take_result(self, story: Story | None) -> None:
        """The showdown has told who won the deal."""
        now = self._controller
        if self._verdicts or not (story and story.winners):
            return
        winners = [now.seating[seat] for seat in story.winners]
        self._verdicts = {p: Mood.PLEASED if p in winners else Mood.DISMAYED for p in now.seating}
        if self._leads_talk and now.me in winners:
            self._talk.remark("you_finish", [one for one in now.seating if one not in winners])
        elif self._leads_talk:
            self._talk.remark("i_finish", winners)
        self.show_faces()

    def _react(self, player: int, mood: Mood) -> None:
        self._reactions[player] = mood
        self._calm.start()
        self.show_faces()

    def _calm_down(self) -> None:
        self._reactions = {}
        self.show_faces()

    def _serve(self) -> None:
        for player, glass in self.glasses.items():
            glass.serve(self._context.tempo)
            self._react(player, Mood.PLEASED)
        self._context.sounds.play("tea")

    def _glass_place(self, player: int) -> QRectF:
        places = dict(zip(self._fixtures.props, self._fixtures.prop_places, strict=False))
        on_cloth = places.get(TEA) if player == self._controller.me else None
        return on_cloth or self.plates[player].saucer
