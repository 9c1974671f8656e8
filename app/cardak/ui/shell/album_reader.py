"""Brings the album up to date with the past games, in the background."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from cardak.storage.album import AlbumSurvey, merged
from cardak.storage.progress import CancelledError, Progress
from cardak.ui.shell.background_task import BackgroundTask
from cardak.ui.shell.context import AppContext


class AlbumReader(QObject):
    ended = Signal()

    def __init__(
        self, context: AppContext, parent: QObject, read: Callable[[AlbumSurvey, Progress], None]
    ) -> None:
        """`read` is the part of the survey that is wanted."""
        super().__init__(parent)
        self._context, self._folder = context, context.folder
        self._survey = survey = AlbumSurvey(context.folder, context.profile.album)
        self.task = BackgroundTask(partial(read, survey), self)
        self.task.ended.connect(self._end)
        context.interrupted.connect(self.stop)
        self.busy = not self.task.start()
        if not self.busy:
            self._end()

    def stop(self) -> None:
        """Keeps what has been found, and where to go on from."""
        if self.busy:
            self.task.abandon()
            self._keep()

    def _end(self) -> None:
        self._keep()
        with suppress(CancelledError):
            self.task.result()
        self.ended.emit()

    def _keep(self) -> None:
        self.busy, context, found = False, self._context, self._survey.album
        if context.folder is self._folder:
            album = merged(context.profile.album, found)
            album = replace(album, read_up_to=found.read_up_to, complete=found.complete)
            if album != context.profile.album:
                context.change_profile(album=album)
