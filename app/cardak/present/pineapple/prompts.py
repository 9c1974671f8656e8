"""What the Pineapple table tells the player about their turn."""

from cardak.present.language import tr, tr_n
from cardak.present.pineapple.hand import OwnCards
from cardak.present.prompts import HandlingState, SeatNames


def prompt(own: OwnCards, seats: SeatNames, handled: HandlingState) -> str:
    view, draft = own.view, own.draft
    if view.table.over:
        return tr("This hand is over.")
    if own.waiting_for_fantasy:
        return tr("Your Fantasy is dealt when the others have filled their boxes.")
    if not view.on_turn:
        mover = view.table.to_move[0]
        return seats.away_text(mover) or tr("{name} is placing cards.", name=seats.names[mover])
    if handled.aim is not None:
        return handled.aim
    if handled.holding:
        return tr("Put it in a glowing box.")
    if draft.complete:
        return tr("Move the cards as you like, then confirm.")
    left = draft.to_place - len(draft.placed)
    if view.in_fantasy and handled.by_touch:
        return tr_n(
            "Fantasy! Place %n more card. Tap several to move them together.",
            "Fantasy! Place %n more cards. Tap several to move them together.",
            left,
        )
    if view.in_fantasy:
        return tr_n(
            "Fantasy! Place %n more card. Click several to move them together.",
            "Fantasy! Place %n more cards. Click several to move them together.",
            left,
        )
    return tr_n("Your turn: place %n card.", "Your turn: place %n cards.", left)
