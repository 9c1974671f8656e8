"""The engine's facts and reason codes as sentences in the player's language."""

from typing import cast

from cardak.bots.hint import Hint
from cardak.bots.okey.reasons import Why
from cardak.engine.errors import IllegalMoveError
from cardak.engine.okey.moves import Add, Discard, Lay, Step, Swap
from cardak.engine.okey.pieces import tile_penalty
from cardak.engine.okey.position import Seat
from cardak.engine.okey.refusals import Reason
from cardak.engine.okey.rules import read_rules
from cardak.engine.okey.scoring import (
    BAD_DISCARD,
    SHOWN,
    UNUSED_TAKE,
    Doubling,
    FinalHand,
    Opening,
    Showdown,
)
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.okey.view import OkeyView
from cardak.engine.tile_melds import MeldKind
from cardak.present.language import signed, tr, tr_n
from cardak.present.tiles import named_facts, tile_name
from cardak.session.finished_deals import FinishedDeal
from cardak.session.protocol.plan import GamePlan


def opening_badge(seat: Seat) -> str:
    if seat.opened is Opening.PAIRS:
        return tr_n("%n pair", "%n pairs", seat.opened_with)
    return str(seat.opened_with)


def lane_text(name: str | None, table: OkeyPublicState, seat: int) -> str:
    """Says whether a neighbour has opened, or the player if `name` is None."""
    if table.seats[seat].opened:
        return tr("{name} has opened", name=name) if name else tr("You have opened")
    if name:
        return tr("{name} has not opened yet", name=name)
    if table.over:
        return tr("Not opened")
    total, pairs = table.threshold(seat)
    return tr_n(
        "Open here with {total} in runs and groups, or with %n pair",
        "Open here with {total} in runs and groups, or with %n pairs",
        pairs,
        total=total,
    )


def move_text(name: str, table: OkeyPublicState) -> str:
    """Describes the last move, which `name` made."""
    _, move = table.history[-1]
    match move:
        case Step.TAKE if table.turn.taken:
            return tr("{name} takes the {tile}.", name=name, tile=tile_name(table.turn.taken))
        case Step.DRAW:
            return tr("{name} draws from the stock.", name=name)
        case Step.SHOW:
            return tr("{name} shows the indicator's twin, for −101.", name=name)
        case Step.RETURN if table.rules.unused_take_penalty:
            return tr("{name} returns the tile, and writes 101.", name=name)
        case Lay() if table.turn.just_opened and len(table.turn.undoable) == 1:
            if move.melds[0].kind is MeldKind.PAIR:
                opens = tr("{name} opens with pairs.", name=name)
            else:
                opens = tr("{name} opens with {total}.", name=name, total=move.total)
            fed = table.seats[table.turn.seat - 1].fed
            return f"{opens} {tr('Feeding costs {points}.', points=fed)}" if fed else opens
        case Lay():
            return tr_n("{name} lays %n meld.", "{name} lays %n melds.", len(move.melds), name=name)
        case Add():
            return tr("{name} adds the {tile}.", name=name, tile=tile_name(move.tile))
        case Swap():
            return tr("{name} swaps the {tile} for an okey.", name=name, tile=tile_name(move.tile))
        case Discard():
            return tr("{name} discards the {tile}.", name=name, tile=tile_name(move.tile))
    return tr("{name} takes a move back.", name=name)


