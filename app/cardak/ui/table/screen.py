"""The screen of a table: it makes the parts that all games share, and connects them."""

from typing import Any

from PySide6.QtCore import QObject, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from cardak.present.games import labels, presenter
from cardak.present.language import tr
from cardak.present.moments import Moment
from cardak.present.people import Person, people_of
from cardak.present.prompts import HandlingState, SeatNames
from cardak.session.campaign import campaign
from cardak.session.tournament import Tournament
from cardak.ui.art.scenery import paint_scenery
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.cheer import celebrate, end_celebration
from cardak.ui.table.commands import Commands
from cardak.ui.table.company import Company
from cardak.ui.table.controller import TableController
from cardak.ui.table.endings import Endings, GameEnd
from cardak.ui.table.fixtures import Fixtures, StripItem
from cardak.ui.table.geometry import room_for_table
from cardak.ui.table.handled_screen import HandledScreen
from cardak.ui.table.hint_panel import HintPanel
from cardak.ui.table.last_words import carry_over
from cardak.ui.table.narrator import Narrator
from cardak.ui.table.notebook import notebook_sheet
from cardak.ui.table.player import PlayerInput
from cardak.ui.table.results import places_sheet
from cardak.ui.table.reveal import Reveal
from cardak.ui.table.rules_sign import RulesSign, rules_sheet
from cardak.ui.table.side_pages import SidePages
from cardak.ui.table.standings import STANDINGS, STANDINGS_KEY, StandingsPage, paint_cup_icon
from cardak.ui.table.talk import Talk
from cardak.ui.table.talk_page import TALK, TALK_KEY, TalkLog, paint_talk_icon, talk_page
from cardak.ui.theme import scale
from cardak.ui.views.handling import Handling
from cardak.ui.views.motion import Motion
from cardak.ui.views.plates import Bubble
from cardak.ui.views.rules import RuleDetails
from cardak.ui.widgets.keys import is_enter
from cardak.ui.widgets.sheet import Sheet
from cardak.ui.widgets.side_panel import SidePanel

_CATCH_UP_MS = 30


class TableMode:
    """Makes the parts that depend on who sits at a table."""

    def endings(self, table: "TableScreen") -> Endings:
        raise NotImplementedError

    def hint_panel(self, table: "TableScreen") -> HintPanel:
        return HintPanel(table, table.controller, table.context, table.note, table.obvious_advice)

    def entrants(self, table: "TableScreen", tournament: Tournament) -> list[Person]:
        now = table.controller
        return people_of(tournament.entrants, now.members[now.me], table.context)

    def add_extras(self, table: "TableScreen") -> None:
        """Adds whatever else this kind of table has, before the game makes its views."""


