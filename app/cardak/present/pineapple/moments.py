"""A showdown of Pineapple: the duels with the player's own last, the payments, and Fantasy."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.scoring import Pairing, Showdown
from cardak.engine.pineapple.view import PineappleView
from cardak.present.language import plus, tr, tr_n
from cardak.present.moments import Beat, Moment, Occasion, Story
from cardak.present.pineapple.words import box_names, entry_text
from cardak.present.progress import kush_text

_LOOK_MS, _BOX_MS, _DUEL_MS, _PAY_MS = 1100, 750, 1400, 950


class Payment(NamedTuple):
    payer: int
    payee: int
    kush: int


class Stage(NamedTuple):
    """How far a showdown has come. Everything is by seat."""

    stacks: tuple[int, ...] | None
    #: The points of this hand that have been counted.
    points: tuple[int, ...]
    #: What each box that has been compared wins or loses, from the top.
    verdicts: Mapping[int, tuple[int, ...]] = {}
    #: The kush that have left one stack and not yet reached the other.
    payment: Payment | None = None


def story(view: PineappleView, names: Sequence[str]) -> Story | None:
    end, me = view.showdown, view.seat
    if end is None:
        return None
    stage = Stage(view.table.stacks, (0,) * len(names))
    beats = [Beat(tr("Showdown"), stage, _LOOK_MS)]
    for pairing in sorted(end.pairings, key=lambda one: me in one.seats):
        beats += _duel(pairing, beats[-1].stage, names, me)
    stage = beats[-1].stage._replace(verdicts=_verdicts(end.pairings, len(Box)))
    beats += _payments(end, stage, names, me)
    last = Beat(f"{names[me]}: {entry_text(end, me)}", stage._replace(stacks=end.stacks))
    title = tr("Showdown")
    if cards := end.fantasy[me]:
        title = tr_n("Fantasy with %n card", "Fantasy with %n cards", cards)
        detail = tr_n("Next you get %n card at once", "Next you get %n cards at once", cards)
        last = last._replace(moment=Moment(Occasion.FANTASY, tr("Fantasy!"), detail))
    winners = [seat for seat, points in enumerate(end.points) if points == max(end.points) > 0]
    return Story(title, [*beats, last], list(map(plus, end.points)), winners)


def _duel(pairing: Pairing, stage: Stage, names: Sequence[str], me: int) -> Iterator[Beat]:
    """The player's own duel goes box by box, and one between two others all at once."""
    first, second = pairing.seats
    pair = f"{names[first]} – {names[second]}"
    for box in Box if me in pairing.seats and not all(pairing.dead) else ():
        winner = pairing.winners[box]
        result = tr("a tie") if winner is None else f"{names[winner]} +1"
        shown = stage._replace(verdicts=_verdicts([pairing], box + 1))
        yield Beat(f"{box_names()[box]}: {result}", shown, _BOX_MS, "card")
    points = list(stage.points)
    points[first] += pairing.points
    points[second] -= pairing.points
    gainer = names[first if pairing.points > 0 else second]
    total = tr("In all: {name} {points}.", name=gainer, points=plus(abs(pairing.points)))
    stage = stage._replace(points=tuple(points), verdicts=_verdicts([pairing], len(Box)))
    yield Beat(f"{pair}. {total if pairing.points else tr('In all: even.')}", stage, _DUEL_MS)


def _verdicts(pairings: Sequence[Pairing], boxes: int) -> dict[int, tuple[int, ...]]:
    """Sums, for each seat in these duels, what each of its first so many boxes wins."""

    def won(seat: int, box: int) -> int:
        winners = (one.winners[box] for one in pairings if seat in one.seats)
        return sum(1 if winner == seat else -1 for winner in winners if winner is not None)

    seats = {seat for pairing in pairings for seat in pairing.seats}
    return {seat: tuple(won(seat, box) for box in range(boxes)) for seat in seats}


def _payments(end: Showdown, stage: Stage, names: Sequence[str], me: int) -> Iterator[Beat]:
    """They keep the order of settlement, since a player may pay out of what they have just won."""
    stacks = list(stage.stacks or ())
    for pairing in (one for one in end.pairings if one.paid):
        payee, payer = pairing.seats if pairing.paid > 0 else pairing.seats[::-1]
        payment = Payment(payer, payee, abs(pairing.paid))
        stacks[payer] -= payment.kush
        moving = stage._replace(stacks=tuple(stacks), payment=payment)
        yield Beat(_payment_text(payment, names, me), moving, _PAY_MS, "chips")
        stacks[payee] += payment.kush


def _payment_text(payment: Payment, names: Sequence[str], me: int) -> str:
    text = tr("{payer} pays {payee} {amount}.")
    if me in (payment.payer, payment.payee):
        mine = payment.payer == me
        text = tr("You pay {payee} {amount}.") if mine else tr("{payer} pays you {amount}.")
    payer, payee = names[payment.payer], names[payment.payee]
    return text.format(payer=payer, payee=payee, amount=kush_text(payment.kush))
