"""What all screens share: the settings, the person playing, their files, sound and the bots."""

import os
from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any

import msgspec
from PySide6.QtCore import QObject, QTimer, Signal

from cardak.present.language import tr
from cardak.session.waking_time import waking_seconds
from cardak.storage.folders import Folders
from cardak.storage.pending import Write
from cardak.storage.profile import (
    PORTRAITS,
    Profile,
    ProfileFolder,
    with_campaign_result,
    with_league_result,
)
from cardak.storage.save_queue import QueuedWrite
from cardak.storage.settings import SettingsFile
from cardak.storage.slot import SetAside
from cardak.ui.shell.reduced_motion import system_reduces_motion
from cardak.ui.shell.save_queue import QtSaveQueue

if TYPE_CHECKING:
    from cardak.session.position import Position
    from cardak.storage.records import SavedGame
    from cardak.ui.shell.bot_process import BotProcess
    from cardak.ui.shell.rater import Rater
    from cardak.ui.shell.sound import Sounds

_ANIMATION = {"none": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.7}
_PACE_MS = {"quick": 280, "normal": 750, "relaxed": 1400}
#: How long quitting waits for a disk that does not answer.
_PATIENCE_SECONDS = 15
#: The rating waits until a launch or a showdown is over.
_RATING_DELAY_MS = 5000


