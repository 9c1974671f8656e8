"""Turns a move into what a person does with the mouse, or with the keyboard."""

from collections import Counter
from itertools import islice

from cardak.engine import chance
from cardak.engine.classic_okey.moves import Discard, Step
from cardak.engine.classic_okey.rules import HAND, first_stock
from cardak.engine.tiles import PIECES
from cardak.present.rack import SLOTS
from cardak.session.match import Match, Player
from cardak.storage.records import SavedGame
from tests.ui.games.rack_hands import RackHands

PLAYERS = [Player("You"), *(Player(key, f"medium:{key}") for key in ("cavit", "fehmi", "bedia"))]
_KEYS = {Step.DRAW: "D", Step.TAKE: "T", Step.SHOW: "S", Step.PASS: "B"}


def stacked_match(*hands, seats=4, stock="", indicator="Y1", **rules):
    """A match whose first deal gives these tiles to seats 0, 1, …, with this stock on top."""
    texts = (*(*hands, *[""] * seats)[:seats], f"{indicator} {stock}")
    named = [text.replace(",", " ").split() for text in texts]
    spare = Counter(PIECES) - Counter(name for names in named for name in names)
    # The indicator's twin comes last, so that nobody is dealt it by chance.
    filler = chance.shuffled(sorted(spare.elements()), "filler")
    filler = iter(sorted(filler, key=indicator.__eq__))
    sizes = (HAND + 1, *[HAND] * (seats - 1), first_stock(seats) + 1)
    shuffle = tuple(
        name
        for names, size in zip(named, sizes, strict=True)
        for name in (*names, *islice(filler, size - len(names)))
    )
    match = Match.unstarted("classic_okey", PLAYERS[:seats], rules, "0")
    return match.with_deal(tuple(range(seats)), [shuffle])


class ClassicHands(RackHands):
    def sit(self, *hands, moves=(), **options):
        """Sits down to a stacked deal, under the indicator Y1, after these moves."""
        match = stacked_match(*hands, **options)
        for move in moves:
            match = match.play(match.to_move[0], move)
        return self.resume(match)

    def resume(self, match):
        self.window.navigator.sit_down(SavedGame(match))
        return self.screen

    def by_mouse(self, text):
        table, views = self.screen, self.screen.views
        move = table.view.table.read(text)
        if move in (Step.DRAW, Step.TAKE):
            source = views.stock if move is Step.DRAW else views.left_pile
            self.drag(source.top, self.slot(SLOTS - 1))
        elif isinstance(move, Step):
            self.press("Pass" if move is Step.PASS else "Show the twin")
        else:
            goal = views.own_pile if isinstance(move, Discard) else views.indicator
            self.drag(self.tile(str(move.tile)), goal.top)
            if isinstance(move, Discard) and self.top is not table and table.view.on_turn:
                self.press("Discard anyway")

    def by_keys(self, text):
        table = self.screen
        move = table.view.table.read(text)
        if isinstance(move, Step):
            self.keys(_KEYS[move])
            return
        self.walk_to(self.slot_of(str(move.tile)))
        self.keys(*["X"] if isinstance(move, Discard) else ["Space", "F"])
        if isinstance(move, Discard) and self.top is not table and table.view.on_turn:
            self.tab_to(self.button("Discard anyway"))
            self.keys("Return")
