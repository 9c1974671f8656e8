"""Tells a showdown on the cloth, one beat after another."""

from PySide6.QtCore import QObject, QTimer, Signal

from cardak.present.games import presenter
from cardak.present.moments import Beat, Moment, Story
from cardak.ui.shell.context import AppContext
from cardak.ui.table.controller import TableController


class Reveal(QObject):
    """A table draws whatever `beat` says, so a showdown can be skipped or rebuilt at any point."""

    #: There is another beat to show.
    stepped = Signal()
    #: A beat has brought a moment.
    reached = Signal(Moment)
    #: The last beat is shown.
    ended = Signal()

    def __init__(self, table: QObject, controller: TableController, context: AppContext) -> None:
        super().__init__(table)
        self._controller, self._context = controller, context
        self._view: object = None
        self._story: Story | None = None
        #: The beat that is shown, or -1 for the last. A table that opens on a showdown has seen it.
        self._at = -1 if self.story else 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    @property
    def story(self) -> Story | None:
        """The showdown of the deal on the table, once that is over."""
        now = self._controller
        if now.view is not self._view:
            people = now.people
            names = [people[player].short_name for player in now.seating]
            self._view, self._story = now.view, presenter(now.game_name).story(now.view, names)
        return self._story

    @property
    def beat(self) -> Beat | None:
        return self.story.beats[self._at] if self.story else None

    @property
    def told(self) -> bool:
        """Whether no beat of a showdown is still to come."""
        return self._at == -1 or self.story is None

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self) -> None:
        """Goes on from the beat that the table shows. Without animation, the last comes next."""
        if self.running:
            return
        if self._at == -1 or not self._context.tempo:
            self._timer.start(0)
        else:
            self._tell()

    def skip(self) -> None:
        self.stop()
        if self._at != -1:
            self._at = -1
            self.stepped.emit()

    def stop(self) -> None:
        self._timer.stop()

    def rewind(self) -> None:
        """Makes ready for the showdown of a new deal."""
        self.stop()
        self._at = -1 if self.story else 0

    def _tell(self) -> None:
        if beat := self.beat:
            if beat.moment:
                self.reached.emit(beat.moment)
            else:
                self._context.sounds.play(beat.sound)
            if self._at != -1:
                self._timer.start(round(beat.ms * self._context.tempo))

    def _step(self) -> None:
        beats = self.story.beats if self.story else ()
        if self._at != -1 and self._context.tempo:
            self._at = self._at + 1 if self._at + 2 < len(beats) else -1
            self.stepped.emit()
            self._tell()
        elif self._at != -1:
            self.skip()
            for moment in filter(None, (beat.moment for beat in beats)):
                self.reached.emit(moment)
        if self._at == -1:
            self.ended.emit()
