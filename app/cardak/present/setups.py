"""The analysis board in words: its areas, what is wrong with a position, and a solved hand."""

from cardak.engine.errors import HistoryError, IllegalMoveError, UnknownPieceError, quoted
from cardak.engine.setups import FACE_DOWN, Area, Fault, Solution, ZoneKind
from cardak.engine.tiles import Tile
from cardak.present.cards import card_name
from cardak.present.games import presenter
from cardak.present.language import tr, tr_n
from cardak.present.tiles import tile_name
from cardak.session.position import Position
from cardak.session.position_text import TextError, TextFlaw

_OWNED = (
    *(ZoneKind.DISCARDS, ZoneKind.TAKEN, ZoneKind.MELDS),
    *(ZoneKind.TOP, ZoneKind.MIDDLE, ZoneKind.BOTTOM),
)


def seat_name(after: int, seats: int) -> str:
    """Names a player by where they sit from the one to move."""
    if not after:
        return tr("You")
    if seats == 2:
        return tr("Opponent", "analysis board")
    if after == 1:
        return tr("Next player")
    return tr("Previous player") if after == seats - 1 else tr("Player opposite")


def area_title(area: Area, position: Position) -> str:
    setup, editor = position.setup, position.editor
    tiles = isinstance(editor.piece(setup, editor.PALETTE[0][0]), Tile)
    title = {
        ZoneKind.HAND: tr("Your hand", "tiles or cards"),
        ZoneKind.INDICATOR: tr("Indicator"),
        ZoneKind.UPCARD: tr("First upcard"),
        ZoneKind.STOCK: tr("Stock", "tiles") if tiles else tr("Stock", "cards"),
        ZoneKind.PILE: tr("Discard pile"),
        ZoneKind.DISCARDS: tr("Discards"),
        ZoneKind.TAKEN: tr("Taken and held"),
        ZoneKind.MELDS: tr("Melds on the table"),
        ZoneKind.TOP: tr("Top box"),
        ZoneKind.MIDDLE: tr("Middle box"),
        ZoneKind.BOTTOM: tr("Bottom box"),
    }[area.kind]
    return f"{seat_name(area.after, setup.seats)} · {title}" if area.kind in _OWNED else title


def rack_text(tiles: int) -> str:
    return tr_n("%n tile on the rack", "%n tiles on the rack", tiles)


def piece_name(position: Position, name: str) -> str:
    if name == FACE_DOWN:
        return tr("hidden card")
    piece = position.editor.piece(position.setup, name)
    return tile_name(piece) if isinstance(piece, Tile) else card_name(piece)


def fault_text(position: Position) -> str:
    """Says why the pieces make no position."""
    error = position.error
    assert error is not None
    facts, count = error.facts, error.facts.get("count", 0)
    piece = piece_name(position, facts["piece"]) if "piece" in facts else ""
    match error.fault:
        case Fault.TOO_FEW:
            text = tr_n("%n more piece is needed here.", "%n more pieces are needed here.", count)
            if error.area and error.area.kind in (ZoneKind.DISCARDS, ZoneKind.PILE):
                text += " " + tr("Every turn leaves a discard.")
        case Fault.TOO_MANY:
            text = tr_n(
                "There is %n piece too many here.", "There are %n pieces too many here.", count
            )
        case Fault.BOARD_SIZE:
            text = tr("Between moves a player has 5, 7, 9, 11 or 13 cards in the boxes, or none.")
        case Fault.COPIES:
            text = tr("The set has no more of this piece: {piece}.", piece=piece)
        case Fault.MISPLACED:
            text = tr("This piece cannot lie here: {piece}.", piece=piece)
        case Fault.NOT_MELDS:
            text = tr("Read from the left, these tiles are not whole runs, groups or pairs.")
        case Fault.LOW_OPENING:
            text = tr("These melds come to {total}, and an opening needs {needed}.", **facts)
        case Fault.FEW_PAIRS:
            text = tr_n("An opening needs %n pair.", "An opening needs %n pairs.", facts["needed"])
        case Fault.STOCK_OUT:
            text = tr("So many discards would have emptied the stock.")
        case Fault.UNREACHABLE:
            text = tr("No order of legal moves leads to this table.")
            if isinstance(cause := facts.get("cause"), IllegalMoveError):
                text += " " + presenter(position.game).words.refusal_text(cause)
    return f"{area_title(error.area, position)}\n{text}" if error.area else text


def text_refusal(error: TextError) -> str:
    """Says why a pasted text is no position."""
    match error.cause:
        case UnknownPieceError(word=word):
            return tr("There is no such tile or card: {text}.", text=quoted(word))
        case HistoryError(count=count, line=line, __cause__=why):
            text = tr("Move {count} cannot be played: {text}.", count=count, text=quoted(line))
            if isinstance(why, IllegalMoveError):
                text += " " + presenter(error.game).words.refusal_text(why)
            return text
    return {
        TextFlaw.NO_POSITION: tr(
            "Copy a position first, on this board or from a friend’s message."
        ),
        TextFlaw.BROKEN: tr("The text is cut short or has been changed. Copy the whole of it."),
        TextFlaw.FIELD: tr("A part of the position is missing, or is of the wrong kind."),
        TextFlaw.RULES: tr("It has a house rule that this Çardak does not know."),
        TextFlaw.MISFIT: tr("Its pieces, seats and moves do not fit together."),
    }[error.flaw]


def solution_title(code: str) -> str:
    return {
        "opening": tr("Best opening"),
        "finish": tr("Best melds"),
        "deadwood": tr("Best melds"),
        "fantasy": tr("Best Fantasy"),
    }[code]


def solution_text(solution: Solution) -> str:
    facts = solution.facts
    match solution.code:
        case "opening":
            return tr_n(
                "The best runs and groups come to {total}. The hand has %n pair.",
                "The best runs and groups come to {total}. The hand has %n pairs.",
                facts["pairs"],
                total=facts["total"],
            )
        case "finish" if facts["finishes"]:
            return tr("This hand can finish.")
        case "finish":
            return tr_n(
                "The best melds leave %n tile loose.",
                "The best melds leave %n tiles loose.",
                facts["loose"],
            )
        case "deadwood" if facts["discards"]:
            return tr("After a discard, the least deadwood is {count}.", count=facts["deadwood"])
        case "deadwood":
            return tr("The least deadwood is {count}.", count=facts["deadwood"])
    most = tr("The most that this Fantasy pays in royalties is {count}.", count=facts["royalties"])
    if "repeat" not in facts:
        return f"{most} {tr('No board stays in Fantasy.')}"
    return f"{most} " + tr("The best board that stays in it pays {count}.", count=facts["repeat"])
