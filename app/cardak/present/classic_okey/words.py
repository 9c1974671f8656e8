"""The engine's facts and reason codes as sentences in the player's language."""

from collections.abc import Sequence
from typing import cast

from cardak.bots.classic_okey.reasons import Why
from cardak.bots.hint import Hint
from cardak.engine.classic_okey.moves import Discard, Finish, Step
from cardak.engine.classic_okey.refusals import Reason
from cardak.engine.classic_okey.rules import read_rules
from cardak.engine.classic_okey.scoring import Ending, Showdown
from cardak.engine.classic_okey.table import ClassicPublicState
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.errors import IllegalMoveError
from cardak.present.language import signed, tr, tr_n
from cardak.present.moments import finish_title
from cardak.present.tiles import named_facts, tile_name, written_names
from cardak.session.finished_deals import FinishedDeal
from cardak.session.protocol.plan import GamePlan


def move_text(name: str, table: ClassicPublicState) -> str:
    """Describes the last move, which `name` made."""
    match table.history[-1][1]:
        case Step.DRAW:
            return tr("{name} draws from the stock.", name=name)
        case Step.TAKE if table.taken:
            return tr("{name} takes the {tile}.", name=name, tile=tile_name(table.taken))
        case Step.SHOW:
            return tr("{name} shows the indicator's twin.", name=name)
        case Discard(tile):
            return tr("{name} discards the {tile}.", name=name, tile=tile_name(tile))
        case Finish(tile):
            return tr("{name} finishes with the {tile}.", name=name, tile=tile_name(tile))
    return tr("{name} passes.", name=name)


def refusal_text(error: IllegalMoveError) -> str:
    facts = named_facts(error.facts)
    if error.reason == Reason.LOOSE_TILES:
        facts["tiles"] = written_names(facts["tiles"])
    sentences = {
        Reason.DEAL_OVER: tr("This deal is over."),
        Reason.NOT_YOUR_TURN: tr("It is not your turn yet, but you may arrange your rack."),
        Reason.DRAW_FIRST: tr("First draw from the stock, or take the discard on your left."),
        Reason.ALREADY_DRAWN: tr("You already have your tile for this turn."),
        Reason.STOCK_EMPTY: tr("The stock is empty: take the last discard to finish, or pass."),
        Reason.NOTHING_TO_PASS: tr("You can pass only when the stock is empty."),
        Reason.TAKE_CANNOT_FINISH: tr(
            "The stock is empty, and the {tile} does not finish your hand: pass."
        ),
        Reason.MUST_FINISH: tr("You took the last discard to finish: put a tile on the indicator."),
        Reason.NOT_IN_HAND: tr("The {tile} is not on your rack."),
        Reason.JUST_TAKEN: tr("You have just taken the {tile}, so discard another tile."),
        Reason.NOT_A_MELD: tr("These tiles are no run, group or pair."),
        Reason.MIXED_MELDS: tr("Pairs do not mix with runs and groups."),
        Reason.LOOSE_TILES: tr("That is no finish. Still loose: {tiles}."),
        Reason.SHOWING_OFF: tr("At this table the indicator's twin is not shown."),
        Reason.TOO_LATE_TO_SHOW: tr("The twin can be shown once, before your first move."),
        Reason.NOTHING_TO_SHOW: tr("You do not hold the indicator's twin."),
    }
    return sentences[Reason(error.reason)].format(**facts)


