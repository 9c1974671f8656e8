"""The page of a guest without a seat."""

from collections.abc import Callable

from cardak.present.games import labels
from cardak.present.page.scene import Line, Sheet
from cardak.present.page_seat import sheets
from cardak.present.page_seat.encoder import Json
from cardak.present.page_seat.seat import PageSeat
from cardak.present.watching import watched
from cardak.session.client.watching_client import WatchingClient
from cardak.session.protocol.messages import State


class PageWatcher(PageSeat):
    """It has no table to play at, so the deal stands where the lobby did."""

    client: WatchingClient

    def __init__(self, now: Callable[[], float]) -> None:
        super().__init__(WatchingClient(), lambda job, take: None, now)

    @property
    def stamp(self) -> str:
        table = self.client.table
        return f"{table.id}/{table.deals}" if table else ""

    def _hall(self, state: State) -> Json:
        if not self.client.has_deal:
            hall = self._encoder.sheet(sheets.lobby_sheet(state), "")
            return {"hall": hall, "prompt": sheets.lobby_text(state)}
        shown = watched(self.client)
        lines = [*[Line(zones=shown.piles)] * bool(shown.piles), *shown.players]
        sheet = Sheet(labels(state.plan.game).title, shown.facts, lines)
        return {
            "hall": self._encoder.sheet(sheet, ""),
            "prompt": shown.status,
            "piece": shown.piece,
            "step": state.table.live.step if state.table and state.table.live else None,
            "clock": self._clock(state),
        }