def refusal_text(error: IllegalMoveError) -> str:
    if error.reason == Reason.TOO_FEW_PAIRS:
        return tr_n(
            "Opening needs %n pair, and you have {total}.",
            "Opening needs %n pairs, and you have {total}.",
            int(str(error.facts["needed"])),
            **error.facts,
        )
    sentences = {
        Reason.DEAL_OVER: tr("This deal is over."),
        Reason.NOT_YOUR_TURN: tr("It is not your turn yet, but you may arrange your rack."),
        Reason.DRAW_FIRST: tr("First draw from the stock, or take the discard on your left."),
        Reason.ALREADY_DRAWN: tr("You already have your tile for this turn."),
        Reason.NO_SECOND_TAKE: tr("After returning a tile you draw from the stock."),
        Reason.PAIRS_CANNOT_TAKE: tr("After opening with pairs you cannot take discards."),
        Reason.TAKE_CANNOT_OPEN: tr(
            "You may take the {tile} only to open with it, and your melds would not reach {needed}."
        ),
        Reason.TAKE_OPENS_NEITHER_WAY: tr(
            "You may take the {tile} only to open with it, and you would have neither {needed} "
            "nor enough pairs."
        ),
        Reason.TAKE_CANNOT_PLAY: tr("You could not put the {tile} on the table in this turn."),
        Reason.TAKEN_UNUSED: tr("First put the {tile} on the table, or return it."),
        Reason.OPENING_LACKS_TAKEN: tr("Open with runs and groups that hold the {tile} you took."),
        Reason.TAKEN_LEFT_OUT: tr("Your opening must hold the {tile} you took."),
        Reason.NOTHING_TO_RETURN: tr("You have taken no tile in this turn."),
        Reason.NOTHING_TO_UNDO: tr("You have put nothing on the table in this turn."),
        Reason.NOT_IN_HAND: tr("The {tile} is not on your rack."),
        Reason.KEEP_A_TILE: tr("Keep one tile back for your discard."),
        Reason.NOT_A_MELD: tr("These tiles are no run, group or pair."),
        Reason.MIXED_MELDS: tr("Pairs cannot be laid together with runs and groups."),
        Reason.SUM_TOO_LOW: tr("Opening needs {needed}, and these melds make {total}."),
        Reason.ONLY_RUNS: tr("You opened with runs and groups, so you cannot lay pairs."),
        Reason.ONLY_PAIRS: tr("You opened with pairs, so you can lay only pairs."),
        Reason.NOT_OPENED: tr("You must open before you can add or swap."),
        Reason.JUST_OPENED: tr("You can add and swap from your next turn on."),
        Reason.NO_SUCH_MELD: tr("That meld is not on the table."),
        Reason.DOES_NOT_FIT: tr("The {tile} does not fit that meld."),
        Reason.NO_SWAP: tr("The {tile} is not the tile that this okey stands for."),
        Reason.RULE_OFF: tr("This table does not play that house rule."),
        Reason.SWAPS_OFF: tr("At this table an okey that is laid stays where it is."),
        Reason.GROUP_NOT_FULL: tr("At this table an okey leaves only a group of four."),
        Reason.OKEY_UNUSED: tr("First put the okey on the table, or undo the swap."),
        Reason.PAIRS_CANNOT_ADD: tr("At this table you cannot add after opening with pairs."),
        Reason.SIDE_FULL: tr("At this table one end of a run takes only two tiles in a turn."),
        Reason.TOO_LATE_TO_SHOW: tr("The twin can be shown once, in your first turn."),
        Reason.NOTHING_TO_SHOW: tr("You need the indicator's twin, dealt or drawn."),
    }
    return sentences[Reason(error.reason)].format(**named_facts(error.facts))


def hint_text(hint: Hint) -> str:
    facts = named_facts(hint.facts)
    count = facts.get("count", 0)
    sentences = {
        Why.DRAW_NO_TAKE: tr("Draw: you could not use that discard."),
        Why.DRAW_RATHER: tr("Draw: the stock promises more than the {tile}."),
        Why.TAKE_TO_OPEN: tr("Take the {tile}: it opens you with {total}."),
        Why.TAKE_FOR_PAIRS: tr("Take the {tile}: it opens you with pairs."),
        Why.TAKE_TO_PLAY: tr("Take the {tile}: it goes straight on the table."),
        Why.RETURN: tr("Return the {tile}: it has nowhere to go now."),
        Why.UNDO: tr("Undo: the okey has nowhere to go now."),
        Why.SHOW: tr("Show the {tile} first: the indicator's twin takes 101 off your score."),
        Why.FINISH_FOR_BOTH: tr("Play this: you finish, and your partner's hand counts nothing."),
        Why.FINISH: tr("Play this: you can finish in this very turn."),
        Why.OPEN_RUNS: tr("Open with these for {total}: staying closed costs 202."),
        Why.OPEN_PAIRS: tr("Open with your pairs: runs and groups are too far off."),
        Why.LAY: tr("Lay these: that is {points} less in your hand."),
        Why.ADD: tr("Add the {tile}: that is {points} less in your hand."),
        Why.SWAP: tr("Swap the {tile} for the okey: an okey fits anywhere."),
        Why.KEEP_OKEY: tr("Keep the okey for now: it fills any gap, and finishing on it doubles."),
        Why.WAIT_TO_OPEN: tr(
            "Discard the {tile}. You could open, but while you wait nobody can add to your melds."
        ),
        Why.DISCARD_BEST: tr(
            "Discard the {tile}: played on many times, the deal went best without it."
        ),
        Why.DISCARD_USELESS: tr("Discard the {tile}: nothing in your rack goes with it."),
        Why.DISCARD_COSTLY: tr("Discard the {tile}: left in hand it would cost you {points}."),
        Why.DISCARD_SAFE: tr("Discard the {tile}: your neighbour is unlikely to want it."),
        Why.DISCARD_FORCED: tr("Discard the {tile}: it costs 101, but nothing does less harm."),
    }
    counted = {
        Why.HOLD_BACK: lambda: tr_n(
            "Keep %n tile back that could go down: it can wait, and gives the others no room.",
            "Keep %n tiles back that could go down: they can wait, and give the others no room.",
            count,
        ),
        Why.DISCARD_MORE_OUTS: lambda: tr_n(
            "Discard the {tile}: then %n unseen tile would add to your melds. Discarding "
            "the {other} leaves {fewer}.",
            "Discard the {tile}: then %n unseen tiles would add to your melds. Discarding "
            "the {other} leaves {fewer}.",
            count,
            **facts,
        ),
        Why.DISCARD_KEEPS_PAIRS: lambda: tr_n(
            "Discard the {tile}: you keep %n pair, and pairs open too. Discarding the "
            "{other} leaves {fewer}.",
            "Discard the {tile}: you keep %n pairs, and pairs open too. Discarding the "
            "{other} leaves {fewer}.",
            count,
            **facts,
        ),
        Why.DISCARD_KEEPS_CHANCES: lambda: tr_n(
            "Discard the {tile}: then %n unseen tile would open you.",
            "Discard the {tile}: then any of %n unseen tiles would open you.",
            count,
            tile=facts["tile"],
        ),
        Why.DISCARD_MORE_OPENERS: lambda: tr_n(
            "Discard the {tile}: %n unseen tile would open you next turn. "
            "Discarding the {other} leaves {fewer}.",
            "Discard the {tile}: %n unseen tiles would open you next turn. "
            "Discarding the {other} leaves {fewer}.",
            count,
            tile=facts["tile"],
            other=facts["other"],
            fewer=facts["fewer"],
        ),
        Why.DISCARD_KEEPS_FINISH: lambda: tr_n(
            "Discard the {tile}: then %n unseen tile would let you finish.",
            "Discard the {tile}: then any of %n unseen tiles would let you finish.",
            count,
            tile=facts["tile"],
        ),
    }
    why = Why(hint.reason)
    return counted[why]() if why in counted else sentences[why].format(**facts)


