"""Texts about a notebook, for its page, the list and the CSV export."""

from collections.abc import Sequence

from cardak.engine.endings import EndingError, Flaw
from cardak.present.games import labels
from cardak.present.language import tr
from cardak.session.scorebook import Scorebook, ScoredEntry


def game_title(book: Scorebook) -> str:
    return labels(book.game_name).title


def deal_title(book: Scorebook, line: ScoredEntry) -> str:
    return labels(book.game_name).deal_title(line.number, line.ended.result.extra)


def next_title(book: Scorebook) -> str:
    return labels(book.game_name).deal_title(book.next_number, book.next_is_extra)


def names_of(book: Scorebook, players: Sequence[int]) -> str:
    return ", ".join(book.names[player] for player in players)


def standing_text(book: Scorebook) -> str:
    first = [player for player, place in enumerate(book.places) if place == 1]
    if not book.rounds:
        return tr("Nothing written yet")
    if len(first) == len(book.names):
        return tr("A draw") if book.over else tr("All level")
    names = names_of(book, first)
    return tr("Won by: {names}", names=names) if book.over else tr("Ahead: {names}", names=names)


def unclear_text(error: EndingError) -> str:
    """Why what was typed has two readings, and what to type instead. Empty for other flaws."""
    sentences = {
        Flaw.ACE_OR_TEN: tr("“{word}” could be an ace or a ten. Type A or 10."),
        Flaw.WHICH_SUIT: tr("“{word}” could be hearts or diamonds. Type h or d for the suit."),
        Flaw.WHICH_COLOUR: tr("“{word}” could be of two colours. Spell the colour, as in red 5."),
        Flaw.PRODUCT: tr(
            "“{word}” could be a product or an okey. Type a sum, as in 3+3 or 3+okey."
        ),
    }
    return sentences.get(error.flaw, "").format(**error.facts)
