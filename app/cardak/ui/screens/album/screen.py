"""The album: all the keepsakes, and the chosen one with its date, its replay and what it opens."""

from dataclasses import dataclass, field
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from cardak.present.album import keepsakes
from cardak.present.games import titles
from cardak.present.keepsakes import Look
from cardak.present.language import tr, tr_n
from cardak.storage.album import AlbumSurvey
from cardak.ui.art.brush import CENTRE, painting
from cardak.ui.forms.looks import SAMPLES, LooksSheet
from cardak.ui.screens.album.grid import KeepsakeGrid
from cardak.ui.shell.album_reader import AlbumReader
from cardak.ui.shell.finds import show_replay
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.page import Holder, Page
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.keepsake import KeepsakePicture
from cardak.ui.widgets.labels import Fixed, Text, plate
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.numbers import day, number


@dataclass
class AlbumState:
    """It outlives the screen, so that a change of look or a replay leads back to the same page."""

    chosen: str = ""
    #: The keepsakes that are seen for the first time in this visit.
    new: set[str] = field(default_factory=set)


def show(navigator: Navigator) -> None:
    state = AlbumState()
    navigator.stack.show_screen(lambda: AlbumScreen(navigator, state))


class AlbumScreen(Page):
    def __init__(self, navigator: Navigator, state: AlbumState) -> None:
        super().__init__(navigator)
        self._state, self._all = state, keepsakes()
        self._page, self._detail = Holder(), Holder()
        self.count, self._reading = Text("", 18, colour=MUTED), Text("", 16, colour=MUTED)
        self.reader = AlbumReader(self.context, self, AlbumSurvey.read_all)
        self.reader.task.advanced.connect(self._advance)
        self.reader.ended.connect(self._refresh)
        sides = row(gap=12)
        sides.add(self._page, stretch=7)
        sides.add(self._detail, stretch=3)
        self.body.add(column(Text(tr("Album"), 29, HEAVY), self.count, gap=0))
        self.body.add(sides, stretch=1)
        looks = Button(tr("Cloths, tiles and views") + "…", self._show_looks, size=17)
        self.body.add(row(self.home, self._reading, STRETCH, looks))
        self._refresh()

    def take_focus(self) -> None:
        self.grid.take_focus()

    def leave(self) -> None:
        self.reader.stop()

    def _advance(self, done: int, total: int) -> None:
        text = tr("Reading the games: {done} of {total}", done=number(done), total=number(total))
        self._reading.setText(text)

    def _refresh(self) -> None:
        state, album = self._state, self.context.profile.album
        earned = [key for key in self._all if key in album.keepsakes]
        if new := [key for key in earned if key not in album.seen]:
            state.new.update(new)
            self.context.change_profile(album=replace(album, seen=(*album.seen, *new)))
        state.chosen = state.chosen or next(iter([*new, *earned, *self._all]))
        text = tr_n(
            "{count} of %n keepsake earned",
            "{count} of %n keepsakes earned",
            len(self._all),
            count=len(earned),
        )
        self.count.setText(text)
        self._reading.setText(tr("Reading the games…") if self.reader.busy else "")
        focused = self._page.held and self._page.held.isAncestorOf(self.focusWidget() or self)
        self.grid = KeepsakeGrid(self._all, state.chosen, earned, state.new)
        self.grid.chosen.connect(self._choose)
        self._page.hold(self.grid)
        self._choose(state.chosen)
        if focused:
            self.grid.take_focus()

    def _choose(self, key: str) -> None:
        self._state.chosen, keepsake = key, self._all[key]
        find, words = (
            self.context.profile.album.keepsakes.get(key),
            partial(Text, align=CENTRE, wrap=True),
        )
        picture = KeepsakePicture(
            keepsake.picture, 140 if keepsake.opens else 230, earned=bool(find)
        )
        when = day(find.played) if find else tr("Not earned yet")
        game = titles().get(key.partition(".")[0])
        layout = column(
            STRETCH,
            row(STRETCH, picture, STRETCH),
            words(keepsake.title, 24, HEAVY, GOLD),
            words(keepsake.feat, 17),
            words(f"{game} · {when}" if game else when, 16, colour=MUTED),
            STRETCH,
            gap=4,
            margins=(16, 10),
        )
        buttons = row(gap=2)
        if find:
            replay = partial(show_replay, self.navigator, find)
            buttons.add(Button(tr("Replay", "noun"), replay, primary=True, size=17, height=48))
        if look := keepsake.opens:
            layout.add(words(look.text, 17, BOLD), row(STRETCH, _Sample(look), STRETCH), STRETCH)
            if find:
                in_use = getattr(self.context.settings, look.setting) == look.value
                use = partial(self.context.change_settings, **{look.setting: look.value})
                button = Button(tr("In use") if in_use else tr("Use it"), use, size=17, height=48)
                button.setEnabled(not in_use)
                buttons.add(button)
        layout.add(buttons)
        self._detail.hold(plate(layout))

    def _show_looks(self) -> None:
        self.navigator.stack.open(LooksSheet(self.context))


class _Sample(Fixed):
    def __init__(self, look: Look) -> None:
        super().__init__(230, 88)
        self._look = look

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            SAMPLES[self._look.setting](painter, QRectF(self.rect()), self._look.value)