def doubling_text(doubling: Doubling) -> str:
    return {
        Doubling.OKEY: tr("Finished with the okey: everything doubles."),
        Doubling.PAIRS: tr("Finished with pairs: everything doubles."),
        Doubling.FROM_HAND: tr("Finished from the hand: everything doubles."),
    }[doubling]


def entry_text(showdown: Showdown, seat: int) -> str:
    """How an entry came about, as in "3 + 7 + 101, doubled"."""
    if showdown.void:
        return tr("void deal")
    rack, flat = showdown.racks[seat], showdown.flat_okeys(seat)
    if showdown.finished(seat):
        parts = [tr("finished: {points}", points=signed(showdown.entry(seat)))]
    elif showdown.spared(seat):
        return ", ".join([tr("partner finished: 0"), *_extras(rack)])
    elif rack.opened is None:
        parts = [tr("not opened: {points}", points=showdown.entry(seat))]
    else:
        hand = (tile for tile in rack.hand if not (flat and tile.is_okey))
        terms = sorted(map(tile_penalty, hand)) + [rack.counted] * bool(rack.counted)
        parts = [" + ".join(map(str, terms or [0]))]
        if rack.opened is Opening.PAIRS:
            parts.append(tr("doubled for pairs"))
    if showdown.factor == 2:
        parts.append(tr("doubled"))
    elif showdown.factor > 2:
        parts.append(tr("times {factor}", factor=showdown.factor))
    if showdown.doubled(seat) < showdown.entry(seat) * showdown.factor:
        parts.append(tr("capped at {points}", points=showdown.doubled(seat)))
    if flat:
        parts.append(tr("+{points} for okeys held", points=flat))
    return ", ".join(parts + _extras(rack))


def _extras(rack: FinalHand) -> list[str]:
    parts = []
    if rack.bad_discards:
        points = rack.bad_discards * BAD_DISCARD
        parts.append(
            tr_n(
                "+{points} for %n bad discard",
                "+{points} for %n bad discards",
                rack.bad_discards,
                points=points,
            )
        )
    if rack.unused_takes:
        parts.append(tr("+{points} for returning", points=rack.unused_takes * UNUSED_TAKE))
    if rack.fed:
        parts.append(tr("+{points} for feeding", points=rack.fed))
    if rack.shown:
        parts.append(tr("{points} for showing", points=signed(SHOWN)))
    return parts


def explain(deal: FinishedDeal, player: int) -> str:
    showdown = cast(OkeyView, deal.view).showdown
    return entry_text(showdown, deal.seating.index(player)) if showdown else ""


def plan_facts(plan: GamePlan) -> list[str]:
    return [tr_n("%n deal", "%n deals", read_rules(plan.options).deals)]
