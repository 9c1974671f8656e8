"""What Pineapple's sheets say: the dead hand, the royalties, the showdown and the end."""

from collections.abc import Sequence

from cardak.engine.cards import RANKS
from cardak.engine.core import ranked
from cardak.engine.pineapple.game import stacks_after
from cardak.engine.pineapple.hands import Kind
from cardak.engine.pineapple.royalties import PAYING_KINDS, Royalties
from cardak.engine.pineapple.rules import SCOOP_BONUS
from cardak.engine.pineapple.scoring import Pairing, Showdown
from cardak.present.cards import rank_sign
from cardak.present.language import plus, tr, tr_n
from cardak.present.pineapple.words import box_names, kind_names
from cardak.present.progress import game_text, kush_text
from cardak.session.match import Match
from cardak.session.series import Series
from cardak.session.tournament import Tournament


def dead_hand_texts() -> tuple[str, str]:
    text = tr(
        "Placed like this, your boxes cannot end in order. Another placement could still live."
    )
    return tr("This makes a dead hand"), text


def dead_hand_answers() -> tuple[str, str]:
    """The buttons that go on with a dead hand, and that go back."""
    return tr("Confirm anyway"), tr("Move the cards")


def royalty_texts() -> tuple[str, str]:
    return tr("Royalties"), tr("Paid by every opponent, unless your hand is dead.")


def royalty_tables(table: Royalties) -> list[tuple[list[str], list[str], list[list[str]]]]:
    """The top box's table and that of the others: the columns, the rows and the cells."""
    kinds, (top, middle, bottom) = kind_names(), box_names()
    on_top = {
        f"{top}: {kinds[Kind.PAIR]}": table.top_pair,
        f"{top}: {kinds[Kind.TRIPS]}": table.top_trips,
    }
    pages = (
        ([rank_sign(rank) for rank in range(len(RANKS))], on_top),
        ([kinds[kind] for kind in PAYING_KINDS], {middle: table.middle, bottom: table.bottom}),
    )
    return [
        (columns, list(rows), [[str(points or "–") for points in line] for line in rows.values()])
        for columns, rows in pages
    ]


def account(pairing: Pairing, names: Sequence[str], me: int) -> list[str]:
    """Accounts for every point and kush between two seats. `names` go by seat."""
    gainer, loser = pairing.seats if pairing.points >= 0 else pairing.seats[::-1]
    said = []
    if all(pairing.dead):
        said.append(tr("Both hands are dead."))
    if pairing.scoop is not None:
        said.append(
            tr(
                "All three boxes: {name} +{bonus}.",
                name=names[pairing.scoop],
                bonus=SCOOP_BONUS,
            )
        )
    if any(pairing.royalties):
        both = (
            f"{names[s]} {plus(n)}" for s, n in zip(pairing.seats, pairing.royalties, strict=True)
        )
        said.append(tr("Royalties: {both}.", both=", ".join(both)))
    if not pairing.points:
        return [*said, tr("In all: even.")]
    said.append(
        tr("In all: {name} {points}.", name=names[gainer], points=plus(abs(pairing.points)))
    )
    if pairing.due:
        amount = kush_text(abs(pairing.paid))
        text = tr("You pay {amount}.") if loser == me else tr("{name} pays {amount}.")
        said.append(text.format(amount=amount, name=names[loser]))
    if pairing.capped_by is not None:
        text = tr("{due} were due, but a payment is capped by the smaller stack ({name}: {held}).")
        said.append(
            text.format(due=abs(pairing.due), name=names[pairing.capped_by], held=abs(pairing.paid))
        )
    return said


def seat_notes(showdown: Showdown, seat: int) -> list[str]:
    """What a seat takes from a showdown besides its points."""
    notes = []
    if showdown.stacks:
        notes.append(
            kush_text(showdown.stacks[seat]) if showdown.stacks[seat] else tr("out of kush")
        )
    if cards := showdown.fantasy[seat]:
        notes.append(tr_n("Fantasy with %n card", "Fantasy with %n cards", cards))
    return notes


def ending(
    match: Match, series: Series | Tournament | None, me: int
) -> tuple[Sequence[int], Sequence[int], list[str], str]:
    """Each player's place, total and note at the end of a game, and the line above them."""
    stacks = stacks_after(match.rules, match.rounds)
    notes = [[kush_text(s) if s else tr("out of kush")] for s in stacks or ()] or [
        [] for _ in match.players
    ]
    totals, places, title = match.totals, match.places, ""
    if isinstance(series, Series) and series.number > 1:
        if series.ends_with(match):
            totals = series.totals(match)
            places, title = ranked(totals, lowest_wins=False), tr("The whole sitting")
        for player, own in enumerate(notes):
            if not title:
                own.append(tr("all games: {points}", points=plus(series.totals(match)[player])))
            if series.buy_ins[player] > 1:
                own.append(tr_n("%n buy-in", "%n buy-ins", series.buy_ins[player]))
    if isinstance(series, Series) and not title and series.games != 1:
        title = game_text(series.number, series.games)
    if missed := sum(me not in played.seating for played in match.rounds):
        went_on = tr_n(
            "The others played %n more hand without you.",
            "The others played %n more hands without you.",
            missed,
        )
        title = f"{title}. {went_on}" if title else went_on
    return places, totals, ["\n".join(own) for own in notes], title