class AppContext(QObject):
    #: The names of the settings that changed.
    settings_changed = Signal(frozenset)
    #: The window is closing or a profile is being removed, so nothing more may be written to it.
    interrupted = Signal()

    def __init__(self, folders: Folders) -> None:
        super().__init__()
        self.folders = folders
        self.save_queue = QtSaveQueue(self)
        #: Files set aside that the player has not been told of, and the saved game's place if any.
        self.troubles: list[tuple[SetAside, str | None]] = []
        self.settings_file = SettingsFile(folders.config)
        self.settings, trouble = self.settings_file.load()
        self._note(trouble)
        #: Overrides the opponents' pace, for runs with nobody watching.
        self.skip_pauses = False
        #: The monotonic source of seconds for the move clock.
        self.now: Callable[[], float] = waking_seconds
        #: The date by this computer's clock and time zone.
        self.today: Callable[[], date] = date.today
        #: Keeps a hosted table to this computer, for runs that test the program.
        self.loopback_only = False
        #: Fixes the shuffles of the next game that is started, and of that one only.
        self.next_seed: int | None = None
        #: What was on the analysis board when it was last left.
        self.board_position: Position | None = None
        #: Whether finished games are analysed for the rating.
        self.rates = not os.environ.get("CARDAK_NO_RATING")
        self._rate_soon = QTimer(self, singleShot=True, interval=_RATING_DELAY_MS)
        self._rate_soon.timeout.connect(self.rate_games)
        self.load_profile()

    @cached_property
    def sounds(self) -> "Sounds":
        from cardak.ui.shell.sound import Sounds

        return Sounds()

    @cached_property
    def bot_process(self) -> "BotProcess":
        from cardak.ui.shell.bot_process import BotProcess

        return BotProcess(self)

    @cached_property
    def analysis_process(self) -> "BotProcess":
        """The analysis board's worker. It waits between visits, with the Master loaded."""
        from cardak.ui.shell.bot_process import BotProcess

        return BotProcess(self, last_resort=False)

    @cached_property
    def rater(self) -> "Rater":
        from cardak.ui.shell.rater import Rater

        return Rater(self, self)

    @property
    def tempo(self) -> float:
        """How many times its usual length an animation lasts."""
        if self.settings.animation == "system":
            return 0.0 if system_reduces_motion() else 1.0
        return _ANIMATION[self.settings.animation]

    @property
    def pace_ms(self) -> int:
        """The pause before each computer move."""
        return 0 if self.skip_pauses else _PACE_MS[self.settings.pace]

    @property
    def name(self) -> str:
        return self.profile.name or tr("You")

    @property
    def portrait(self) -> str:
        return self.profile.portrait if self.profile.portrait in PORTRAITS else PORTRAITS[0]

    def change_settings(self, **changes: Any) -> None:
        changed = frozenset(k for k, value in changes.items() if getattr(self.settings, k) != value)
        if changed:
            self.settings = msgspec.structs.replace(self.settings, **changes)
            self.save_queue.put(self.settings_file.slot.saving(self.settings))
            self.settings_changed.emit(changed)

    def load_profile(self) -> None:
        """Reads the profile that the settings name. One that does not exist yet starts empty."""
        self.stop_rating()
        self.folder = ProfileFolder(self.folders.data / "profiles" / self.settings.profile)
        profile, trouble = self.folder.slot.load()
        self.profile = profile or Profile()
        self._note(trouble)
        self._saved: dict[str, SavedGame | None] = {}
        if self.profile.unrated:
            self._rate_soon.start()

    def rate_games(self) -> None:
        """Has the finished games rated in the background, if any still need it."""
        if self.rates:
            self.rater.wake()

    def stop_rating(self) -> None:
        self._rate_soon.stop()
        if "rater" in vars(self):
            self.rater.close()

    def end_analysis(self) -> None:
        """Gives back the memory of the analysis board's worker."""
        if process := vars(self).pop("analysis_process", None):
            process.close()
            process.deleteLater()

    def change_profile(self, **changes: Any) -> None:
        self.profile = msgspec.structs.replace(self.profile, **changes)
        self.write(self.folder.slot.saving(self.profile))

    def remember_choices(self, game: str, choices: dict[str, Any]) -> None:
        self.change_profile(choices={**self.profile.choices, game: choices})

    def has_saved(self, place: str) -> bool:
        """Whether a saved game seems to be there. It reads no file."""
        if place in self._saved:
            return self._saved[place] is not None
        return self.folder.save_slot(place).exists()

    def saved(self, place: str) -> "SavedGame | None":
        """Returns the game in progress here. One that a crash left finished is archived now."""
        if place not in self._saved:
            game, trouble = self.folder.save_slot(place).load()
            self._saved[place] = game
            if game and game.match.over:
                self.keep(game)
            self._note(trouble, place if self._saved[place] else None)
        return self._saved[place]

    def keep(self, game: "SavedGame") -> None:
        """Saves a game. A finished one is counted and goes among the past games."""
        self._saved[game.place] = None if game.closed else game
        if game.match.over:
            self._rate_later(game)
            self.profile = with_league_result(with_campaign_result(self.profile, game), game)
            self._enter_in_album(game)
            self.write(*self.folder.finishing(game, self.profile), after_filing=True)
        else:
            self.write(self.folder.save_slot(game.place).saving(game), after_filing=True)

    def archive(self, game: "SavedGame") -> None:
        """Puts a finished game with friends among the past games, unless it is there."""
        if not self.folder.has_finished(game.id):
            self._rate_later(game)
            # The profile goes first: a game that is filed is not looked at again.
            first = [self.folder.slot.saving(self.profile)] if self._enter_in_album(game) else []
            self.write(*first, self.folder.archiving(game))

    def write(self, *writes: Write, after_filing: bool = False) -> QueuedWrite:
        """Queues writes to the profile's folder, which bring back a deleted profile and settings.

        `after_filing` is for a file that may hold the only copy of a game on its way to the past
        games: it is not replaced or removed until that game is there.
        """
        after = self.folder.games if after_filing else None
        own = self.folder.slot.saving(self.profile), self.settings_file.slot.saving(self.settings)
        return self.save_queue.put(*writes, after=after, restore=own)

    def save_all(self) -> bool:
        """Tries what is unsaved once more, and says whether all but the settings is on the disk."""
        self.save_queue.flush(_PATIENCE_SECONDS)
        return self.save_queue.queue.unsaved <= {self.settings_file.slot.path}

    def abandon(self, game: "SavedGame") -> None:
        """Puts the finished deals of a game that is being replaced among the past games."""
        from cardak.storage.records import as_abandoned

        if kept := as_abandoned(game):
            self.archive(kept)

    def interrupt(self) -> None:
        """Stops the work in the background that writes to the profile."""
        self.interrupted.emit()
        self.stop_rating()

    def close(self) -> None:
        self.interrupt()
        self.save_all()
        self.save_queue.queue.discard()
        self.sounds.close()
        for name in {"bot_process", "analysis_process"} & vars(self).keys():
            vars(self)[name].close()

    def _rate_later(self, game: "SavedGame") -> None:
        if self.rates and not game.tutored and game.id not in self.profile.unrated:
            self.change_profile(unrated=(*self.profile.unrated, game.id))
            self._rate_soon.start()

    def _enter_in_album(self, game: "SavedGame") -> bool:
        """Adds a game's feats to the profile, unsaved, and says whether there were new ones."""
        from cardak.storage.album import with_game

        before = self.profile.album
        self.profile = msgspec.structs.replace(self.profile, album=with_game(before, game))
        return self.profile.album != before

    def _note(self, trouble: SetAside | None, place: str | None = None) -> None:
        if trouble:
            self.troubles.append((trouble, place))
