"""The state of a review: game, deal, player and position. It outlives the screen."""

from collections.abc import Callable

from cardak.engine.core import Deal, Round
from cardak.session.practice import finished_deals, positions
from cardak.storage.records import SavedGame


class ReviewState:
    def __init__(
        self, game: SavedGame, own: bool, back: Callable[[], object], *, last: bool
    ) -> None:
        """An `own` game is the profile's. Raises `IndexError` if no deal of it is over."""
        self.game, self.match, self.own, self.back = game, game.match, own, back
        #: Whether all the deals are to be analysed, and whether the player has stopped that.
        self.whole, self.cancelled = False, False
        self.face_up = True
        #: Whose decisions are graded, and from whose seat the table is seen.
        self.player = self.watcher = game.person
        if not self.deals:
            self.player = self.match.rounds[0].seating[0]
        self.turn_to(self.deals[-1 if last else 0])

    @property
    def deals(self) -> list[int]:
        """The finished deals in which the graded player sat."""
        rounds = self.match.rounds
        return [deal for deal in finished_deals(self.match) if self.player in rounds[deal].seating]

    @property
    def subject(self) -> tuple[int, int]:
        """The deal and the player that are being graded."""
        return self.deal, self.player

    @property
    def round(self) -> Round:
        return self.match.rounds[self.deal]

    @property
    def position(self) -> Deal:
        return self.positions[self.at]

    @property
    def last(self) -> int:
        return len(self.positions) - 1

    def counts_for(self, player: int) -> str | None:
        """The id of the game in whose statistics this player's decisions belong, if any."""
        is_me = player == self.game.person and self.match.players[player].bot is None
        return self.game.id if self.own and is_me else None

    def turn_to(self, deal: int) -> None:
        self.deal = deal
        self.positions = positions(self.match, deal)
        #: How many moves have been made on the table that is shown.
        self.at = 0
        if self.watcher not in self.round.seating:
            self.watcher = self.player
