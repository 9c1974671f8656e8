"""The client of somebody without a seat."""

from typing import Any

from cardak.engine.errors import CardakError
from cardak.session.client.game_client import Change, GameClient
from cardak.session.match import Match
from cardak.session.protocol.messages import WATCHERS, Live, LocalState, Stage, State
from cardak.session.protocol.seen_deal import public_state


class WatchingClient(GameClient):
    """It never has a `match`: only `outline` and `public`."""

    def __init__(self) -> None:
        super().__init__(predicts=False)
        #: The finished deals, and a stand-in for one that is on: it gives totals and numbers.
        self.outline: Match | None = None
        #: The game's own public state, while a deal is on.
        self.public: Any = None

    @property
    def has_deal(self) -> bool:
        """Whether there is a deal, or its showdown, to look at."""
        playing = self.state is not None and self.state.stage is Stage.PLAYING
        return playing and bool(self.outline and self.outline.rounds)

    def link(self) -> None:
        """A watcher has no part in the shuffle."""

    def _check_own_place(self, state: State) -> None:
        if state.you not in WATCHERS:
            raise CardakError("a watcher has been given a seat")

    def _agrees(self, settled: Match, live: Live) -> bool:
        """A watcher is told no verdict."""
        return True

    def _take_state(self, state: State, local: LocalState | None) -> Change:
        table, settled, outline, public = state.table, None, None, None
        if table:
            same = self.settled is not None and self.settled.seed == table.id
            settled, _ = self._settle(state, table, same)
            outline, public = public_state(settled, table.live) if table.live else (settled, None)
        self.state, self.settled, self.outline, self.public = state, settled, outline, public
        return Change()
