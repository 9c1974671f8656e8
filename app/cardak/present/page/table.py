"""What a game supplies for a guest's page, and what it is given."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

from cardak.present.display import PlateData
from cardak.present.drops import DropRules, Grip, Place
from cardak.present.language import plus
from cardak.present.mover import Mover
from cardak.present.page.scene import Action, Plate, Scene, Sheet, Zone
from cardak.present.people import Person
from cardak.present.progress import deal_text
from cardak.present.prompts import HandlingState, SeatNames
from cardak.session.match import Match
from cardak.session.series import Series
from cardak.session.tournament import Tournament


class Position(NamedTuple):
    """A game from one seat, at the last deal in which that seat's player has sat."""

    match: Match
    me: int
    view: Any
    seating: Sequence[int]
    #: By player.
    everybody: Sequence[Person]
    away: Sequence[int]
    series: Series | Tournament | None
    #: What is left of the turn that the Master advises.
    hinted: Sequence[str]

    @property
    def people(self) -> list[Person]:
        """By seat."""
        return [self.everybody[player] for player in self.seating]

    @property
    def totals(self) -> list[int]:
        """By seat."""
        return [self.match.totals[player] for player in self.seating]

    @property
    def around(self) -> list[int]:
        """The seats in turn order, from the player's own."""
        seats = len(self.seating)
        return [(self.view.seat + step) % seats for step in range(seats)]

    @property
    def names(self) -> SeatNames:
        away = [seat for seat, player in enumerate(self.seating) if player in self.away]
        return SeatNames([person.name for person in self.people], away)

    @property
    def deal_text(self) -> str:
        return deal_text(self.match.deal_number, self.match.deals_planned)

    def plate(self, seat: int, data: PlateData, *zones: Zone) -> Plate:
        person, extras = self.people[seat], [plus(data.extras)] * bool(data.extras)
        away = self.seating[seat] in self.away
        return Plate(
            person.short_name, person.portrait, [*data.facts, *extras], data.on_turn, away, zones
        )


class PagePlayer(Mover, Protocol):
    """The person at a page, as a game's table needs them."""

    @property
    def position(self) -> Position: ...

    def say(self, text: str) -> None: ...

    def ask(self, question: Sheet) -> None:
        """Opens a sheet about the move that is being made. A time-out closes it."""

    def look_up(self, name: str, label: str, sheet: Callable[[], Sheet]) -> Action:
        """Makes an action that opens a sheet, which follows the game while it is open."""

    @property
    def aided(self) -> bool:
        """Whether the host allows memory aids."""

    def aid(self, name: str, label: str, sheet: Callable[[], Sheet]) -> list[Action]:
        """As `look_up`, for a memory aid: there is none if the host forbids them."""

    def set_unconfirmed(self, move: str) -> None: ...


class PageTable:
    """One deal on one page. A game's subclass keeps the arrangement, and acts on drops."""

    #: "tile" or "card".
    piece: ClassVar[str]
    #: The keys of `written` that carry over to the next deal.
    lasting: ClassVar[tuple[str, ...]] = ()
    rules: DropRules

    def __init__(self, player: PagePlayer, saved: Mapping[str, Any]) -> None:
        self.player = player

    def follow(self, *, moved: bool) -> None:
        """Takes up the player's view, which has `moved` on by one move or else been revised."""
        raise NotImplementedError

    def written(self) -> dict[str, Any]:
        raise NotImplementedError

    def scene(self) -> Scene:
        raise NotImplementedError

    def prompt(self, seats: SeatNames, handled: HandlingState) -> str:
        raise NotImplementedError

    def drop(self, grip: Grip, place: Place) -> None:
        raise NotImplementedError

    def showdown(self) -> Sheet:
        """The sheet that ends a deal, without its actions."""
        raise NotImplementedError

    def next_deal_text(self) -> str:
        raise NotImplementedError

    def ending(self) -> tuple[Sequence[int], Sequence[int], Sequence[str], str]:
        """Each player's place, total and note at the end of the game, and a line above them."""
        match = self.player.position.match
        return match.places, match.totals, [""] * len(match.players), ""

    def tip(self, key: Hashable) -> str:
        """What to say while this piece is held."""
        return ""

    def chores(self, key: Hashable) -> Sequence[Action]:
        """What can be done with this piece besides putting it somewhere."""
        return ()

    def warning(self) -> str:
        """What to warn of after the last move, such as the end of the stock."""
        return ""

    def obvious_advice(self) -> str | None:
        return None

    def take_hint(self) -> None:
        """Called when the Master's hint has come."""
