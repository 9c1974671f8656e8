"""A position on the analysis board: made from pieces or a view, and played on from."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

import msgspec

from cardak.bots.worker import RankingStep
from cardak.engine.core import Round, View, seating_from
from cardak.engine.errors import CardakError
from cardak.engine.games import find_editor, find_game
from cardak.engine.setups import (
    FACE_DOWN,
    INDICATOR,
    STOCK,
    Area,
    Editor,
    Fault,
    Setup,
    SetupError,
    Solution,
    ZoneKind,
)
from cardak.engine.tiles import FALSE_JOKER
from cardak.session.match import Match, Player

#: The areas in which the order of the pieces tells something.
_ORDERED = (ZoneKind.PILE, ZoneKind.DISCARDS)


@dataclass(frozen=True, slots=True)
class Position:
    """The pieces on the board, and either the view of the seat to move or why there is none."""

    game: str
    setup: Setup
    view: View | None = None
    error: SetupError | None = None
    #: The last view that the pieces made. Its moves are kept for as long as they fit.
    earlier: View | None = None
    #: The turn that was really played here, in a position from a review.
    played: tuple[str, ...] = ()
    #: The sizes of hidden hands that were asked for since the pieces last changed.
    sizes: Mapping[Area, int] = field(default_factory=dict)

    @classmethod
    def empty(cls, game: str) -> "Position":
        setup = Setup(find_editor(game).USUAL_SEATS)
        return cls(game, setup).edited(setup)

    @classmethod
    def of_view(cls, game: str, view: View, options: Mapping[str, Any]) -> "Position":
        """The position of a seat that is to move."""
        editor = find_editor(game)
        view = editor.question_of(view, options).position()[0]
        return cls(game, editor.setup_of(view, options), view, earlier=view)

    @property
    def editor(self) -> Editor:
        return find_editor(self.game)

    @property
    def areas(self) -> list[Area]:
        return [area for line in self.editor.lines(self.setup.seats) for area in line]

    @property
    def text(self) -> str:
        """The position, which must be a possible one, as a line for `cardak solve`."""
        fields = msgspec.structs.asdict(self.editor.question_of(self.view, self.setup.options))
        given = {name: value for name, value in fields.items() if value not in (None, {})}
        line = msgspec.json.encode({"ask": self.editor.ASK, **given})
        return msgspec.json.format(line, indent=0).decode()

    @property
    def spare(self) -> Counter[str]:
        """The pieces that are still in the set; a count is negative if too many are out."""
        left = Counter(find_game(self.game).pieces)
        for area in self.setup.pieces:
            if area.kind is not ZoneKind.UPCARD:
                left.subtract(name for name in self.setup[area] if name != FACE_DOWN)
        return left

    def edited(self, setup: Setup) -> "Position":
        """The position with these pieces. A possible one is tidied as its game shows it."""
        areas = {area for line in self.editor.lines(setup.seats) for area in line}
        setup = replace(setup, pieces={a: n for a, n in setup.pieces.items() if a in areas})
        draft = Position(self.game, setup, earlier=self.earlier)
        try:
            return draft._checked()
        except SetupError as error:
            return replace(draft, error=error)

    def resized(self, area: Area) -> dict[int, "Position"]:
        """This position with each size that the hidden hand of this area's owner can have."""
        size = self.editor.hidden(self.view).get(area) if self.view and area != STOCK else None
        if size is None:
            return {}
        found = {size: self}
        for step in (-1, 1):
            for other in count(size + step, step):
                if (position := self._with_size(area, other)) is None:
                    break
                found[other] = position
        return dict(sorted(found.items()))

    def filled(self, rng: random.Random) -> "Position":
        """Adds pieces at random wherever some are lacking."""
        position = self
        while position.lacks_pieces and (error := position.error) and error.area:
            setup, area = position.setup, error.area
            lying = {
                name for one in setup.pieces if one.kind is ZoneKind.UPCARD for name in setup[one]
            }
            barred = lying | ({FALSE_JOKER} if area == INDICATOR else set())
            if not (spare := [name for name in position.spare.elements() if name not in barred]):
                break
            position = position.edited(setup.holding(area, (*setup[area], rng.choice(spare))))
        return position

    @property
    def lacks_pieces(self) -> bool:
        return self.error is not None and self.error.fault in (Fault.TOO_FEW, Fault.BOARD_SIZE)

    def match(self, players: Sequence[Player], seed: str) -> Match:
        """A match of one deal from here, in which the first player has the seat to move."""
        options = {key: value for key, value in self.setup.options.items() if key != "stacks"}
        options["deals"] = 1
        match = Match.unstarted(self.game, players, options, seed)
        view = self.editor.question_of(self.view, options).position()[0]
        deal, seat = self.editor.deal(view, seed)
        seating = seating_from(-seat, len(players))
        return replace(match, rounds=(Round(seating, (), deal),))

    def answer(self) -> Solution | None:
        """Solves the hand alone, even in a position that is not whole. It is a worker's job."""
        try:
            return None if min(self.spare.values()) < 0 else self.editor.solve(self.setup)
        except CardakError:
            return None

    def _with_size(self, area: Area, size: int) -> "Position | None":
        """Keeps the other sizes that were asked for, if they leave room for this one."""
        for sizes in ({**self.sizes, area: size}, {area: size}):
            if (position := self.edited(replace(self.setup, sizes=sizes))).view:
                return replace(position, sizes=sizes)
        return None

    def _checked(self) -> "Position":
        setup, editor = self.setup, self.editor
        for name, left in self.spare.items():
            if left < 0:
                area = next(area for area in setup.pieces if name in setup[area])
                raise SetupError(Fault.COPIES, area, piece=name)
        said: list[SetupError] = []
        cause: BaseException | None = None
        for guess in editor.guesses(setup, self.earlier):
            if isinstance(guess, SetupError):
                said.append(guess)
                continue
            try:
                view = guess.position()[0]
            except CardakError as error:
                cause = error.__cause__ or error
                continue
            sized = setup.sizes.items() <= editor.hidden(view).items()
            if sized and self._is_like(found := editor.setup_of(view, setup.options)):
                return Position(self.game, found, view, earlier=view)
        raise said[0] if said else SetupError(Fault.UNREACHABLE, cause=cause)

    def _is_like(self, found: Setup) -> bool:
        def content(setup: Setup) -> list[Sequence[str]]:
            held = (
                (area, [name for name in setup[area] if name != FACE_DOWN]) for area in self.areas
            )
            return [names if area.kind in _ORDERED else sorted(names) for area, names in held]

        same_step = found.drawn == self.setup.drawn or not self.editor.asks_drawn(self.setup)
        return (
            same_step and found.seats == self.setup.seats and content(found) == content(self.setup)
        )


def warm_up(game: str) -> RankingStep:
    """A short job after which a worker has this game's Master loaded."""
    view = Position.empty(game).filled(random.Random(0)).view
    assert view is not None
    return RankingStep(game, view, 1)
