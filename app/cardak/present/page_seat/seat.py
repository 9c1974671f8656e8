"""What one guest's page shows, and what its taps and drops do."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cardak.engine.errors import IllegalMoveError
from cardak.present.drops import Place
from cardak.present.friends import giving_up_texts, person_at, speaker_of
from cardak.present.games import labels, presenter
from cardak.present.language import tr, tr_n
from cardak.present.moments import won_game
from cardak.present.page.scene import Action, Sheet
from cardak.present.page.table import PageTable
from cardak.present.page_seat import sheets
from cardak.present.page_seat.encoder import IN_SHEET, Encoder, Json
from cardak.present.page_seat.player import Ask, Player
from cardak.present.people import MASTER
from cardak.present.prompts import HandlingState
from cardak.present.watching import running_clock
from cardak.session.client.game_client import GameClient
from cardak.session.names import tidied
from cardak.session.protocol.messages import CHAT_KEPT, LONGEST_CHAT, WATCHERS, News, Stage, State


class PageSeat:
    """It outlasts the page's links. Every call is made in the guest's own language."""

    def __init__(self, client: GameClient, ask: Ask, now: Callable[[], float]) -> None:
        self.player = Player(client, ask)
        self.client, self._now = client, now
        #: Whether the guest has given up the seat, which the host has yet to be told.
        self.resigned = False
        self._encoder = Encoder()
        self._drawn: PageTable | None = None
        self._chat: deque[Json] = deque(maxlen=CHAT_KEPT)
        self._lines_said = self._lines_sent = 0
        self._state_at = now()
        #: The table whose showdown has been opened, and the game whose table has been left.
        self._ended: PageTable | None = None
        self._left = ""
        self._cheered: PageTable | None = None
        #: The table whose deal was still on at the last screen.
        self._saw_play: PageTable | None = None

    @property
    def stamp(self) -> str:
        """Names the deal, so that a tap that was meant for another does nothing."""
        table = self.client.table
        return f"{table.id}/{self.client.deal}" if table else ""

    def link(self) -> None:
        """Starts over with a page that knows nothing yet."""
        self.client.link()
        self.player.show(None)
        self._lines_sent, self._ended = 0, None

    def hear(self, news: News) -> None:
        said = self.player.hear(news).said
        if isinstance(news, State):
            self._state_at = self._now()
        if state := self.client.state:
            own = dict(enumerate(state.members)).get(state.you)
            for remark in said:
                who, self._lines_said = speaker_of(state.members, remark.who), self._lines_said + 1
                line = {"name": who.name, "portrait": who.portrait, "own": remark.who == own}
                self._chat.append(line | {"text": tidied(remark.text, LONGEST_CHAT)})

    def press(self, name: str) -> None:
        if name.startswith(IN_SHEET):
            self.player.show(None)
        if run := self._encoder.actions.get(name):
            self._guarded(run)

    def drop(self, ids: Sequence[int], place: Place) -> None:
        grip, table = self._encoder.grip(ids), self.player.table
        if grip and table and self._encoder.knows(place):
            self._guarded(partial(table.drop, grip, place))

    def screen(self) -> Json:
        """All that the page shows now."""
        player, state = self.player, self.client.state
        assert state is not None
        player.settle()
        playing = state.stage is Stage.PLAYING and state.table and state.table.id != self._left
        table = player.table if playing else None
        if table is not self._drawn:
            self._drawn, self._encoder = table, Encoder(table)
        encoder = self._encoder
        encoder.begin()
        menu = [player.look_up("rules", tr("House rules"), partial(sheets.rules_sheet, state.plan))]
        if state.stage is not Stage.LOBBY and not state.closed and state.you not in WATCHERS:
            menu.append(player.look_up("give up", tr("Give up the seat"), self._giving_up))
        shown = self._table(state, table, menu) if table else self._hall(state)
        if player.sheet:
            sheet = player.sheet()
            close = [Action("close", tr("Close"), primary=True)]
            shown["sheet"] = encoder.sheet(replace(sheet, actions=sheet.actions or close))
        unsent = min(len(self._chat), self._lines_said - self._lines_sent)
        shown |= {
            "stamp": self.stamp,
            "title": labels(state.plan.game).title,
            "menu": [*map(encoder.action, menu)],
            "notes": player.notes,
            "told": player.told,
            "moment": player.moment and player.moment._asdict(),
            "chat": list(self._chat)[len(self._chat) - unsent :],
        }
        player.notes, player.told, self._lines_sent = [], [], self._lines_said
        player.moment = None
        return shown

    def _giving_up(self) -> Sheet:
        def resign() -> None:
            self.resigned = True

        actions = [
            Action("resign", tr("Give up the seat"), resign),
            Action("cancel", tr("Cancel"), primary=True),
        ]
        return Sheet(*giving_up_texts(), actions=actions)

    def _guarded(self, run: Callable[[], object]) -> None:
        try:
            run()
        except IllegalMoveError as error:
            self.player.explain(error)

    def _hall(self, state: State) -> Json:
        """The lobby, or a tournament's standings."""
        standings = state.tournament and state.stage is Stage.PLAYING
        sheet = sheets.standings_sheet(state) if standings else sheets.lobby_sheet(state)
        said, actions = state.you in state.ready, []
        if state.stage is Stage.LOBBY and said:
            actions = [
                Action("unready", tr("Not ready after all"), partial(self.client.ready, False))
            ]
        elif state.stage is Stage.LOBBY or self.client.due:
            actions = [Action("ready", tr("Ready"), self.client.ready, primary=True)]
        waiting = self._waiting(state) if state.stage is Stage.PLAYING else ""
        hall = self._encoder.sheet(replace(sheet, actions=actions), "")
        return {"hall": hall, "prompt": waiting or sheets.lobby_text(state)}

    def _table(self, state: State, table: PageTable, menu: list[Action]) -> Json:
        player, position = self.player, self.player.position
        scene, over = table.scene(), position.view.showdown is not None
        ends = over and self._ended is not table
        if ends:
            self._ended = table
            player.show(partial(self._showdown, table))
            story = presenter(state.plan.game).story(position.view, position.names.names)
            moments = (beat.moment for beat in story.beats if beat.moment) if story else iter(())
            player.moment = next(moments, None) if self._saw_play is table else None
        self._saw_play = None if over else table
        if over:
            showdown = player.look_up("showdown", tr("The sums"), partial(self._showdown, table))
            scene = replace(scene, actions=[showdown, *self._onward(table)])
        notebook = player.look_up(
            "notebook", tr("Notebook"), lambda: sheets.notebook_sheet(player.position)
        )
        menu[:0] = [*self._hint_action(), notebook, *scene.more]
        prompt = table.prompt(position.names, HandlingState(by_touch=True))
        live = state.table and state.table.live
        return {
            "scene": self._encoder.scene(scene),
            "piece": table.piece,
            "prompt": self._waiting(state) or prompt,
            "onTurn": self.client.on_turn,
            "step": live.step if live else None,
            "mover": None if player.mover is None else position.around.index(player.mover),
            "ends": ends,
            "notice": self._notice(state),
            "clock": self._clock(state),
        }

    def _showdown(self, table: PageTable) -> Sheet:
        text = tr(
            "Shuffled by the host's computer. A browser cannot check it; guests in the app can."
        )
        actions = [Action("close", tr("Look at the table")), *self._onward(table)]
        return replace(table.showdown(), actions=actions, footnote=text)

    def _onward(self, table: PageTable) -> list[Action]:
        """What leads on from a finished deal."""
        if self.player.position.match.over:
            return [Action("places", tr("Final places"), partial(self._end_game, table), True)]
        onward = Action("ready", table.next_deal_text(), self.client.ready, primary=True)
        return [onward] if self.client.due else []

    def _end_game(self, table: PageTable) -> None:
        self.player.show(partial(self._places, table))
        if table.ending()[0][self.client.me] == 1 and self._cheered is not table:
            self.player.moment, self._cheered = won_game(), table

    def _places(self, table: PageTable) -> Sheet:
        state, actions = self.client.state, [Action("close", tr("Look at the table"))]
        if state and state.tournament:
            actions.append(Action("standings", tr("Standings"), self._leave_table, primary=True))
        elif state and self.client.due:
            text = tr("Another game") if state.closed else tr("Next game")
            actions.append(Action("ready", text, self.client.ready, primary=True))
        return replace(sheets.places_sheet(table), actions=actions)

    def _leave_table(self) -> None:
        self._left = self.client.table.id if self.client.table else ""

    def _hint_action(self) -> list[Action]:
        hints = self.player.hints
        text = tr_n("Ask the Master · %n left", "Ask the Master · %n left", hints.left)
        return [Action("hint", text, self.player.ask_master, key="H")] * hints.offered

    def _waiting(self, state: State) -> str:
        if self.client.due or not state.awaited:
            return ""
        return tr("Waiting for: {names}", names=sheets.names_of(state, state.awaited))

    def _notice(self, state: State) -> Json | None:
        """The Master's advice, or else what has happened to somebody's seat."""
        hints, position, table = self.player.hints, self.player.position, state.table
        game, people = position.match.game.name, position.everybody
        text, portrait = "", people[position.me].portrait
        if hints.advice:
            words, turns = presenter(game).words, presenter(game).turns
            phrase = " ".join(map(str, turns.phrase(position.view, hints.advice.moves)))
            text, portrait = f"{words.hint_text(hints.advice.hint)} ({phrase})", MASTER
        elif hints.question:
            text, portrait = tr("The Master is thinking."), MASTER
        elif self.client.timed_out:
            text = labels(game).time_out_text()
        elif not position.match.over and any(position.me in r.left for r in position.match.rounds):
            text = tr("You were away when the hand ended, and so have left this game.")
        elif table and table.held and table.held[0] != position.me:
            name, portrait = people[table.held[0]].name, people[table.held[0]].portrait
            text = tr("Out of time: {name}. The turn is played for them.", name=name)
        elif self.client.due and state.ready:
            names = sheets.names_of(state, state.ready)
            text = tr("Ready, and waiting for you: {names}", names=names)
            portrait = person_at(state.members, state.ready[0]).portrait
        return {"text": text, "portrait": portrait} if text else None

    def _clock(self, state: State) -> Json | None:
        """The running clock: the player's own, or else that of whoever is on turn."""
        me = self.client.me
        if not (running := running_clock(state, self._now() - self._state_at, me)):
            return None
        player, person, time = running
        own = player == me and self.client.match is not None
        return {
            "move": time.move_left,
            "bank": time.bank_left,
            "own": own,
            "name": person.short_name,
        }
