"""The screen that lists this computer's profiles, with the chosen one's details."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from cardak.present.language import tr
from cardak.session.campaign import rank
from cardak.storage.profile import Profile
from cardak.ui.art.brush import CENTRE, painting, write
from cardak.ui.screens.profile.actions import ProfileActions, name_of
from cardak.ui.screens.profile.player_list import PlayerList, portrait_of
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.page import Holder, Page
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED, font
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Fixed, Panel, Portrait, Text, plate
from cardak.ui.widgets.layout import STRETCH, column, row


def show(navigator: Navigator, chosen: str | None = None) -> None:
    """Shows the profiles as a screen, so that a table is saved before any profile changes."""
    navigator.stack.show_screen(lambda: ProfilesScreen(navigator, chosen))


class ProfilesScreen(Page):
    def __init__(self, navigator: Navigator, chosen: str | None) -> None:
        super().__init__(navigator)
        keeping = self.keeping = ProfileActions(navigator, partial(show, navigator))
        chosen = chosen if chosen and chosen in keeping.profiles else keeping.current
        self.list = PlayerList(keeping.profiles, keeping.current, chosen)
        self.list.chosen.connect(self._show_card)
        self.list.opened.connect(keeping.play_as)
        self.list.add_wanted.connect(keeping.add)
        self._card = Holder()
        lead = tr("Each player has their own evenings, games and statistics.")
        self.body.add(column(Text(tr("Players"), 29, HEAVY), Text(lead, 18, colour=MUTED), gap=0))
        middle = row(gap=16)
        middle.add(self.list, stretch=2)
        middle.add(self._card, stretch=1)
        self.body.add(middle, stretch=1)
        import_profile = Button(tr("Import a profile…"), keeping.import_profile, size=17)
        add = Button(tr("New player…"), keeping.add, size=17)
        backups, restore = keeping.roster.backups, None
        if any(backups.glob("*.json")):
            restore = Button(
                tr("Restore a backup…"), partial(keeping.import_profile, backups), size=17
            )
        self.body.add(row(self.home, STRETCH, restore, import_profile, add, gap=8))
        self._show_card(chosen)

    def take_focus(self) -> None:
        self.list.setFocus()

    def _show_card(self, id: str) -> None:
        self._card.hold(self._card_of(id, self.keeping.profiles[id]))

    def _card_of(self, id: str, profile: Profile) -> Panel:
        keeping = self.keeping
        play = tr("Play on") if id == keeping.current else tr("Play as this player")
        retiring = row(gap=2)
        for text, reset in ((tr("Reset…"), True), (tr("Delete…"), False)):
            ask = partial(keeping.ask_to_retire, id, reset=reset)
            retiring.add(Button(text, ask, size=17), stretch=1)
        return plate(
            column(
                STRETCH,
                row(STRETCH, Portrait(portrait_of(profile), 190, GOLD), STRETCH),
                row(STRETCH, _Name(name_of(profile)), STRETCH, gap=0),
                Text(tr(rank(profile.evenings)), 19, BOLD, GOLD, align=CENTRE),
                STRETCH,
                Button(play, partial(keeping.play_as, id), primary=True, size=20, height=58),
                Button(tr("Name and portrait…"), partial(keeping.edit, id), size=17),
                Button(tr("Export to a file…"), partial(keeping.export, id), size=17),
                retiring,
                gap=4,
                margins=(20, 16),
            )
        )


class _Name(Fixed):
    """A name in large letters, which shrink if it is long."""

    role = "static text"

    def __init__(self, name: str) -> None:
        super().__init__(350, 40)
        self._name = name
        self.setAccessibleName(name)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            write(painter, QRectF(self.rect()), self._name, font(28, HEAVY), CREAM)