class TableScreen(HandledScreen):
    """A game's table makes its views and controls, and ends its constructor with `begin`."""

    side_panel: SidePanel
    #: A change of the view has been shown.
    updated = Signal()
    #: The size of the letters on the Notebook button, where it is not the usual one.
    notebook_look: dict[str, float] = {}  # noqa: RUF012
    #: Where a celebration's ribbon hides least, as a share of the window's height.
    ribbon_height = 0.42
    rule_details: RuleDetails = {}  # noqa: RUF012

    def __init__(self, navigator: Navigator, controller: TableController, mode: TableMode) -> None:
        evening = campaign().evening(controller.link.evening)
        super().__init__(evening.light if evening else None)
        self.navigator, self.context, self.controller = navigator, navigator.context, controller
        self.game_name, self.table_rules = controller.game_name, controller.rules
        self.is_practice, self.covered = controller.link.is_practice, True
        self.people = controller.people
        #: The view before the next move.
        self._view = controller.view
        self.menu = Commands(self)
        self.motion = Motion(self, lambda: self.context.tempo)
        self._catch_up = QTimer(self, singleShot=True, interval=_CATCH_UP_MS)
        self._catch_up.timeout.connect(self.show_position)
        #: Refusals, and other passing words.
        self.note = Bubble(self)
        self.pages = SidePages(self, controller, self.context, self.menu, self.note)
        self.side_panel = self.pages.panel
        self.talk = Talk(self, self.people, enabled=self.context.settings.table_talk)
        self.player = PlayerInput(controller, self.context, navigator.stack, self.motion, self.note)
        #: What stands at the ends of the strip above the table.
        self.strip: list[StripItem] = []
        self.reveal = Reveal(self, controller, self.context)
        self.endings = mode.endings(self)
        self.hint_panel = mode.hint_panel(self)
        self.prompt = self.hint_panel.make_prompt()
        notebook = self.menu.button(tr("Notebook"), self.open_notebook, **self.notebook_look)
        props = evening.props if evening else ("tea",)
        self.fixtures = Fixtures(self.prompt, self.note, self.hint_panel.button, notebook, props)
        #: They take turns to speak in the rest of that strip.
        self.banners: list[QWidget] = [self.hint_panel.banner]
        mode.add_extras(self)
        if isinstance(controller.series, Tournament):
            self._add_standings(mode.entrants(self, controller.series))
        self.sign = RulesSign.of(
            navigator.stack, self.game_name, controller.rules, self.rule_details
        )
        if self.sign:
            self.sign.hang(self, *self.banners)
            self.strip.append(self.sign.lay_out)

    # What each game's table supplies.

    def show_position(self) -> None:
        """Brings every model, plate and button up to date with the controller."""
        raise NotImplementedError

    def show_travelling(self) -> None:
        """As `show_position`, but only for the pieces that an opponent's move can carry."""
        self.show_position()

    def show_move(self, player: int) -> None:
        """As `show_position`, after a move: the pieces travel, with their sounds and talk."""
        raise NotImplementedError

    def show_new_deal(self) -> None:
        raise NotImplementedError

    def show_revised(self) -> None:
        """As `show_position`, when the view has changed in any way within the same deal."""
        raise NotImplementedError

    def show_reach(self) -> bool:
        """Starts a drawn piece on its way, face down, before the host has said which it is."""
        return False

    def show_hint(self) -> None:
        self.show_position()

    def show_verdict(self) -> None:
        """As `show_hint`, when the Master begins or ceases to talk about a held move."""
        self.show_hint()

    def arrangement(self) -> dict[str, Any]:
        """The player's own arrangement, as JSON data."""
        raise NotImplementedError

    def prompt_text(self, seats: SeatNames, handled: HandlingState) -> str:
        raise NotImplementedError

    def obvious_advice(self) -> str | None:
        """What the Master says for free, where there is only one thing to do."""
        return None

    def show_beat(self) -> None:
        """As `show_position`, when the showdown has gone on to another beat."""
        with self.motion.change():
            self.show_position()

    def sums(self) -> Sheet:
        raise NotImplementedError

    def end_of_game(self) -> GameEnd:
        now = self.controller
        team = next(team for team in now.match.teams if now.me in team)
        lead = tr("Places go by the points left.") if labels(now.game_name).counts_down else ""
        places, totals = now.match.places, now.match.totals
        sheet = places_sheet(self.people, places, totals, now.me, lead=lead, team=team)
        return GameEnd(sheet, places)

    def next_deal_text(self) -> str:
        return tr("Next deal")

    # What they all share.

    def add_usual_commands(self) -> None:
        self.menu.add(tr("Ask the Master"), ["H"], self.hint_panel.ask, self.fixtures.master)
        self.menu.add(tr("Notebook"), ["N"], self.open_notebook, self.fixtures.notebook)

    def begin(self, handling: Handling) -> None:
        controller, stack, self.handling = self.controller, self.navigator.stack, handling
        self.setFocusProxy(handling.hand)
        Narrator(self, controller, handling, self.motion, self.prompt)
        controller.arrangement, controller.dragging = self.arrangement, lambda: handling.dragging
        controller.shown.emit(True)
        self._connections = [
            controller.moved.connect(self._moved),
            controller.dealt.connect(self._dealt),
            controller.revised.connect(self._revised),
            controller.hinted.connect(self._hinted),
            controller.played_out.connect(self._played_out),
            controller.thinking_changed.connect(self.hint_panel.show),
        ]
        self.updated.connect(self._tell_turn)
        handling.changed.connect(self.show_prompt)
        self.menu.chosen.connect(handling.stop_dragging)
        self.player.rearranged.connect(self.show_position)
        self.player.refused.connect(self.hint_panel.explain)
        self.reveal.stepped.connect(self.show_beat)
        self.reveal.reached.connect(self._celebrate)
        self.menu.add(tr("The sums"), ["="], self.endings.show_sums)
        self.endings.add_command(self.menu)
        game, rules = controller.game_name, controller.rules
        self.menu.add(
            tr("House rules"),
            ["Ctrl+U"],
            lambda: stack.open(rules_sheet(game, rules, self.rule_details)),
            self.sign,
        )
        self.company = Company(self, controller, self.context, self.talk, self.fixtures)
        self.updated.connect(self.company.show_faces)
        self.endings.showdown_made.connect(lambda: self.company.take_result(self.reveal.story))
        if self.sign:
            self.sign.hang(self, *self.banners, *self.company.in_strip)
        self.hint_panel.begin()
        if self.talk.enabled and not (self.is_practice or controller.link.online):
            self._add_talk()
        for widget in (self.note, self.prompt, self.motion):
            widget.raise_()
        self.show_position()
        self.hint_panel.show()
        self.updated.emit()
        if controller.deal_over:
            self.endings.announce()

    def show_after_move(self, *, own: bool) -> None:
        """As `show_position`. During a drag, the words of an opponent's move are put off."""
        if self.handling.dragging and not (own or self.controller.deal_over):
            self.show_travelling()
            self._catch_up.start()
        else:
            self.show_position()

    def show_prompt(self) -> None:
        controller, seating = self.controller, self.controller.seating
        away = [seat for seat, player in enumerate(seating) if controller.is_away(player)]
        seats = SeatNames([self.people[player].name for player in seating], away)
        beat = self.reveal.beat
        text = beat.text if beat else self.prompt_text(seats, self.handling.state)
        self.prompt.say(text, urgent=controller.on_turn)

    def open_notebook(self) -> None:
        now, names = self.controller, [person.name for person in self.people]
        sheet = notebook_sheet(
            now.game_name, names, now.written, now.match.totals, teams=now.match.teams
        )
        self.navigator.stack.open(sheet)

    def commands(self) -> list[QAction]:
        return self.menu.actions

    def set_covered(self, covered: bool) -> None:
        self.covered = covered
        if covered:
            self.handling.cancel()
            if sheets := self.navigator.stack.sheets:
                carry_over(sheets[-1], self.talk.bubbles, self.people)
        super().set_covered(covered)
        self.controller.covered.emit(covered)

    def leave(self) -> None:
        self._catch_up.stop()
        self.endings.call_off()
        self.hint_panel.leave()
        self.set_covered(True)
        self.controller.save()
        self.controller.arrangement, self.controller.dragging = None, bool
        self.controller.shown.emit(False)
        for connection in self._connections:
            QObject.disconnect(connection)

    def draw(self, painter: QPainter) -> None:
        paint_scenery(painter, QSizeF(self.size()), self.light, at_table=True)
        self.fixtures.paint(painter, self.context.settings.cloth)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.handling.cancel()
        super().resizeEvent(event)
        self.motion.setGeometry(self.rect())
        left, right, _ = room_for_table(self.width() / scale.unit, 0)
        for take in self.strip:
            left, right = take(left, right)
        self.hint_panel.lay_out(left, right)
        self.company.lay_out(left, right)
        for banner in self.banners:
            banner.setGeometry(self.hint_panel.banner.geometry())
        self.motion.land()
        for view in self.motion.views:
            view.rearrange()
        self.show_position()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.endings.due:
            self.endings.show_showdown()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.endings.due and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Escape):
            self.endings.show_showdown()
        elif not (self.controller.deal_over and is_enter(event)):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.endings.go_on()

    def _add_talk(self) -> None:
        log = TalkLog(tr("Table talk"))
        self.talk.said.connect(log.add)
        title, page = tr("Talk", "at the table"), talk_page(log, self.company.say)
        self.strip.append(self.pages.add(TALK, title, page, TALK_KEY, paint_talk_icon))

    def _add_standings(self, entrants: list[Person]) -> None:
        title, page = tr("Standings"), StandingsPage(self.controller, entrants)
        self.strip.append(self.pages.add(STANDINGS, title, page, STANDINGS_KEY, paint_cup_icon))
        for signal in (self.updated, self.controller.clocks_changed, self.side_panel.turned):
            signal.connect(page.follow)
        self.endings.showdown_made.connect(page.count_deal)

    def _tell_turn(self) -> None:
        self.awaits_move = self.controller.on_turn and self.controller.ready
        self.turn_changed.emit()

    def _moved(self, player: int) -> None:
        if player == self.controller.me or self.controller.to_move == (self.controller.me,):
            self.note.clear()
        if player == self.controller.me:
            self.player.withdraw_question()
        before = self._view
        self.company.glasses[player].sip()
        self.show_move(player)
        if moment := presenter(self.controller.game_name).moment(before, self.controller.view):
            self._celebrate(moment)
        self._after_change()

    def _revised(self) -> None:
        if not self.controller.on_turn or self.controller.client.timed_out:
            self.player.withdraw_question()
        self.show_revised()
        self._after_change()

    def _dealt(self) -> None:
        self.note.clear()
        self.handling.cancel()
        self.endings.withdraw()
        end_celebration(self)
        self.show_new_deal()
        self._after_change()

    def _celebrate(self, moment: Moment) -> None:
        celebrate(self.context, self, moment, self.ribbon_height)

    def _after_change(self) -> None:
        self._view = self.controller.view
        self.hint_panel.show()
        self.updated.emit()
        if self.controller.deal_over:
            self.endings.announce()

    def _played_out(self) -> None:
        self.note.clear()
        self.show_position()
        self.endings.go_on()

    def _hinted(self) -> None:
        self.show_hint()
        self.hint_panel.show()
