"""Works out moves that lead to the melds and the discards on a table.

Seats open as late as they can, so that few discards fit a meld and cost a penalty. Tiles come off
the ends of melds to be added later, where the size of a hand or a take calls for that. Lists are
by the seats after the one to move.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from cardak.engine.okey.moves import Add, Lay
from cardak.engine.okey.pieces import tile_penalty
from cardak.engine.okey.rules import HAND, SEATS, Rules
from cardak.engine.tile_melds import SHORTEST, Meld, MeldKind, meld_as_arranged, meld_of
from cardak.engine.tiles import Hand, Tile

_PAIR = 2


def melds_in(tiles: Hand, rules: Rules) -> list[Meld] | None:
    """Cuts a row of tiles into melds of the highest sum, or gives None.

    Pairs stand beside runs and groups only if there is no other way.
    """
    sizes = range(rules.top, _PAIR - 1, -1)
    for allowed in (sizes[-1:], sizes[:-1], sizes):
        rests: dict[int, list[Meld]] = {len(tiles): []}
        for start in reversed(range(len(tiles))):
            cuts = [
                [meld, *rests[start + size]]
                for size in allowed
                if start + size in rests
                if (meld := meld_as_arranged(tiles[start : start + size], rules))
            ]
            if cuts:
                rests[start] = max(cuts, key=lambda melds: sum(meld.total for meld in melds))
        if 0 in rests:
            return rests[0]
    return None


def balanced(
    melds: Sequence[Sequence[Meld]],
    fixed: Mapping[int, int],
    wanted: Sequence[int],
    adders: Collection[int],
    rules: Rules,
) -> list[int] | None:
    """Gives the tiles that each seat has added to others' melds, less those added to its own.

    Some seats' numbers are `fixed`, and the others' are as near to `wanted` as can be. What is
    left to add goes to the `adders`.
    """
    lying = [sum(len(meld.tiles) for meld in own) for own in melds]
    loose = [_loose_tiles(own, rules) for own in melds]
    others = [after for after in range(SEATS) if melds[after] and after not in fixed]
    net = [fixed.get(after, 0) for after in range(SEATS)]
    for after in others:
        net[after] = min(max(wanted[after], -loose[after]), HAND - 1 - lying[after])
    while surplus := sum(net):
        if surplus > 0:
            room = {a: loose[a] + net[a] for a in others}
        else:
            room = {a: HAND - 1 - lying[a] - net[a] for a in others if a in adders}
        if max(room.values(), default=0) <= 0:
            return None
        net[max(room, key=room.__getitem__)] -= 1 if surplus > 0 else -1
    return net


def history(
    melds: Sequence[Sequence[Meld]],
    piles: Sequence[Hand],
    net: Sequence[int],
    takes: Sequence[int],
    rules: Rules,
) -> list[str] | None:
    """Gives the turns before the present one, or None if the tiles do not allow them."""
    turns = sum(map(len, piles)) + sum(takes)
    adding = [max(takes[after] - 1, net[after] > 0) for after in range(SEATS)]
    cloth, additions, taking = _Cloth(melds, rules), [], set()
    openings: list[tuple[int, int]] = []
    for after in sorted(range(SEATS), key=lambda after: -sum(m.total for m in melds[after])):
        own = [turn for turn in range(turns) if (turn - turns) % SEATS == after]
        if not melds[after] and not takes[after]:
            continue
        if not melds[after] or len(own) <= adding[after]:
            return None
        opening, later = own[max(0, len(own) - 1 - max(adding))], own[len(own) - adding[after] :]
        if rules.rising_threshold and openings:
            # The lower opening came first.
            opening = max((t for t in own if t <= min(opening, openings[-1][0])), default=opening)
        openings.append((opening, after))
        taking.update([opening, *later][: takes[after]])
        additions += [(turn, after) for turn in later + later[-1:] * (net[after] - len(later))]
        cloth.net[after] = net[after]
        cloth.to_own[after] = len(later) - max(net[after], 0)
    if 0 in taking or not all(cloth.take_back(*one) for one in sorted(additions, reverse=True)):
        return None
    for opening, after in openings:
        cloth.take_opening_back(opening, after)
    return _written(turns, cloth.moves(), taking, piles)


class _Cloth:
    """The melds on the table, from which moves are taken back, the last first."""

    def __init__(self, melds: Sequence[Sequence[Meld]], rules: Rules) -> None:
        self._rules = rules
        self._melds = dict(enumerate(meld for own in melds for meld in own))
        self._owners = [after for after, own in enumerate(melds) for _ in own]
        #: By seat: its net additions, and its moves with its own melds, still to be taken back.
        self.net, self.to_own = Counter[int](), Counter[int]()
        #: By turn: a tile that was added or the melds that were laid, with those melds' keys.
        self._made: defaultdict[int, list[tuple[Tile | Lay, list[int]]]] = defaultdict(list)

    def take_back(self, turn: int, after: int) -> bool:
        """Takes back the lowest tile that a seat can have added, or else one of its melds."""
        ends = [
            end
            for owner in range(SEATS)
            if self._may_add(after, owner)
            for end in _ends({key: self._melds[key] for key in self._keys(owner)}, self._rules)
        ]
        own = [key for key in self._keys(after) if self._melds[key].kind is not MeldKind.PAIR]
        if ends:
            tile, key, shorter = min(ends, key=_worth)
            self._melds[key] = shorter
            self._made[turn].insert(0, (tile, [key]))
        elif len(own) > 1 and self.to_own[after] > 0:
            key = min(own, key=lambda key: self._melds[key].total)
            self._take_melds_back(turn, [key])
        else:
            return False
        owner = self._owners[key]
        (self.to_own if owner == after else self.net)[after] -= 1
        self.net[owner] += owner != after
        return True

    def take_opening_back(self, turn: int, after: int) -> None:
        pairs = [key for key in self._keys(after) if self._melds[key].kind is MeldKind.PAIR]
        self._take_melds_back(turn, pairs)
        self._take_melds_back(turn, self._keys(after))

    def moves(self) -> defaultdict[int, list[Lay | Add]]:
        """The moves by turn, with the melds numbered as they were laid."""
        made = [(turn, *one) for turn in sorted(self._made) for one in self._made[turn]]
        laid = [key for _, move, keys in made if isinstance(move, Lay) for key in keys]
        moves: defaultdict[int, list[Lay | Add]] = defaultdict(list)
        for turn, move, keys in made:
            moves[turn].append(move if isinstance(move, Lay) else Add(move, laid.index(keys[0])))
        return moves

    def _take_melds_back(self, turn: int, keys: list[int]) -> None:
        if keys:
            self._made[turn].insert(0, (Lay(tuple(map(self._melds.pop, keys))), keys))

    def _may_add(self, after: int, owner: int) -> bool:
        return self.to_own[after] > 0 if owner == after else self.net[owner] < 0 < self.net[after]

    def _keys(self, after: int) -> list[int]:
        return [key for key in self._melds if self._owners[key] == after]


def _ends(own: Mapping[int, Meld], rules: Rules) -> list[tuple[Tile, int, Meld]]:
    """Each tile without which a seat's melds still open, its meld's key, and what is left of it."""
    margin = sum(meld.total for meld in own.values()) - rules.threshold
    return [
        (tile, key, shorter)
        for key, meld in own.items()
        for tile, rest in ((meld.tiles[0], meld.tiles[1:]), (meld.tiles[-1], meld.tiles[:-1]))
        if len(rest) >= SHORTEST and (shorter := meld_of(rest, rules))
        if meld.total - shorter.total <= margin
    ]


def _worth(end: tuple[Tile, int, Meld]) -> int:
    return tile_penalty(end[0])


def _loose_tiles(melds: Sequence[Meld], rules: Rules) -> int:
    """Counts the tiles that can have been added to a seat's melds."""
    own, count = dict(enumerate(melds)), 0
    while ends := _ends(own, rules):
        _, key, shorter = min(ends, key=_worth)
        own[key], count = shorter, count + 1
    return count


def _written(
    turns: int, moves: Mapping[int, list[Lay | Add]], taking: set[int], piles: Sequence[Hand]
) -> list[str]:
    lying, lines = list(map(iter, piles)), []
    for turn in range(turns):
        pile = lying[(turn - turns) % SEATS]
        thrown = _used(moves[turn + 1][0]) if turn + 1 in taking else next(pile)
        start = ["take" if turn in taking else "draw"] * (turn > 0)
        lines += [f"{turn % SEATS} {move}" for move in (*start, *moves[turn], f"discard {thrown}")]
    return lines


def _used(move: Lay | Add) -> Tile:
    """A tile of a table move, which may have been taken for it."""
    return move.tile if isinstance(move, Add) else min(move.tiles, key=lambda tile: tile.is_okey)
