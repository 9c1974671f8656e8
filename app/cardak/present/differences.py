"""Puts what sets a better move apart from the played one into a sentence."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cardak.bots.differences import Difference
from cardak.engine.cards import Card
from cardak.engine.tiles import Tile
from cardak.present.cards import box_words, inline_card
from cardak.present.language import tr, tr_n
from cardak.present.phrases import Phrase
from cardak.present.tiles import inline_tile

Facts = Mapping[str, int | str]
#: More pieces than this do not fit beside a move.
_MOST_OUTS = 5


def is_difference(code: str) -> bool:
    return code in list(Difference)


def pointed_at(facts: Facts) -> tuple[list[str], list[str]]:
    """Gives the notation of the pieces that a reason is about: the player's, and the others."""
    return str(facts.get("held", "")).split(), str(facts.get("pieces", "")).split()


def gained_outs(code: str, facts: Facts, unseen: Iterable[Tile | Card]) -> Phrase:
    """Words the outs that only the better move has, for a table on which they lie face down."""
    names = pointed_at(facts)[1] if is_difference(code) and code.endswith("_outs") else []
    outs = [piece for piece in dict.fromkeys(unseen) if str(piece) in names]
    if not 0 < len(outs) <= _MOST_OUTS:
        return ()
    shown = (inline_tile(one) if isinstance(one, Tile) else inline_card(one) for one in outs)
    return [f"· {tr('also waits for')}", *shown]


def difference_text(code: str, facts: Facts, name: Callable[[str], str]) -> str:
    """Gives the sentence. `name` names a piece from its notation."""
    named: dict[str, Any] = dict(facts)
    if "piece" in named:
        named["piece"] = name(named["piece"])
    if "box" in named:
        named["box"] = dict(enumerate(box_words()))[named["box"]]
    plain = _plain().get(Difference(code))
    return plain.format(**named) if plain else _counted(Difference(code), named)


def _plain() -> dict[Difference, str]:
    return {
        Difference.FINISHES: tr("The better move finishes the deal now; yours plays on."),
        Difference.FINISHES_WITH_OKEY: tr(
            "The better move finishes with the okey, which doubles; yours does not."
        ),
        Difference.SHOWS: tr(
            "The better move shows the {piece}, the indicator's twin; yours does not."
        ),
        Difference.PENALTY: tr("Your discard costs 101; the better move costs nothing."),
        Difference.OPENS: tr(
            "The better move opens; yours leaves you closed, which costs 202 at the end."
        ),
        Difference.TAKE_OPENS: tr(
            "With the {piece} you can open; without it your rack falls short."
        ),
        Difference.TAKE_RAISES: tr(
            "With the {piece} your melds add up to {count}; without it, to {other}."
        ),
        Difference.MELD_SUM: tr(
            "After the better move your melds add up to {count}; after yours, to {other}."
        ),
        Difference.HIGH_DISCARD: tr(
            "Your discard could add {other} to the next player's opening; the better one, {count}."
        ),
        Difference.FEEDS_TAKEN: tr(
            "Your discard goes with what the next player has taken; the better one does not."
        ),
        Difference.GIN: tr("The better move is gin; yours is not."),
        Difference.KNOCKS: tr(
            "The better move knocks with deadwood {deadwood}; yours lets the hand go on."
        ),
        Difference.DEADWOOD: tr("The better move leaves deadwood {count}; yours leaves {other}."),
        Difference.TAKE_DEADWOOD: tr(
            "Taking the {piece} cuts your deadwood from {other} to {count}."
        ),
        Difference.DEAD: tr(
            "After your move the hand is sure to be dead; after the better one it is not."
        ),
        Difference.EARNS_FANTASY: tr("The better board earns Fantasy; yours does not."),
        Difference.STRONGER_BOX: tr(
            "The better move leaves the {box} box stronger than yours does."
        ),
        Difference.SEARCH: tr(
            "No simple count tells these moves apart, but the search prefers the other one."
        ),
    }


