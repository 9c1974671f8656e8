"""The table's sounds and the sea behind them. Where there is no audio, this is simply silent."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QTimer, QUrl

from cardak.assets import resource

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

_CELEBRATIONS = "open", "finish", "okey", "hand", "gin", "undercut", "fantasy", "win", "rank"
EFFECTS = frozenset({"tile", "card", "chips", "shuffle", "turn", "penalty", "tea", *_CELEBRATIONS})

_SEA = "sea"
_FULL_VOLUME = 100
# Long enough for a window that has just been configured to be painted before audio is loaded.
_SEA_DELAY_MS = 400
_QUIET = "qt.multimedia*=false"
# A missing sound server is reported outside QtMultimedia's own logging categories.
_QUIETER = f"{_QUIET}\ndefault.warning=false"


class Sounds(QObject):
    """Plays the sounds, once configured. QtMultimedia is loaded on first use."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._effects_on = self._sea_on = False
        self._devices: QMediaDevices | None = None
        self._gain = 0.0
        self._players: dict[str, QSoundEffect] = {}
        self._sea_timer = QTimer(self, singleShot=True, interval=_SEA_DELAY_MS)
        self._sea_timer.timeout.connect(self._start_sea)

    def configure(self, *, effects: bool, ambience: bool, volume: int) -> None:
        """Applies the settings, also to what is playing now. `volume` runs from 0 to 100."""
        # The ear hears loudness on a curve: squaring makes the slider's steps sound even.
        self._gain = (min(max(volume, 0), _FULL_VOLUME) / _FULL_VOLUME) ** 2
        self._effects_on = effects and volume > 0
        self._sea_on = ambience and volume > 0
        for name, player in self._players.items():
            player.setVolume(self._gain)
            if not (self._sea_on if name == _SEA else self._effects_on):
                player.stop()
        self._sea_timer.stop()
        if self._sea_on and self._players:
            self._start_sea()
        elif self._sea_on:
            self._sea_timer.start()

    def play(self, name: str) -> None:
        """Plays one of `EFFECTS` from its start, if effects are on."""
        if self._effects_on and name in EFFECTS and (player := self._player(name)):
            player.play()

    def close(self) -> None:
        """Stops every sound and lets go of the audio device."""
        self.configure(effects=False, ambience=False, volume=0)
        self._drop_players()

    def _drop_players(self) -> None:
        for player in self._players.values():
            player.stop()
            player.deleteLater()
        self._players.clear()

    def _follow_devices(self) -> None:
        """Starts afresh when a device comes or goes, since a player stays with its first device."""
        self._drop_players()
        if self._sea_on:
            self._start_sea()

    def _start_sea(self) -> None:
        player = self._player(_SEA)
        if player and not player.isPlaying():
            player.setLoopCount(player.Loop.Infinite.value)
            player.play()

    def _player(self, name: str) -> QSoundEffect | None:
        if name not in self._players and (player := self._new_player()):
            player.setSource(QUrl.fromLocalFile(resource("sounds", f"{name}.wav")))
            player.setVolume(self._gain)
            self._players[name] = player
        return self._players.get(name)

    def _new_player(self) -> QSoundEffect | None:
        """Returns a new player, or None if there is no audio device now."""
        if not _load_multimedia():
            return None
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        if self._devices is None:
            self._devices = QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(self._follow_devices)
        return None if QMediaDevices.defaultAudioOutput().isNull() else QSoundEffect(self)


@cache
def _load_multimedia() -> bool:
    """Starts QtMultimedia without a media backend; false if a system library is missing.

    Qt looks for a backend plugin once, on first use, and would load all of FFmpeg.
    `QSoundEffect` plays WAV files without one, so the plugins are hidden for that moment.
    """
    plugin_folders = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    QLoggingCategory.setFilterRules(_QUIETER)
    try:
        from PySide6.QtMultimedia import QMediaDevices

        QMediaDevices.defaultAudioOutput()
    except ImportError:
        return False
    finally:
        QLoggingCategory.setFilterRules(_QUIET)
        QCoreApplication.setLibraryPaths(plugin_folders)
    return True