def hint_text(hint: Hint) -> str:
    facts = named_facts(hint.facts)
    sentences = {
        Why.SHOW: tr("Show the {tile} first: the indicator's twin costs each opponent {loss}."),
        Why.PASS: tr("Pass: the {tile} does not finish your hand."),
        Why.TAKE_FINISHES: tr("Take the {tile}: it finishes your hand."),
        Why.DRAW_NO_USE: tr("Draw: the {tile} brings you no nearer to a finish."),
        Why.DRAW_FOR_OKEY: tr(
            "Draw: the {tile} would finish, but the stock may bring a finish with the okey."
        ),
        Why.FINISH: tr("Finish with the {tile}: that costs each opponent {loss}."),
        Why.FINISH_NOW: tr("Finish with the {tile}: waiting for the okey is not worth the risk."),
        Why.SAFER: tr(
            "Discard the {tile}: the next player took the {taken}, and may want the {other}."
        ),
        Why.PLAYED_OUT: tr("Played on many times, the deal went best this way."),
    }
    counted = {
        Why.TAKE_NEARER: lambda: tr_n(
            "Take the {tile}: then you are %n tile from a finish.",
            "Take the {tile}: then you are %n tiles from a finish.",
            facts["distance"],
            **facts,
        ),
        Why.TAKE_MORE_OUTS: lambda: tr_n(
            "Take the {tile}: then %n unseen tile helps you, instead of {other_outs}.",
            "Take the {tile}: then %n unseen tiles help you, instead of {other_outs}.",
            facts["outs"],
            **facts,
        ),
        Why.WAIT_FOR_OKEY: lambda: tr_n(
            "Discard the {tile} and wait: %n unseen tile lets you finish with the okey.",
            "Discard the {tile} and wait: %n unseen tiles let you finish with the okey.",
            facts["outs"],
            **facts,
        ),
        Why.NEARER: lambda: tr_n(
            "Discard the {tile}: you stay %n tile from a finish. "
            "Discarding the {other} makes it {other_distance}.",
            "Discard the {tile}: you stay %n tiles from a finish. "
            "Discarding the {other} makes it {other_distance}.",
            facts["distance"],
            **facts,
        ),
        Why.KEEPS_PAIRS: lambda: tr_n(
            "Discard the {tile}: you keep %n pair of seven. Discarding the {other} breaks one.",
            "Discard the {tile}: you keep %n pairs of seven. Discarding the {other} breaks one.",
            facts["pairs"],
            **facts,
        ),
        Why.LOOSER: lambda: tr_n(
            "Discard the {tile}: %n of your tiles goes with the {other}; with this one, {fewer}.",
            "Discard the {tile}: %n of your tiles go with the {other}; with this one, {fewer}.",
            facts["count"],
            **facts,
        ),
        Why.MORE_OUTS: lambda: tr_n(
            "Discard the {tile}: then %n unseen tile helps you. "
            "Discarding the {other} leaves {other_outs}.",
            "Discard the {tile}: then %n unseen tiles help you. "
            "Discarding the {other} leaves {other_outs}.",
            facts["outs"],
            **facts,
        ),
    }
    why = Why(hint.reason)
    return counted[why]() if why in counted else sentences[why].format(**facts)


def announcement(end: Showdown, names: Sequence[str], me: int | None) -> tuple[str, str]:
    """Returns the title of a showdown and the sentence under it. `names` are by seat."""
    if end.winner is None:
        stock_out = end.ending is Ending.STOCK_OUT
        title = tr("The stock has run out") if stock_out else tr("The deal has gone on too long")
        return title, tr("Nobody finished.")
    title = finish_title(names[end.winner], own=end.winner == me)
    ways = {
        (False, False): tr("With runs and groups."),
        (True, False): tr("With the okey as the last tile: the loss is doubled."),
        (False, True): tr("With seven pairs: the loss is doubled."),
        (True, True): tr("With seven pairs and the okey last: the loss is doubled twice."),
    }
    coloured = [tr("A coloured deal: every loss is doubled.")] * (end.factor > 1)
    return title, " ".join([ways[end.okey, end.pairs], *coloured])


def entry_text(end: Showdown, seat: int) -> str:
    """Says how a seat's loss came about, as in "−4 for the okey finish, −1 for the twin"."""
    causes = {
        (False, False): tr("{points} for the finish"),
        (True, False): tr("{points} for the okey finish"),
        (False, True): tr("{points} for seven pairs"),
        (True, True): tr("{points} for pairs and the okey"),
    }
    parts = []
    if loss := end.lost_to_finish(seat):
        parts.append(causes[end.okey, end.pairs].format(points=signed(-loss)))
    elif end.winner is None:
        parts.append(tr("nobody finished"))
    else:
        parts.append(tr("finished") if end.winner == seat else tr("partner finished"))
    if loss := end.lost_to_show(seat):
        parts.append(tr("{points} for the shown twin", points=signed(-loss)))
    elif end.shown_by == seat:
        parts.append(tr("showed the twin"))
    if end.factor > 1 and end.scores[seat]:
        parts.append(tr("in a coloured deal"))
    return ", ".join(parts)


def explain(deal: FinishedDeal, player: int) -> str:
    showdown = cast(ClassicView, deal.view).showdown
    return entry_text(showdown, deal.seating.index(player)) if showdown else ""


def length_text(deals: int) -> str:
    return tr_n("%n deal", "%n deals", deals) if deals else tr("A whole game")


def plan_facts(plan: GamePlan) -> list[str]:
    return [length_text(read_rules(plan.options).deals)]