def _counted(code: Difference, facts: dict[str, Any]) -> str:
    count, other = facts["count"], facts["other"]
    sentences = {
        Difference.OKEYS_HELD: lambda: tr_n(
            "After the better move you hold %n okey; after yours, {other}.",
            "After the better move you hold %n okeys; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.PAIRS: lambda: tr_n(
            "After the better move you hold %n pair; after yours, {other}.",
            "After the better move you hold %n pairs; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.FINISH_OUTS: lambda: tr_n(
            "After the better move %n unseen tile would let you finish; after yours, {other}.",
            "After the better move %n unseen tiles would let you finish; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.OPENING_OUTS: lambda: tr_n(
            "After the better move %n unseen tile would let you open; after yours, {other}.",
            "After the better move %n unseen tiles would let you open; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.TILE_OUTS: lambda: tr_n(
            "After the better move %n unseen tile would add to your melds; after yours, {other}.",
            "After the better move %n unseen tiles would add to your melds; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.NEARER_OUTS: lambda: tr_n(
            "After the better move %n unseen tile would bring you nearer; after yours, {other}.",
            "After the better move %n unseen tiles would bring you nearer; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.POINTS_LEFT: lambda: tr_n(
            "After the better move your rack counts %n point; after yours, {other}.",
            "After the better move your rack counts %n points; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.DISTANCE: lambda: tr_n(
            "After the better move you are %n tile from a finish; after yours, {other}.",
            "After the better move you are %n tiles from a finish; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.KNOCK_OUTS: lambda: tr_n(
            "After the better move %n unseen card would let you knock; after yours, {other}.",
            "After the better move %n unseen cards would let you knock; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.CARD_OUTS: lambda: tr_n(
            "After the better move %n unseen card would go into your melds; after yours, {other}.",
            "After the better move %n unseen cards would go into your melds; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.ROYALTIES: lambda: tr_n(
            "After the better move the board has %n point in royalties; after yours, {other}.",
            "After the better move the board has %n points in royalties; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.LIVE_DEALS: lambda: tr_n(
            "After the better move %n of the {total} last deals keeps you alive; after "
            "yours, {other}.",
            "After the better move %n of the {total} last deals keep you alive; after "
            "yours, {other}.",
            count,
            **facts,
        ),
        Difference.FANTASY_DEALS: lambda: tr_n(
            "After the better move %n of the {total} last deals earns Fantasy; after "
            "yours, {other}.",
            "After the better move %n of the {total} last deals earn Fantasy; after "
            "yours, {other}.",
            count,
            **facts,
        ),
        Difference.FLUSH_OUTS: lambda: tr_n(
            "After the better move %n unseen card fits a flush of three or four cards; "
            "after yours, {other}.",
            "After the better move %n unseen cards fit a flush of three or four cards; "
            "after yours, {other}.",
            count,
            **facts,
        ),
        Difference.MATCHED: lambda: tr_n(
            "After the better move %n card shares a box with one of the same rank; after "
            "yours, {other}.",
            "After the better move %n cards share a box with one of the same rank; after "
            "yours, {other}.",
            count,
            **facts,
        ),
        Difference.PAIR_OUTS: lambda: tr_n(
            "After the better move %n unseen card would pair your middle or bottom; after "
            "yours, {other}.",
            "After the better move %n unseen cards would pair your middle or bottom; "
            "after yours, {other}.",
            count,
            **facts,
        ),
        Difference.FINISH_ODDS: lambda: tr_n(
            "After the better move you finish about %n time in 100; after yours, {other}.",
            "After the better move you finish about %n times in 100; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.WIN_ODDS: lambda: tr_n(
            "After the better move you win about %n time in 100; after yours, {other}.",
            "After the better move you win about %n times in 100; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.UNDERCUT_ODDS: lambda: tr_n(
            "After the better move you are undercut about %n time in 100; after yours, {other}.",
            "After the better move you are undercut about %n times in 100; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.FOUL_ODDS: lambda: tr_n(
            "After the better move the hand is dead about %n time in 100; after yours, {other}.",
            "After the better move the hand is dead about %n times in 100; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.FANTASY_ODDS: lambda: tr_n(
            "After the better move you earn Fantasy about %n time in 100; after yours, {other}.",
            "After the better move you earn Fantasy about %n times in 100; after yours, {other}.",
            count,
            **facts,
        ),
        Difference.ROYALTY_ODDS: lambda: tr_n(
            "After the better move 100 hands bring about %n point in royalties; after "
            "yours, {other}.",
            "After the better move 100 hands bring about %n points in royalties; after "
            "yours, {other}.",
            count,
            **facts,
        ),
        Difference.TAKE_PLAYS: lambda: tr_n(
            "Taking the {piece} puts %n tile on the table at once; a draw leaves it lying.",
            "Taking the {piece} puts %n tiles on the table at once; a draw leaves it lying.",
            count,
            **facts,
        ),
        Difference.BETTER_TILES: lambda: tr_n(
            "Taking costs you a draw, and %n unseen tile would add more to your melds "
            "than the {piece}.",
            "Taking costs you a draw, and %n unseen tiles would add more to your melds "
            "than the {piece}.",
            count,
            **facts,
        ),
        Difference.BETTER_CARDS: lambda: tr_n(
            "Taking costs you a draw, and %n unseen card would leave less deadwood than "
            "the {piece}.",
            "Taking costs you a draw, and %n unseen cards would leave less deadwood than "
            "the {piece}.",
            count,
            **facts,
        ),
        Difference.NEARER_TILES: lambda: tr_n(
            "The {piece} brings you no nearer to a finish, but %n unseen tile would.",
            "The {piece} brings you no nearer to a finish, but %n unseen tiles would.",
            count,
            **facts,
        ),
        Difference.TAKE_DISTANCE: lambda: tr_n(
            "With the {piece} you are %n tile from a finish; without it, {other}.",
            "With the {piece} you are %n tiles from a finish; without it, {other}.",
            count,
            **facts,
        ),
        Difference.TAKE_NEARER_OUTS: lambda: tr_n(
            "With the {piece}, %n unseen tile would bring you nearer; without it, {other}.",
            "With the {piece}, %n unseen tiles would bring you nearer; without it, {other}.",
            count,
            **facts,
        ),
        Difference.TAKE_CARD_OUTS: lambda: tr_n(
            "With the {piece}, %n unseen card would go into your melds; without it, {other}.",
            "With the {piece}, %n unseen cards would go into your melds; without it, {other}.",
            count,
            **facts,
        ),
        Difference.OKEY_OUTS: lambda: tr_n(
            "If you play on, %n unseen tile would let you finish with the okey; you gave that up.",
            "If you play on, %n unseen tiles would let you finish with the okey; you gave that up.",
            count,
            **facts,
        ),
        Difference.GIN_OUTS: lambda: tr_n(
            "If you play on, %n unseen card would give you gin; your knock gives that up.",
            "If you play on, %n unseen cards would give you gin; your knock gives that up.",
            count,
            **facts,
        ),
        Difference.ROOM: lambda: tr_n(
            "After your move %n unseen tile fits the melds on the table; after the better "
            "one, {count}.",
            "After your move %n unseen tiles fit the melds on the table; after the better "
            "one, {count}.",
            other,
            **facts,
        ),
        Difference.LAY_OFFS: lambda: tr_n(
            "Your knock lets %n card be laid off on your melds; the better move, {count}.",
            "Your knock lets %n cards be laid off on your melds; the better move, {count}.",
            other,
            **facts,
        ),
        Difference.REFUSED: lambda: tr_n(
            "The next player did not want %n card that goes with the better discard; "
            "with yours, {other}.",
            "The next player did not want %n cards that go with the better discard; "
            "with yours, {other}.",
            count,
            **facts,
        ),
        Difference.THROWN: lambda: tr_n(
            "The next player has thrown away %n card that goes with the better discard; "
            "with yours, {other}.",
            "The next player has thrown away %n cards that go with the better discard; "
            "with yours, {other}.",
            count,
            **facts,
        ),
        Difference.FEEDS: lambda: tr_n(
            "The next player could meld your discard in %n way, and the better one in {count}.",
            "The next player could meld your discard in %n ways, and the better one in {count}.",
            other,
            **facts,
        ),
        Difference.TILE_PARTNERS: lambda: tr_n(
            "Your discard goes with %n tile in your rack; the better one, with {count}.",
            "Your discard goes with %n tiles in your rack; the better one, with {count}.",
            other,
            **facts,
        ),
        Difference.CARD_PARTNERS: lambda: tr_n(
            "Your discard goes with %n card in your hand; the better one, with {count}.",
            "Your discard goes with %n cards in your hand; the better one, with {count}.",
            other,
            **facts,
        ),
    }
    return sentences[code]()
